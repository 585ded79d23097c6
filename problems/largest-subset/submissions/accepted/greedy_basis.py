"""Reduce the cards to a basis with distinct top bits, and play each vector that raises the score. O(60 n)."""
import sys

BITS = 60


def insert(basis: list[int], value: int) -> None:
    for bit in range(BITS - 1, -1, -1):
        if basis[bit] == 0 and value >> bit & 1:
            basis[bit] = value
            return
        value ^= basis[bit] * (value >> bit & 1)


def main() -> None:
    basis = [0] * BITS
    for card in sys.stdin.buffer.read().split()[1:]:
        insert(basis, int(card))
    score = 0
    for vector in reversed(basis):
        score = max(score, score ^ vector)
    print(score)


if __name__ == "__main__":
    main()
