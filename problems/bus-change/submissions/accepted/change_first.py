"""The change is what the price lacks to be a multiple of the note. Each coin divides the next larger one, so the
counts are the digits of the change in a mixed base. O(1)."""


def main() -> None:
    tickets, fare, note = map(int, input().split())
    price = tickets * fare
    change = -price % note
    print((price + change) // note)
    print(change // 50, change % 50 // 10, change % 10 // 5, change % 5)


if __name__ == "__main__":
    main()
