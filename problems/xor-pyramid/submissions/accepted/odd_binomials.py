"""Stone i, counted from 0, reaches the top C(n - 1, i) times. By Lucas's theorem, that is odd
exactly when every bit of i is in n - 1. O(n)."""
import sys


def main() -> None:
    read = sys.stdin.buffer.readline
    last = int(read()) - 1
    top = 0
    for i, stone in enumerate(read().split()):
        if i & last == i:
            top ^= int(stone)
    print(top)


if __name__ == "__main__":
    main()
