"""Wrong: rounds m up to a multiple of the shortest period, although a prefix may have other periods too."""


def main() -> None:
    count, smallest = map(int, input().split())
    pattern = input()
    borders = [-1]
    total = 0
    for length in range(1, count + 1):
        border = borders[-1]
        while border >= 0 and pattern[border] != pattern[length - 1]:
            border = borders[border]
        borders.append(border + 1)
        period = length - borders[-1]
        total += min(smallest + -smallest % period, max(smallest, length))
    print(total)


if __name__ == "__main__":
    main()
