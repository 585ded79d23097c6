"""Simulates the rounds, with a mask to keep Python's integers to 32 bits. At most 32 rounds a pair."""
import sys


def main() -> None:
    lines = []
    for _ in range(int(sys.stdin.readline())):
        left, right = map(int, sys.stdin.readline().split())
        left &= 0xFFFFFFFF
        right &= 0xFFFFFFFF
        rounds = 0
        while right:
            left, right = left ^ right, (left & right) << 1 & 0xFFFFFFFF
            rounds += 1
        signed = left - (1 << 32) if left >= 1 << 31 else left
        lines.append(f"{signed} {rounds}")
    print("\n".join(lines))


main()
