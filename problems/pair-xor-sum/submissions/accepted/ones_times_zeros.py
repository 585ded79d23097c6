"""A bit adds its value once for each pair of an address that has it and one that does not. O(60 n)."""
import sys

BITS = 60
MODULUS = 10**9 + 7


def count_ones(addresses: list[int], bit: int) -> int:
    ones = 0
    for address in addresses:
        ones += address >> bit & 1
    return ones


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read())
    addresses = [int(token) for token in read().split()]
    total = 0
    for bit in range(BITS):
        ones = count_ones(addresses, bit)
        total += ones * (n - ones) << bit
    print(total % MODULUS)


if __name__ == "__main__":
    main()
