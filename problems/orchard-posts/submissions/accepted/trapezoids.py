"""Stays in the given coordinates. Along a side, either every integer point is marked or every second one is. Each
marked point stands for an area of 2 in Pick's theorem, and trapezoids give the area. O(n log C) for coordinates up to
C."""
from math import gcd


def main() -> None:
    corners = [[int(token) for token in input().split()] for _ in range(int(input()))]
    posts = 0
    twice_area = 0
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1]):
        steps = gcd(next_x - x, next_y - y)
        step_is_even = (next_x - x + next_y - y) // steps % 2 == 0
        posts += steps if step_is_even else steps // 2
        twice_area += (next_x - x) * (y + next_y)
    print(posts, (abs(twice_area) - 2 * posts) // 4 + 1)


if __name__ == "__main__":
    main()
