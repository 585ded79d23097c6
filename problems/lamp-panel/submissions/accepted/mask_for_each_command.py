"""Keeps all the lamps in one number. Each command uses a mask and one bit operator. O(q)."""


def main() -> None:
    reading = int(input())
    commands = int(input())
    for _ in range(commands):
        word, number = input().split()
        k = int(number)
        # In the mask, only lamp k is lit.
        mask = 1 << k

        if word == "on":
            # OR lights lamp k.
            reading = reading | mask
            print(reading)
        elif word == "off":
            # ~mask has a 0 only at lamp k, so AND makes only this lamp dark.
            reading = reading & ~mask
            print(reading)
        elif word == "flip":
            # XOR flips lamp k.
            reading = reading ^ mask
            print(reading)
        else:
            # The command is "test". AND keeps only lamp k.
            if (reading & mask) != 0:
                print("lit")
            else:
                print("dark")


if __name__ == "__main__":
    main()
