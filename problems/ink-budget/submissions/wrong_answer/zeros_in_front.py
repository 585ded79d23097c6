"""Wrong: gives every label as many digits as the last one."""


def ones_below(end: int) -> int:
    worths = [1 << column for column in range(end.bit_length())]
    return sum(end // (2 * worth) * worth + max(0, end % (2 * worth) - worth) for worth in worths)


def main() -> None:
    for _ in range(int(input())):
        first, last, zero_drops, one_drops = map(int, input().split())
        ones = ones_below(last + 1) - ones_below(first)
        zeros = (last - first + 1) * last.bit_length() - ones
        print(zeros * zero_drops + ones * one_drops)


if __name__ == "__main__":
    main()
