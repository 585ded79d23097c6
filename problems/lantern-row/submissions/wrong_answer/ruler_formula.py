"""Wrong: uses the Grundy numbers of the ruler game, which hold only when all poles have the same reach."""
import sys


def count_winning_moves(reaches: list[int], lanterns: str) -> int:
    prefixes = [0]
    total = 0
    for place, reach in enumerate(reaches):
        prefix = prefixes[place]
        number = min((place + 1) & -(place + 1), 1 << (reach.bit_length() - 1))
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
