"""Wrong: counts as in Nim, with one winning move for each lit lantern whose Grundy number must go down."""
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
    for place, lantern in enumerate(lanterns):
        number = prefixes[place] ^ prefixes[place + 1]
        if lantern == "1" and number ^ total < number:
            winning += 1
    return winning


def main() -> None:
    lines = sys.stdin.read().splitlines()
    for reaches, lanterns in zip(lines[2::3], lines[3::3]):
        print(count_winning_moves([int(token) for token in reaches.split()], lanterns))


if __name__ == "__main__":
    main()
