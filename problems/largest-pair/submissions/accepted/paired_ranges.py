"""Split two ranges of the sorted values at the highest bit that varies, like nodes of a trie, and go on only with the
pairs of parts that differ in that bit. O(n log n + 32 n)."""
import sys
from bisect import bisect_left

FEW = 16  # With so few values on one side, trying every pair is faster than splitting.


def best_of_all_pairs(values: list[int], low_a: int, high_a: int, low_b: int, high_b: int) -> int:
    best = 0
    for i in range(low_a, high_a):
        for j in range(low_b, high_b):
            best = max(best, values[i] ^ values[j])
    return best


def split(values: list[int], low: int, high: int, bit: int) -> int:
    """Return where the values with the bit start, in a range that agrees in all higher bits."""
    return bisect_left(values, (values[low] >> bit | 1) << bit, low, high)


def largest_xor(values: list[int]) -> int:
    values.sort()
    best = 0
    pending = [(0, len(values), 0, len(values))]
    while pending:
        low_a, high_a, low_b, high_b = pending.pop()
        varying = (values[low_a] ^ values[high_a - 1]) | (values[low_b] ^ values[high_b - 1])
        if varying == 0:
            best = max(best, values[low_a] ^ values[low_b])
        elif min(high_a - low_a, high_b - low_b) <= FEW:
            best = max(best, best_of_all_pairs(values, low_a, high_a, low_b, high_b))
        else:
            bit = varying.bit_length() - 1
            middle_a, middle_b = split(values, low_a, high_a, bit), split(values, low_b, high_b, bit)
            # One of the ranges has both values of the bit, so at least one pair of parts differs in it.
            if low_a < middle_a and middle_b < high_b:
                pending.append((low_a, middle_a, middle_b, high_b))
            # A range that is paired with itself would give the mirror image of the pair above.
            if middle_a < high_a and low_b < middle_b and low_a != low_b:
                pending.append((middle_a, high_a, low_b, middle_b))
    return best


def main() -> None:
    fleets = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join(str(largest_xor([int(token) for token in fleet.split()])) for fleet in fleets))


if __name__ == "__main__":
    main()
