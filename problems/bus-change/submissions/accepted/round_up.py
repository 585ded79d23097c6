"""Divides the price by the value of a note, and rounds up. Then gives the change, largest coins first. O(1)."""


def main() -> None:
    tickets, fare, note = map(int, input().split())
    price = tickets * fare

    # The operator // rounds down. Adding note - 1 first makes it round up.
    notes = (price + note - 1) // note
    print(notes)

    # Take as many coins of 50 as fit. The operator % gives what is left.
    change = notes * note - price
    fifties = change // 50
    change = change % 50

    # Do the same with the smaller coins.
    tens = change // 10
    change = change % 10
    fives = change // 5
    ones = change % 5
    print(fifties, tens, fives, ones)


if __name__ == "__main__":
    main()
