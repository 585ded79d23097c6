"""Wrong: assumes that birthdays cancel in pairs, so that the XOR grows by 1 exactly when the club's size is odd."""
import sys


def main() -> None:
    members = int(sys.stdin.readline().split()[0])
    candles = 0
    for age in sys.stdin.readline().split():
        candles ^= int(age)
    for line in sys.stdin:
        kind, years = map(int, line.split())
        if kind == 3:
            print(candles * years + members % 2 * years * (years + 1) // 2)
            candles += members % 2 * years
        else:
            members += 1 if kind == 1 else -1
            candles ^= years


if __name__ == "__main__":
    main()
