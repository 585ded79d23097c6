"""Shifts the lamp's bit down to look at it, and flips the bit if the command must change it. O(q)."""


def main() -> None:
    reading = int(input())
    for _ in range(int(input())):
        word, number = input().split()
        lamp = int(number)
        is_lit = (reading >> lamp) & 1 == 1
        if word == "test":
            print("lit" if is_lit else "dark")
            continue
        if word == "flip" or (word == "on" and not is_lit) or (word == "off" and is_lit):
            reading ^= 1 << lamp
        print(reading)


if __name__ == "__main__":
    main()
