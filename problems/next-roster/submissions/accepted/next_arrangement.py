"""Writes a digit for each available worker, the highest first, and finds the next arrangement of that text: the last
"01" becomes "10", and what follows is sorted. O(60) a question."""


def next_roster(available: int, roster: int) -> int:
    worths = [1 << worker for worker in reversed(range(available.bit_length())) if available >> worker & 1]
    digits = "".join("1" if roster & worth else "0" for worth in worths)
    place = digits.rfind("01")
    if place == -1:
        digits = digits[::-1]
    else:
        digits = digits[:place] + "10" + digits[place + 2:][::-1]
    return sum(worth for worth, digit in zip(worths, digits) if digit == "1")


def main() -> None:
    for _ in range(int(input())):
        available, roster = map(int, input().split())
        print(next_roster(available, roster))


if __name__ == "__main__":
    main()
