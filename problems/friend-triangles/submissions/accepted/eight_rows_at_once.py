"""Cuts each row into words of 56 bits, and ORs the rows of each member's friends. A table holds the OR of every subset
of 8 rows, so one pass over a row handles 8 possible friends. O(n^3 / (8 * 56))."""
import sys

GROUP = 8
WORD = 56


def read_row() -> list[int]:
    """The lowest word comes first."""
    digits = sys.stdin.readline().strip()
    step = WORD // 4
    return [int(digits[max(0, end - step):end], 16) for end in range(len(digits), 0, -step)]


def add_row(target: list[int], row: list[int]) -> None:
    for place in range(len(target)):
        target[place] |= row[place]


def subset_table(rows: list[list[int]]) -> list[list[int]]:
    table = [[0] * len(rows[0])]
    for row in rows:
        for subset in range(len(table)):
            table.append(table[subset].copy())
            add_row(table[-1], row)
    return table


def main() -> None:
    members = int(sys.stdin.readline())
    rows = [read_row() for _ in range(members)]
    # Each friendship is decided at its higher member, who needs only the words of the lower members.
    in_two_steps = [[0] * (member // WORD + 1) for member in range(members)]
    for first in range(0, members, GROUP):
        table = subset_table(rows[first:first + GROUP])
        place, shift = divmod(first, WORD)
        for member in range(members):
            add_row(in_two_steps[member], table[rows[member][place] >> shift & ((1 << GROUP) - 1)])

    fragile = [0] * members
    for member, row in enumerate(rows):
        for place, reached in enumerate(in_two_steps[member]):
            alone = row[place] & ~reached
            for shift in range(min(WORD, member - place * WORD)):
                bit = alone >> shift & 1
                fragile[member] += bit
                fragile[place * WORD + shift] += bit
    print(*fragile)


if __name__ == "__main__":
    main()
