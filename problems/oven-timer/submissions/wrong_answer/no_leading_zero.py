"""Wrong: prints an hour below 10 with one digit."""


def main() -> None:
    hour, minute = map(int, input().split(":"))
    input()
    total = sum(map(int, input().split()))
    hours, minute = divmod(minute - total, 60)
    days, hour = divmod(hour + hours, 24)
    print(f"{hour}:{minute:02}")
    print(-days)


if __name__ == "__main__":
    main()
