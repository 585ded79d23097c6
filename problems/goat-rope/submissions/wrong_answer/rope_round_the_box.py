"""Wrong: leads the rope round the bounding box of the posts, and so never cuts a corner."""
import sys
from math import pi


def main() -> None:
    numbers = [int(token) for token in sys.stdin.buffer.read().split()]
    xs = numbers[2::2]
    ys = numbers[3::2]
    print(f"{max(xs) - min(xs) + 2 * max(ys) + pi * numbers[1]:.10f}")


if __name__ == "__main__":
    main()
