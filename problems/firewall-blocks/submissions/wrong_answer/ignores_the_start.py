"""Wrong: takes the largest power of two that fits, even if the start is not a multiple of it."""


def main() -> None:
    bits, _ = map(int, input().split())
    rules = []
    start = 0
    for end in [*map(int, input().split()), 1 << bits]:
        while start < end:
            size = 1 << ((end - start).bit_length() - 1)
            rules.append(f"{start} {size}")
            start += size
        start = end + 1
    print(len(rules), *rules, sep="\n")


if __name__ == "__main__":
    main()
