"""The four numbers from a multiple of 4 on XOR to 0, so a prefix has a closed form. O(1) a roll."""
import sys


def xor_below(end: int) -> int:
    """Return the XOR of 0, ..., end - 1."""
    return (0, end - 1, 1, end)[end % 4]


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    rolls = zip(numbers[1::2], numbers[2::2])
    print("\n".join(str(xor_below(first) ^ xor_below(last + 1)) for first, last in rolls))


if __name__ == "__main__":
    main()
