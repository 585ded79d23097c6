"""Labels that differ only in the last digit form pairs. Pays for the unpaired ends and for the last digits of the
pairs, and goes on with a range of half the size, whose numbers count twice. O(log^2 r) an order."""


def ink(first: int, last: int, drops: tuple[int, int]) -> int:
    total = 0
    copies = 1
    while first <= last:
        # Pay separately for an end whose partner, the label that differs only in the last digit, is missing.
        if first % 2 == 1:
            total += copies * label_ink(first, drops)
            first += 1
        if last % 2 == 0:
            total += copies * label_ink(last, drops)
            last -= 1
        total += copies * ((last - first + 1) // 2) * sum(drops)
        first //= 2
        last //= 2
        copies *= 2
    return total


def label_ink(number: int, drops: tuple[int, int]) -> int:
    ones = bin(number).count("1")
    return (number.bit_length() - ones) * drops[0] + ones * drops[1]


def main() -> None:
    for _ in range(int(input())):
        first, last, zero_drops, one_drops = map(int, input().split())
        print(ink(first, last, (zero_drops, one_drops)))


if __name__ == "__main__":
    main()
