"""Wrong: compares wires on one line by their x coordinates alone, which fails on a vertical line."""
import sys


def contact(xs: list[int], ys: list[int]) -> str:
    def side(start: int, end: int) -> int:
        cross = (xs[start + 1] - xs[start]) * (ys[end] - ys[start])
        cross -= (ys[start + 1] - ys[start]) * (xs[end] - xs[start])
        return (cross > 0) - (cross < 0)

    if side(0, 2) == 0 and side(0, 3) == 0:
        shared = min(max(xs[:2]), max(xs[2:])) - max(min(xs[:2]), min(xs[2:]))
        return ["touch", "overlap", "apart"][(shared > 0) - (shared < 0)]
    return ["touch", "apart", "cross"][max(side(0, 2) * side(0, 3), side(2, 0) * side(2, 1))]


def main() -> None:
    rows = [[int(token) for token in line.split()] for line in sys.stdin.buffer][1:]
    print("\n".join(contact(row[::2], row[1::2]) for row in rows))


if __name__ == "__main__":
    main()
