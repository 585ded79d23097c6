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
    rows: list[int] = []  # No row has the highest bit of an earlier row.
    row_flips: list[set[int]] = []

    def express(value: int) -> tuple[int, set[int]]:
        flips: set[int] = set()
        for index, row in enumerate(rows):
            if value ^ row < value:
                value ^= row
                flips ^= row_flips[index]
        return value, flips

    effect = 1
    for place in reversed(range(length)):
        if place == shared:
            shared_effect = effect
        elif marks[place] == "Y" and len(rows) < width and is_new(effect ^ shared_effect, rows):
            rest, used = express(effect ^ shared_effect)
            rows.append(rest)
            row_flips.append(used ^ {place + 1, shared + 1})
        effect = advance(effect, 0, key)

    rest, used = express(checksum ^ target)
    return [-1] if rest else [len(used), *sorted(used)]


def is_new(value: int, rows: list[int]) -> bool:
    for row in rows:
        if value ^ row < value:
            value ^= row
    return value != 0


def main() -> None:
    for _ in range(int(input())):
        print(" ".join(map(str, solve())))


if __name__ == "__main__":
    main()
