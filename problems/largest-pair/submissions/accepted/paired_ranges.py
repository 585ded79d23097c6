"""Fix the answer from its top bit down, keeping the pairs of ranges of the sorted values that reach it so far.
Each bit splits a range in two, like a node of a trie. O(n log n + 32 n)."""
import sys
from bisect import bisect_left

RangePair = tuple[int, int, int, int]


def split(values: list[int], low: int, high: int, bit: int) -> int:
    """Return where the values with the bit start, in a range that agrees in all higher bits."""
    return bisect_left(values, (values[low] >> bit | 1) << bit, low, high)


def largest_xor(values: list[int]) -> int:
    values.sort()
    pairs: list[RangePair] = [(0, len(values), 0, len(values))]
    best = 0
    for bit in reversed(range(values[-1].bit_length())):
        differing: list[RangePair] = []
        for low_a, high_a, low_b, high_b in pairs:
            middle_a = split(values, low_a, high_a, bit)
            middle_b = split(values, low_b, high_b, bit)
            if low_a < middle_a and middle_b < high_b:
                differing.append((low_a, middle_a, middle_b, high_b))
            # A range that is paired with itself would give the mirror image of the pair above.
            if middle_a < high_a and low_b < middle_b and low_a != low_b:
                differing.append((middle_a, high_a, low_b, middle_b))
        # If no pair can differ in this bit, then no range splits, and the pairs stay as they are.
        if differing:
            best |= 1 << bit
            pairs = differing
    return best


def main() -> None:
    fleets = sys.stdin.buffer.read().splitlines()[2::2]
    print("\n".join(str(largest_xor([int(token) for token in fleet.split()])) for fleet in fleets))


if __name__ == "__main__":
    main()
