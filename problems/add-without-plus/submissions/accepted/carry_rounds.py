"""Run the rounds on unsigned 32-bit words, and read the sum back as signed. O(32) a pair."""
import sys

MASK = (1 << 32) - 1
SIGN = 1 << 31


def add(a: int, b: int) -> tuple[int, int]:
    """Return the signed sum and the number of rounds."""
    a, b = a & MASK, b & MASK
    rounds = 0
    while b:
        a, b = a ^ b, (a & b) << 1 & MASK
        rounds += 1
    return (a ^ SIGN) - SIGN, rounds


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    lines = []
    for i in range(1, len(numbers), 2):
        total, rounds = add(numbers[i], numbers[i + 1])
        lines.append(f"{total} {rounds}")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
