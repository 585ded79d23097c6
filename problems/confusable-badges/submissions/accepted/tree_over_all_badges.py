"""A segment tree over all the numbers that ever occur, in sorted order.

A node knows its first and last number in the hall, and its closest pairs. O((n + q) log (n + q)).
"""
import sys
from bisect import bisect_left

ABSENT = -1
FAR = 1 << {{bits}}
# A node is four entries of one list, which keeps it in one place in memory.
FIRST, LAST, DISTANCE, PAIRS = range(4)


def set_leaf(tree: list[int], node: int, badge: int, copies: int) -> None:
    tree[4 * node + FIRST] = tree[4 * node + LAST] = badge if copies else ABSENT
    tree[4 * node + DISTANCE] = 0 if copies > 1 else FAR
    tree[4 * node + PAIRS] = copies * (copies - 1) // 2


def combine(tree: list[int], node: int) -> None:
    left, right = 8 * node, 8 * node + 4
    before, after = tree[left + LAST], tree[right + FIRST]
    across = FAR if before == ABSENT or after == ABSENT else before ^ after
    distance = min(min(tree[left + DISTANCE], tree[right + DISTANCE]), across)
    pairs = int(across == distance)
    pairs += tree[left + PAIRS] * (tree[left + DISTANCE] == distance)
    pairs += tree[right + PAIRS] * (tree[right + DISTANCE] == distance)
    tree[4 * node + FIRST] = after if before == ABSENT else tree[left + FIRST]
    tree[4 * node + LAST] = before if after == ABSENT else tree[right + LAST]
    tree[4 * node + DISTANCE] = distance
    tree[4 * node + PAIRS] = pairs


def main() -> None:
    sys.stdin.buffer.readline()
    hall = sorted([int(token) for token in sys.stdin.buffer.readline().split()])
    events = [int(token) for line in sys.stdin.buffer for token in line.split()]
    everyone = sorted(hall + events[1::2])
    badges = [badge for place, badge in enumerate(everyone) if place == 0 or badge != everyone[place - 1]]
    leaves = 1 << len(badges).bit_length()
    tree = [ABSENT, ABSENT, FAR, 0] * (2 * leaves)
    copies = [0] * len(badges)
    place = 0
    for badge in hall:
        while badges[place] != badge:
            place += 1
        copies[place] += 1
        set_leaf(tree, leaves + place, badge, copies[place])
    for node in range(leaves - 1, 0, -1):
        combine(tree, node)

    answers = []
    for event in range(0, len(events), 2):
        place = bisect_left(badges, events[event + 1])
        copies[place] += 1 if events[event] == 1 else -1
        node = leaves + place
        set_leaf(tree, node, badges[place], copies[place])
        while node > 1:
            node >>= 1
            combine(tree, node)
        distance = tree[4 + DISTANCE]
        answers.append("none" if distance == FAR else f"{distance} {tree[4 + PAIRS]}")
    print("\n".join(answers))


if __name__ == "__main__":
    main()
