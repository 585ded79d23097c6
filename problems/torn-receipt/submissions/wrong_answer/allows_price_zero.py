"""Wrong: also counts the pair (0, s) when s = x."""


def main() -> None:
    for _ in range(int(input())):
        total, check = map(int, input().split())
        shared, odd = divmod(total - check, 2)
        if shared < 0 or odd or shared & check:
            print(0)
        else:
            larger = shared + (1 << check.bit_length()) // 2
            print((2 ** bin(check).count("1") + 1) // 2, total - larger, larger)


if __name__ == "__main__":
    main()
