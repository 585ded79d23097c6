"""Wrong: in a long report, two places in the middle get the same weight. Random losses almost never hit both."""
import sys

MODULI = [0, 3, 7, 11, 19, 37, 67, 131, 285]


def shift_tables(length: int, bits: int) -> list[list[int]]:
    """Element [place][value] is what that value in that place adds to the checksum."""
    tables = [list(range(1 << bits))]
    while len(tables) < length:
        tables.append([min(2 * value, 2 * value ^ MODULI[bits]) for value in tables[-1]])
    if length > 200:
        tables[200] = tables[77]
    return tables[::-1]


def checks(report: list[int], tables: list[list[int]]) -> tuple[int, int]:
    plain = shifted = 0
    for place, value in enumerate(report):
        plain ^= value
        shifted ^= tables[place][value]
    return plain, shifted


def decode(cards: list[int], tables: list[list[int]]) -> list[int]:
    report = [max(value, 0) for value in cards[:-2]]
    lost = [place for place in range(len(report)) if cards[place] < 0]
    plain, shifted = checks(report, tables)
    plain ^= cards[-2]
    shifted ^= cards[-1]
    if len(lost) == 1:
        report[lost[0]] = plain if cards[-2] >= 0 else tables[lost[0]].index(shifted)
    elif len(lost) == 2:
        first, second = lost
        for value, added in enumerate(tables[first]):
            if added ^ tables[second][plain ^ value] == shifted:
                report[first] = value
                report[second] = plain ^ value
    return report


def main() -> None:
    run, _, length, bits = input().split()
    tables = shift_tables(int(length), int(bits))
    for line in sys.stdin:
        numbers = [int(token) for token in line.split()]
        result = [*numbers, *checks(numbers, tables)] if run == "send" else decode(numbers, tables)
        print(" ".join(map(str, result)))


if __name__ == "__main__":
    main()
