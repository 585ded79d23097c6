"""Cuts each row into words of 60 bits. A friendship is fragile when the AND of the two members' rows is 0 in every
word. O(n^3 / 60)."""
import sys

DIGITS_IN_WORD = 15


def read_row() -> list[int]:
    """The lowest word comes first. Zeros are added to make the number of words a multiple of 4."""
    digits = sys.stdin.readline().strip()
    words = [int(digits[max(0, end - DIGITS_IN_WORD):end], 16) for end in range(len(digits), 0, -DIGITS_IN_WORD)]
    return words + [0] * (-len(words) % 4)


def overlap(one: list[int], two: list[int]) -> bool:
    # Four words in a step save most of the cost of the loop itself.
    for at in range(0, len(one), 4):
        if one[at] & two[at] | one[at + 1] & two[at + 1] | one[at + 2] & two[at + 2] | one[at + 3] & two[at + 3]:
            return True
    return False


def main() -> None:
    members = int(sys.stdin.readline())
    rows = [read_row() for _ in range(members)]
    bits = 4 * DIGITS_IN_WORD
    fragile = [0] * members
    for member, row in enumerate(rows):
        for other in range(member):
            if row[other // bits] >> other % bits & 1 and not overlap(row, rows[other]):
                fragile[member] += 1
                fragile[other] += 1
    print(*fragile)


if __name__ == "__main__":
    main()
