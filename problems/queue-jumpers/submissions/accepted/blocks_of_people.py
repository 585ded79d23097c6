"""Follows the queue forwards. The queue is a list of sections, a section is a list of blocks, and a block is a short
list of people. Whatever grows too long is halved. O(n / (BLOCK SECTION) + SECTION + BLOCK) for each person."""
import sys

BLOCK = 512
SECTION = 64


class Section:
    def __init__(self, blocks: list[list[int]]) -> None:
        self.blocks = blocks
        self.sizes = [len(block) for block in blocks]

    def insert(self, ahead: int, person: int) -> None:
        index = 0
        while ahead > self.sizes[index]:
            ahead -= self.sizes[index]
            index += 1
        block = self.blocks[index]
        block.insert(ahead, person)
        self.sizes[index] += 1
        if len(block) == BLOCK:
            self.blocks[index:index + 1] = [block[:BLOCK // 2], block[BLOCK // 2:]]
            self.sizes[index:index + 1] = [BLOCK // 2, BLOCK // 2]


def main() -> None:
    sys.stdin.buffer.readline()
    sections = [Section([[]])]
    sizes = [0]
    for person, jump in enumerate(sys.stdin.buffer.readline().split()):
        ahead = person - int(jump)
        index = 0
        while ahead > sizes[index]:
            ahead -= sizes[index]
            index += 1
        sections[index].insert(ahead, person)
        sizes[index] += 1
        blocks = sections[index].blocks
        if len(blocks) == SECTION:
            halves = [Section(blocks[:SECTION // 2]), Section(blocks[SECTION // 2:])]
            sections[index:index + 1] = halves
            sizes[index:index + 1] = [sum(half.sizes) for half in halves]
    queue = [person for section in sections for block in section.blocks for person in block]
    print(sum(abs(person - place) for place, person in enumerate(queue)))


if __name__ == "__main__":
    main()
