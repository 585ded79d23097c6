"""Cuts the sorted sizes wherever two neighbours do not fit. A block of m gloves gives m // 2 pairs. O(n log n)."""


def main() -> None:
    _, percent = map(int, input().split())
    sizes = sorted(map(int, input().split()))
    blocks = [1]
    for smaller, larger in zip(sizes, sizes[1:]):
        if larger - smaller > smaller * percent // 100:
            blocks.append(0)
        blocks[-1] += 1
    print(sum(block // 2 for block in blocks))


if __name__ == "__main__":
    main()
