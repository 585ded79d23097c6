"""Walks down the binary trie of all blends, without building it or reducing the basis.

The trie splits into equal halves at the leading bits of the basis, and nowhere else. O(60) an event.
"""
import sys

BITS = {{bits}}


def count_below(basis: list[int], size: int, bound: int) -> int:
    below = 0
    shade = 0
    for bit in range(BITS - 1, -1, -1):
        differs = (shade ^ bound) >> bit & 1
        if basis[bit]:
            size >>= 1
            below += size * (bound >> bit & 1)
            shade ^= basis[bit] * differs
        elif differs:
            return below + size * (bound >> bit & 1)
    return below


def shade_at(basis: list[int], rank: int, position: int) -> int:
    shade = 0
    for bit in range(BITS - 1, -1, -1):
        if basis[bit]:
            rank -= 1
            shade ^= basis[bit] * ((shade >> bit ^ position >> rank) & 1)
    return shade


def main() -> None:
    basis = [0] * BITS
    rank = 0
    answers = []
    for _ in range(int(sys.stdin.buffer.readline())):
        tokens = sys.stdin.buffer.readline().split()
        shade = int(tokens[1])
        if tokens[0] == b"2":
            position = count_below(basis, 1 << rank, shade) + int(tokens[2]) - 1
            answers.append(-1 if position >> rank else shade_at(basis, rank, position))
            continue
        for bit in range(BITS - 1, -1, -1):
            shade ^= basis[bit] * (shade >> bit & 1)
        if shade:
            basis[shade.bit_length() - 1] = shade
            rank += 1
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
