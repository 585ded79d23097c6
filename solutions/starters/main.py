import sys


def read_ints() -> list[int]:
    return [int(word) for word in sys.stdin.readline().split()]


def main() -> None:
    """Read each line with read_ints(), and print the answer."""


main()
