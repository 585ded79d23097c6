"""Wrong: looks for common friends only among a member's first 100 friends."""


def main() -> None:
    rows = [int(input(), 16) for _ in range(int(input()))]
    for row in rows:
        untried = row
        fragile = row
        for _ in range(100):
            if untried:
                other = (untried & -untried).bit_length() - 1
                untried ^= 1 << other
                fragile &= ~rows[other]
        print(bin(fragile).count("1"))


if __name__ == "__main__":
    main()
