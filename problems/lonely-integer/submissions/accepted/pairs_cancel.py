"""Equal values cancel in the XOR of all. O(n)."""


def main() -> None:
    input()  # The first line holds n, which we do not need.
    lonely = 0
    for token in input().split():
        lonely ^= int(token)
    print(lonely)


if __name__ == "__main__":
    main()
