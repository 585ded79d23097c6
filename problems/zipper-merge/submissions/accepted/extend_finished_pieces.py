"""Takes the panels from right to left, and joins each finished piece to every piece that starts after it. O(n^3)."""
INFINITY = 1 << 62


def main() -> None:
    count = int(input())
    weights = [int(token) for token in input().split()]
    zippers = [int(token) for token in input().split()]
    # efforts[first][last] makes one piece of the panels from first to last.
    efforts = [[INFINITY] * count for _ in range(count)]
    for first in reversed(range(count)):
        row = efforts[first]
        row[first] = 0
        left_weight = 0
        for zipper in range(first, count - 1):
            left_weight += weights[zipper]
            right_row = efforts[zipper + 1]
            right_weight = 0
            for last in range(zipper + 1, count):
                right_weight += weights[last]
                closing = zippers[zipper] * min(left_weight, right_weight)
                row[last] = min(row[last], row[zipper] + right_row[last] + closing)
    print(efforts[0][-1])


if __name__ == "__main__":
    main()
