"""Fix the answer from its top bit down. In sorted order, the partners of a value whose XOR with it matches the answer
so far are a range, which each bit splits in two. O(n log n + 30 n)."""
import sys

BITS = 30


def count_zeros(values: list[int], bit: int, zeros: list[int]) -> None:
    """Set zeros[i] to the number of the first i values that lack the bit."""
    for i, value in enumerate(values):
        zeros[i + 1] = zeros[i] + (~value >> bit & 1)


def count_agreeing(values: list[int], bit: int, zeros: list[int], low: list[int], high: list[int]) -> int:
    """Count the ordered pairs of a value and a partner that agree in the bit."""
    pairs = 0
    for i, value in enumerate(values):
        without = zeros[high[i]] - zeros[low[i]]
        pairs += high[i] - low[i] - without if value >> bit & 1 else without
    return pairs


def narrow(values: list[int], bit: int, zeros: list[int], low: list[int], high: list[int], answer: int) -> None:
    """Keep the partners that give the answer's value of the bit."""
    for i, value in enumerate(values):
        middle = low[i] + zeros[high[i]] - zeros[low[i]]
        if (value ^ answer) >> bit & 1:
            low[i] = middle
        else:
            high[i] = middle


def main() -> None:
    read = sys.stdin.buffer.readline
    n, k = map(int, read().split())
    values = sorted(map(int, read().split()))
    rank = n + 2 * k  # Among ordered pairs, which include each player paired with itself.
    low, high, zeros = [0] * n, [n] * n, [0] * (n + 1)
    answer = 0
    for bit in reversed(range(BITS)):
        count_zeros(values, bit, zeros)
        agreeing = count_agreeing(values, bit, zeros, low, high)
        if rank > agreeing:
            rank -= agreeing
            answer |= 1 << bit
        narrow(values, bit, zeros, low, high, answer)
    print(answer)


if __name__ == "__main__":
    main()
