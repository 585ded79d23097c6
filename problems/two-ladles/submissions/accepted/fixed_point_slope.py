"""The losing pairs are (floor(n c), floor(n c) + (d + 1) n). An integer square root gives c to 200 binary places, and
n c is never within 2^-80 of an integer, so products and quotients round correctly. O(1) big operations a game."""
from functools import lru_cache
from math import isqrt

ONE = 1 << 200


@lru_cache(maxsize=None)
def scaled_slope(step: int) -> int:
    return ((2 - step) * ONE + isqrt((step * step + 4) * ONE * ONE)) // 2


def cheapest_win(first: int, second: int, slack: int) -> int:
    step = slack + 1
    slope = scaled_slope(step)
    indices = [abs(first - second) // step, abs(first - second) // step + 1]
    for pot in (first, second):
        indices.append((pot + 1) * ONE // slope)
        indices.append((pot + 1) * ONE // (slope + step * ONE))

    costs = []
    for index in indices:
        smaller = index * slope // ONE
        larger = smaller + step * index
        for served in ((first - smaller, second - larger), (first - larger, second - smaller)):
            least, most = min(served), max(served)
            if least >= 0 and most > 0 and (least == 0 or most - least <= slack):
                costs.append(least + most)
    return min(costs, default=0)


def main() -> None:
    for _ in range(int(input())):
        first, second, slack = map(int, input().split())
        print(cheapest_win(first, second, slack))


if __name__ == "__main__":
    main()
