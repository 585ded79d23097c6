"""Sorts the sizes. Then pairs each free glove with the next one, if the two fit. O(n log n)."""


def main() -> None:
    n, percent = map(int, input().split())
    sizes = list(map(int, input().split()))
    sizes.sort()

    pairs = 0
    i = 0  # Glove i is the smallest glove that is left.
    while i + 1 < n:
        smaller = sizes[i]
        larger = sizes[i + 1]
        # Compare whole numbers. A float such as 1.15 is not exact.
        if 100 * larger <= (100 + percent) * smaller:
            # The two gloves fit, so we use both.
            pairs += 1
            i += 2
        else:
            # No later glove fits glove i, so we leave it out.
            i += 1
    print(pairs)


if __name__ == "__main__":
    main()
