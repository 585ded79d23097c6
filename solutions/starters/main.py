import sys


def read_ints() -> list[int]:
    return [int(word) for word in sys.stdin.readline().split()]


def main() -> None:
    """Read a line of integers with read_ints(), or any line with input(). Then print the answer."""


main()
