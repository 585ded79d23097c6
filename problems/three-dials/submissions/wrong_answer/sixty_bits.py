"""Wrong: looks at only 60 bits, which is enough for the dials but not for half of the spring's limit."""


def main() -> None:
    for _ in range(int(input())):
        limits = [int(token) for token in input().split()]
        limits[3] //= 2
        ways = [0] * 15 + [1]
        for bit in range(59, -1, -1):
            ones = sum((limit >> bit & 1) << place for place, limit in enumerate(limits))
            before, ways = ways, [0] * 16
            for tight, count in enumerate(before):
                for column in (0, 11, 13, 14):
                    if not tight & column & ~ones:
                        ways[tight & ~(column ^ ones)] += count % {{modulus}}
        print(sum(ways) % {{modulus}})


if __name__ == "__main__":
    main()
