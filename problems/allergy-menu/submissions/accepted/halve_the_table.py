"""Decides the highest ingredient first. On the list, it removes the upper half of the table of labels. Off the list,
it no longer matters, so the two halves are added. O(n + m 2^m)."""
import sys


def count_lists(portions: list[int], size: int, listed: int, need: int, accepted: list[int]) -> None:
    """The table is portions[size:2 * size]. Its smaller tables are built in the space below it."""
    if size == 1:
        if portions[1] >= need:
            accepted[listed] += 1
        return
    half = size // 2
    for label in range(half):
        portions[half + label] = portions[size + label]
    count_lists(portions, half, listed + 1, need, accepted)
    for label in range(half):
        portions[half + label] += portions[size + half + label]
    count_lists(portions, half, listed, need, accepted)


def main() -> None:
    _, ingredients, need = map(int, sys.stdin.buffer.readline().split())
    size = 1 << ingredients
    portions = [0] * (2 * size)
    for line in sys.stdin.buffer:
        label, count = line.split()
        portions[size + int(label)] += int(count)
    accepted = [0] * (ingredients + 1)
    count_lists(portions, size, 0, need, accepted)
    print(*accepted)


if __name__ == "__main__":
    main()
