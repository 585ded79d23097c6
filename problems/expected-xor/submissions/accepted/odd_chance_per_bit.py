"""For each bit, track the probability that an odd number of the packets with that bit arrive. O(30 n)."""
import sys

BITS = 30


def main() -> None:
    tokens = sys.stdin.buffer.read().split()
    values = [int(token) for token in tokens[1::2]]
    chances = [float(token) for token in tokens[2::2]]
    expected = 0.0
    for bit in range(BITS):
        odd = 0.0
        for i, value in enumerate(values):
            flip = chances[i] * (value >> bit & 1)
            odd = odd * (1 - flip) + (1 - odd) * flip
        expected += odd * (1 << bit)
    print(f"{expected:.9f}")


if __name__ == "__main__":
    main()
