"""Wrong: uses XOR for `off`, which lights a lamp that was already dark."""


def main() -> None:
    reading = int(input())
    for _ in range(int(input())):
        word, number = input().split()
        mask = 1 << int(number)
        if word == "test":
            print("lit" if reading & mask else "dark")
        else:
            reading = reading | mask if word == "on" else reading ^ mask
            print(reading)


if __name__ == "__main__":
    main()
