"""Swaps the tokens as they are, since nothing is computed from them. O(n + q)."""
import sys


def main() -> None:
    _, swaps = map(int, sys.stdin.readline().split())
    values = sys.stdin.readline().split()
    for _ in range(swaps):
        first, second = map(int, sys.stdin.readline().split())
        values[first - 1], values[second - 1] = values[second - 1], values[first - 1]
    print(" ".join(values))


main()
