"""Keeps one solution of the ledger at all times, and adjusts the smaller group when a rumour joins two groups.

The chests of a group are linked in a ring. O(q + n log n + 20 n).
"""
import sys


def members(following: list[int], start: int) -> list[int]:
    found = [start]
    while following[found[-1]] != start:
        found.append(following[found[-1]])
    return found


def fewest_coins(coins: list[int]) -> int:
    total = 0
    for bit in range(max(coins).bit_length()):
        ones = 0
        for value in coins:
            ones += value >> bit & 1
        total += min(ones, len(coins) - ones) << bit
    return total


def main() -> None:
    chests, rumours = map(int, sys.stdin.buffer.readline().split())
    group = list(range(chests + 1))
    following = list(range(chests + 1))
    size = [1] * (chests + 1)
    coins = [0] * (chests + 1)
    verdicts = []
    for _ in range(rumours):
        tokens = sys.stdin.buffer.readline().split()
        first, second = int(tokens[0]), int(tokens[1])
        error = coins[first] ^ coins[second] ^ int(tokens[2])
        larger, smaller = group[first], group[second]
        verdicts.append("N" if larger == smaller and error else "Y")
        if larger == smaller:
            continue
        if size[larger] < size[smaller]:
            larger, smaller = smaller, larger
        for chest in members(following, smaller):
            group[chest] = larger
            coins[chest] ^= error
        following[larger], following[smaller] = following[smaller], following[larger]
        size[larger] += size[smaller]
    print("".join(verdicts))
    leaders = [chest for chest in range(1, chests + 1) if group[chest] == chest]
    print(sum(fewest_coins([coins[chest] for chest in members(following, leader)]) for leader in leaders))


if __name__ == "__main__":
    main()
