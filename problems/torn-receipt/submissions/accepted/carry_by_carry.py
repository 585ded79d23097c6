"""Adds the prices as on paper, and tries both digits of a in each column. For each carry, it keeps the number of ways
and the largest a so far. O(log s) a receipt."""


def answer(total: int, check: int) -> str:
    ways = [1, 0]
    largest = [0, 0]
    for column in range(max(total, check).bit_length()):
        next_ways = [0, 0]
        next_largest = [0, 0]
        # In the highest column where the prices differ, a has the 0.
        digits = 1 if column == check.bit_length() - 1 else 2
        for carry in range(2):
            for digit in range(digits):
                added = carry + digit + (digit ^ (check >> column & 1))
                if ways[carry] > 0 and added % 2 == total >> column & 1:
                    next_ways[added // 2] += ways[carry]
                    next_largest[added // 2] = max(next_largest[added // 2], largest[carry] + (digit << column))
        ways = next_ways
        largest = next_largest
    pairs = ways[0] - 1 if total == check else ways[0]
    return f"{pairs} {largest[0]} {total - largest[0]}" if pairs > 0 else "0"


def main() -> None:
    for _ in range(int(input())):
        total, check = map(int, input().split())
        print(answer(total, check))


if __name__ == "__main__":
    main()
