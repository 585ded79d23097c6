"""Keeps the prefix XORs of the lanterns' Grundy numbers, and the last place of each. A run has the XOR x exactly when
the prefix before it is the current prefix ^ x, which gives both the mex and the winning moves. O(nR)."""
import sys

VALUE_LIMIT = 128


def count_winning_moves(reaches: list[int], lanterns: str) -> int:
    prefixes = [0]
    last_place = [-1] * VALUE_LIMIT
    total = 0
    for place, reach in enumerate(reaches):
        prefix = prefixes[place]
        last_place[prefix] = place
        number = 0
        while last_place[prefix ^ number] > place - reach:
            number += 1
        prefixes.append(prefix ^ number)
        if lanterns[place] == "1":
            total ^= number

    winning = 0
    for end, reach in enumerate(reaches, 1):
        if lanterns[end - 1] == "1":
            winning += prefixes[end - reach:end].count(prefixes[end] ^ total)
    return winning


def main() -> None:
    lines = sys.stdin.read().splitlines()
    for reaches, lanterns in zip(lines[2::3], lines[3::3]):
        print(count_winning_moves([int(token) for token in reaches.split()], lanterns))


if __name__ == "__main__":
    main()
