"""Wrong: moves the highest worker of the lowest run up, but leaves the rest of the run where it is."""


def next_roster(available: int, roster: int) -> int:
    worths = [1 << worker for worker in range(available.bit_length()) if available >> worker & 1]
    for lower, higher in zip(worths, worths[1:]):
        if roster & lower and not roster & higher:
            return roster - lower + higher
    return sum(worths[:bin(roster).count("1")])


def main() -> None:
    for _ in range(int(input())):
        available, roster = map(int, input().split())
        print(next_roster(available, roster))


if __name__ == "__main__":
    main()
