"""The Walsh-Hadamard transform turns XOR convolution into a pointwise product, and is its own inverse
but for a factor of 2^k. O(k 2^k)."""
import sys

MODULUS = 998244353


def transform(values: list[int]) -> None:
    """Entries grow by a factor of at most 2^k, so they fit in a machine word without being reduced."""
    half = 1
    while half < len(values):
        for pair in range(len(values) // 2):
            i = pair + (pair & -half)  # The index `pair`, with a 0 put in at the bit `half`.
            x, y = values[i], values[i + half]
            values[i], values[i + half] = x + y, x - y
        half *= 2


def main() -> None:
    read = sys.stdin.buffer.readline
    size = 1 << int(read())
    brass = [int(token) for token in read().split()]
    steel = [int(token) for token in read().split()]
    transform(brass)
    transform(steel)
    keys = [(x % MODULUS) * (y % MODULUS) % MODULUS for x, y in zip(brass, steel)]
    transform(keys)
    inverse = pow(size, MODULUS - 2, MODULUS)
    print(" ".join([str(count % MODULUS * inverse % MODULUS) for count in keys]))


if __name__ == "__main__":
    main()
