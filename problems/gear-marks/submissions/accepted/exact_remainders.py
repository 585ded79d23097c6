"""Solves all the congruences in exact integers, and only then looks at the spring. O(n) inverses a box."""
from math import gcd


def answer(last: int, teeth: list[int], places: list[int]) -> str:
    first, step = 0, 1
    direction = 1
    for size, place in zip(teeth, places):
        shared = gcd(step, size)
        # The mark is at place + direction * moment, which must be a multiple of the size.
        first -= step * pow(step // shared, -1, size // shared) * ((first + direction * place) // shared)
        if (place + direction * first) % size != 0:
            return "silent"
        step *= size // shared
        first %= step
        direction = -direction
    return f"{first} {(last - first) // step + 1}" if first <= last else "silent"


def main() -> None:
    for _ in range(int(input())):
        last = int(input().split()[1])
        teeth = [int(token) for token in input().split()]
        places = [int(token) for token in input().split()]
        print(answer(last, teeth, places))


if __name__ == "__main__":
    main()
