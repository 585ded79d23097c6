"""Wrong: counts all the integer points, and takes half of each count."""
from math import gcd


def main() -> None:
    points = [[int(token) for token in input().split()] for _ in range(int(input()))]
    sides = list(zip(points, points[1:] + points[:1]))
    border = sum(gcd(start[0] - end[0], start[1] - end[1]) for start, end in sides)
    twice_area = abs(sum(start[0] * end[1] - start[1] * end[0] for start, end in sides))
    inside = (twice_area - border) // 2 + 1
    print(border // 2, (inside + 1) // 2)


if __name__ == "__main__":
    main()
