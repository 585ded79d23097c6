"""Subtask 2: ignores the rivals, and chooses who sits with the first guest by a binomial coefficient. O(n^2)."""
from math import comb


def main() -> None:
    guests = int(input())
    rents = [int(token) for token in input().split()]
    cheapest = [0]
    ways = [1]
    for seated in range(1, guests + 1):
        costs = [cheapest[rest] + rents[seated - rest - 1] for rest in range(seated)]
        cheapest.append(min(costs))
        ways.append(sum(comb(seated - 1, rest) * ways[rest] for rest in range(seated) if costs[rest] == min(costs)))
    print(cheapest[-1], ways[-1])


if __name__ == "__main__":
    main()
