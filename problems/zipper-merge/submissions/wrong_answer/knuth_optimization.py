"""Wrong: looks for the last zipper only between the best ones of the two shorter ranges, which is not valid here."""
from itertools import accumulate


def main() -> None:
    count = int(input())
    sums = [0, *accumulate(map(int, input().split()))]
    zippers = [0, *map(int, input().split())]
    # For the panels [begin, end), the least effort and the last zipper.
    best = {(begin, begin + 1): (0, begin + 1) for begin in range(count)}
    for length in range(2, count + 1):
        for begin in range(count - length + 1):
            end = begin + length
            low, high = sorted((best[begin, end - 1][1], min(best[begin + 1, end][1], end - 1)))
            options = []
            for cut in range(low, high + 1):
                last = zippers[cut] * min(sums[cut] - sums[begin], sums[end] - sums[cut])
                options.append((best[begin, cut][0] + best[cut, end][0] + last, cut))
            best[begin, end] = min(options)
    print(best[0, count][0])


if __name__ == "__main__":
    main()
