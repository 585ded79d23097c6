"""Wrong: the right cases, but in floating point, where a tiny cross product of long wires is lost."""
import sys


def contact(ends: list[complex]) -> str:
    def side(start: int, end: int) -> float:
        return ((ends[start + 1] - ends[start]).conjugate() * (ends[end] - ends[start])).imag

    if side(0, 2) == 0 and side(0, 3) == 0:
        points = [(end.real, end.imag) for end in ends]
        low = max(min(points[:2]), min(points[2:]))
        high = min(max(points[:2]), max(points[2:]))
        return "overlap" if low < high else "touch" if low == high else "apart"
    worst = max(side(0, 2) * side(0, 3), side(2, 0) * side(2, 1))
    return "apart" if worst > 0 else "touch" if worst == 0 else "cross"


def main() -> None:
    rows = [[int(token) for token in line.split()] for line in sys.stdin.buffer][1:]
    print("\n".join(contact([complex(x, y) for x, y in zip(row[::2], row[1::2])]) for row in rows))


if __name__ == "__main__":
    main()
