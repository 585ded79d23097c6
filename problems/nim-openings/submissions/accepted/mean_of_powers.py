"""The count is entry 0 of the n-th XOR convolution power of the set of scoops, which is the mean of the n-th powers
of its Walsh-Hadamard transform. O(S log S + S log n) for scoops below S."""
import sys
from collections import Counter

MODULUS = 998244353


def transform(values: list[int]) -> None:
    half = 1
    while half < len(values):
        for pair in range(len(values) // 2):
            i = pair + (pair & -half)  # The index `pair`, with a 0 put in at the bit `half`.
            x, y = values[i], values[i + half]
            values[i], values[i + half] = x + y, x - y
        half *= 2


def main() -> None:
    read = sys.stdin.buffer.readline
    n = int(read().split()[0])
    scoops = [int(token) for token in read().split()]
    size = 1 << max(scoops).bit_length()
    spectrum = [0] * size
    for scoop in scoops:
        spectrum[scoop] = 1
    transform(spectrum)
    total = sum(count * pow(value, n, MODULUS) for value, count in Counter(spectrum).items())
    print(total * pow(size, -1, MODULUS) % MODULUS)


if __name__ == "__main__":
    main()
