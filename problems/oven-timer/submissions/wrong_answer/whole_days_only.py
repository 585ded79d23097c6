"""Wrong: counts the whole days in the program's length, not the midnights that it crosses."""


def main() -> None:
    hour, minute = map(int, input().split(":"))
    input()
    total = sum(map(int, input().split()))
    hours, minute = divmod(minute - total, 60)
    hour = (hour + hours) % 24
    print(f"{hour:02}:{minute:02}")
    print(total // 1440)


if __name__ == "__main__":
    main()
