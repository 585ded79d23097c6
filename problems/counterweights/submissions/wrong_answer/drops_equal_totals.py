"""Wrong: keeps each total of a half only once, although several subsets can have it."""

from bisect import bisect_left, bisect_right


def sorted_totals(weights: list[int]) -> list[int]:
    totals = [0]
    for weight in weights:
        totals += [total + weight for total in totals]
    return sorted(set(totals))


def main() -> None:
    _, low, high = map(int, input().split())
    weights = [int(token) for token in input().split()]
    others = sorted_totals(weights[1::2])
    choices = 0
    for total in sorted_totals(weights[::2]):
        choices += bisect_right(others, high - total) - bisect_left(others, low - total)
    print(choices)


if __name__ == "__main__":
    main()
