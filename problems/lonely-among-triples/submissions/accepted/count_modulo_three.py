"""Count every bit modulo 3 at once, in two words: the bits seen once, and those seen twice. O(n)."""
import sys


def main() -> None:
    once = twice = 0
    for token in sys.stdin.buffer.read().split()[1:]:
        value = int(token)
        once = (once ^ value) & ~twice
        twice = (twice ^ value) & ~once
    print(once)


if __name__ == "__main__":
    main()
