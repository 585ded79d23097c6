"""Split the sorted channels at the highest bit in which they differ. A cheapest network connects each half on its own,
and joins them by the cheapest link, which is found by splitting on. O(32^2 n) at worst."""
import sys
from bisect import bisect_left

NO_LINK = 1 << 32
FEW = 16  # With so few masts on one side, trying every pair is faster than splitting.


def cheapest_of_all_pairs(channels: list[int], low_a: int, high_a: int, low_b: int, high_b: int) -> int:
    best = NO_LINK
    for i in range(low_a, high_a):
        for j in range(low_b, high_b):
            best = min(best, channels[i] ^ channels[j])
    return best


def split(channels: list[int], low: int, high: int, bit: int) -> int:
    """Return where the channels with the bit start, in a range that agrees in all higher bits."""
    return bisect_left(channels, (channels[low] >> bit | 1) << bit, low, high)


def cheapest_link(channels: list[int], low: int, middle: int, high: int) -> int:
    """Return the least XOR of a channel in [low, middle) and one in [middle, high)."""
    best = NO_LINK
    pending = [(low, middle, middle, high)]
    while pending:
        low_a, high_a, low_b, high_b = pending.pop()
        if high_a - low_a <= FEW:
            best = min(best, cheapest_of_all_pairs(channels, low_a, high_a, low_b, high_b))
            continue
        if high_b - low_b <= FEW:
            best = min(best, cheapest_of_all_pairs(channels, low_b, high_b, low_a, high_a))
            continue
        varying = (channels[low_a] ^ channels[high_a - 1]) | (channels[low_b] ^ channels[high_b - 1])
        if varying == 0:
            best = min(best, channels[low_a] ^ channels[low_b])
            continue
        bit = varying.bit_length() - 1
        middle_a, middle_b = split(channels, low_a, high_a, bit), split(channels, low_b, high_b, bit)
        # One of the ranges has both values of the bit, so at least one pair of parts agrees in it.
        if low_a < middle_a and low_b < middle_b:
            pending.append((low_a, middle_a, low_b, middle_b))
        if middle_a < high_a and middle_b < high_b:
            pending.append((middle_a, high_a, middle_b, high_b))
    return best


def main() -> None:
    sys.stdin.buffer.readline()
    channels = [int(token) for token in sys.stdin.buffer.readline().split()]
    channels.sort()
    total = 0
    pending = [(0, len(channels))]
    while pending:
        low, high = pending.pop()
        if channels[low] != channels[high - 1]:
            middle = split(channels, low, high, (channels[low] ^ channels[high - 1]).bit_length() - 1)
            total += cheapest_link(channels, low, middle, high)
            pending.append((low, middle))
            pending.append((middle, high))
    print(total)


if __name__ == "__main__":
    main()
