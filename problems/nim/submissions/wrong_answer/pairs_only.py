"""Wrong: knows that copying moves wins on equal pairs, and takes every other position for a win."""
import sys


def main() -> None:
    for _ in range(int(sys.stdin.readline())):
        sys.stdin.readline()
        piles = sorted(sys.stdin.readline().split())
        print("Second" if piles[0::2] == piles[1::2] else "First")


main()
