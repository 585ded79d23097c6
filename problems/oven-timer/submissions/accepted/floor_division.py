"""Subtracts the steps from the minute. Division that rounds down then borrows the hours, and the days. O(n)."""


def main() -> None:
    hour, minute = map(int, input().split(":"))
    input()
    total = sum(map(int, input().split()))
    hours, minute = divmod(minute - total, 60)
    days, hour = divmod(hour + hours, 24)
    print(f"{hour:02}:{minute:02}")
    print(-days)


if __name__ == "__main__":
    main()
