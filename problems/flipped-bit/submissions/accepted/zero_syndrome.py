"""Hamming code: set the bits at the powers of two so that the positions of all ones XOR to 0.
After a flip, that XOR is the flipped position. O(m) a word."""
import sys


def syndrome(word: list[int]) -> int:
    result = 0
    for position, bit in enumerate(word):
        result ^= position * bit
    return result


def encode(message: str, data_positions: list[int], m: int) -> str:
    word = [0] * (m + 1)  # Positions count from 1.
    for i, position in enumerate(data_positions):
        word[position] = int(message[i] == "1")
    excess = syndrome(word)
    for bit in range(excess.bit_length()):
        word[1 << bit] = excess >> bit & 1
    return "".join(["01"[bit] for bit in word[1:]])


def decode(received: str, data_positions: list[int]) -> str:
    word = [0] + [int(digit == "1") for digit in received]
    word[syndrome(word)] ^= 1  # With no flip, this changes only the unused position 0.
    return "".join(["01"[word[position]] for position in data_positions])


def main() -> None:
    mode, _, _, length, *lines = sys.stdin.read().split()
    m = int(length)
    data_positions = [position for position in range(1, m + 1) if position & (position - 1)]
    if mode == "encode":
        print("\n".join(encode(line, data_positions, m) for line in lines))
    else:
        print("\n".join(decode(line, data_positions) for line in lines))


if __name__ == "__main__":
    main()
