"""Paints in order of falling drying time, and finds the deadline by binary search. When the first piece is late, the
best purchase is the longest to paint so far. O(n log n + n log answer)."""
import sys

BITS = 30


def can_meet(paintings: list[int], dryings: list[int], deadline: int) -> bool:
    clock = 0
    longest = 0
    has_bought = False
    for piece, painting in enumerate(paintings):
        clock += painting
        longest = max(longest, painting)
        if clock + dryings[piece] > deadline:
            if has_bought:
                return False
            has_bought = True
            clock -= longest
    return True


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    # One integer holds both times of a piece, since plain integers sort fastest.
    pieces = sorted((numbers[place + 1] << BITS | numbers[place] for place in range(1, len(numbers), 2)), reverse=True)
    paintings = [piece % (1 << BITS) for piece in pieces]
    dryings = [piece >> BITS for piece in pieces]
    too_early = 0
    enough = sum(paintings) + dryings[0]
    while enough - too_early > 1:
        deadline = (too_early + enough) // 2
        if can_meet(paintings, dryings, deadline):
            enough = deadline
        else:
            too_early = deadline
    print(enough)


if __name__ == "__main__":
    main()
