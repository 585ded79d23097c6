"""An even set of flips is made of pairs that all share the last marked bit. Each pair XORs a fixed value into the
checksum, and elimination finds pairs that give the wanted change. O(n w)."""


def advance(checksum: int, bit: int, key: int) -> int:
    checksum = 2 * checksum + bit
    return min(checksum, checksum ^ key)


def solve() -> list[int]:
    length, width, key, target = map(int, input().split())
    checksum = 0
    for digit in input():
        checksum = advance(checksum, int(digit == "1"), key)
    marks = input()

    shared = marks.rfind("Y")
    shared_effect = 0
    partners: list[int] = []  # The other position of each pair that gave a new row.
    rows: list[int] = []  # No row has the highest bit of an earlier row.
    row_pairs: list[int] = []  # Bit j says that the row uses the pair of partners[j].

    effect = 1
    for place in reversed(range(length)):
        if place == shared:
            shared_effect = effect
        elif marks[place] == "Y" and len(rows) < width:
            rest, used = express(effect ^ shared_effect, rows, row_pairs)
            if rest:
                rows.append(rest)
                row_pairs.append(used | 1 << len(partners))
                partners.append(place + 1)
        effect = advance(effect, 0, key)

    rest, used = express(checksum ^ target, rows, row_pairs)
    if rest:
        return [-1]
    flips = [partner for index, partner in enumerate(partners) if used >> index & 1]
    if len(flips) % 2 == 1:
        flips.append(shared + 1)
    return [len(flips), *flips]


def express(value: int, rows: list[int], row_pairs: list[int]) -> tuple[int, int]:
    """Returns what the rows cannot remove from the value, and the pairs that remove the rest."""
    pairs = 0
    for index, row in enumerate(rows):
        if value ^ row < value:
            value ^= row
            pairs ^= row_pairs[index]
    return value, pairs


def main() -> None:
    for _ in range(int(input())):
        print(" ".join(map(str, solve())))


if __name__ == "__main__":
    main()
