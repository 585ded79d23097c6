"""Counts the minutes since midnight, and subtracts the steps. Then goes back one day at a time. O(n + days)."""

MINUTES_IN_A_DAY = 1440


def main() -> None:
    hour, minute = map(int, input().split(":"))
    input()  # We do not need the number of steps.
    steps = list(map(int, input().split()))

    # The start, in minutes since midnight.
    start = 60 * hour + minute - sum(steps)

    # A negative time is on an earlier day.
    days = 0
    while start < 0:
        start += MINUTES_IN_A_DAY
        days += 1

    hour = start // 60
    minute = start % 60
    # The format :02 prints two digits, so 7 becomes 07.
    print(f"{hour:02}:{minute:02}")
    print(days)


if __name__ == "__main__":
    main()
