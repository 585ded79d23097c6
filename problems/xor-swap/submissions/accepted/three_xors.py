"""Swap with three XORs, except when both registers are the same one, which they would clear. O(n + q)."""
import sys


def main() -> None:
    read = sys.stdin.buffer.readline
    _, q = map(int, read().split())
    registers = [int(token) for token in read().split()]
    for _ in range(q):
        first, second = read().split()
        i, j = int(first) - 1, int(second) - 1
        if i != j:
            registers[i] ^= registers[j]
            registers[j] ^= registers[i]
            registers[i] ^= registers[j]
    print(" ".join(map(str, registers)))


if __name__ == "__main__":
    main()
