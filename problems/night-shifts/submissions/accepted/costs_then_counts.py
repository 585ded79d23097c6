"""Fills the nights in order, with the set of busy nurses as the state. One pass finds the costs. A second pass goes
back from the full set, and counts the paths whose every step is a cheapest one. O(n 2^n)."""


def cheapest_costs(offers: list[list[int]]) -> list[int]:
    costs = [sum(sum(fees) for fees in offers)] * (1 << len(offers))
    costs[0] = 0
    for busy in range(len(costs) - 1):
        fees = offers[bin(busy).count("1")]
        for nurse in range(len(fees)):
            more = busy | 1 << nurse
            cost = costs[busy] + fees[nurse]
            # A nurse who is already busy changes nothing, since no fee is negative.
            if cost < costs[more]:
                costs[more] = cost
    return costs


def count_plans(offers: list[list[int]], costs: list[int]) -> int:
    plans = [0] * len(costs)
    plans[-1] = 1
    for busy in range(len(costs) - 1, 0, -1):
        if plans[busy] == 0:
            continue
        fees = offers[bin(busy).count("1") - 1]
        for nurse in range(len(fees)):
            fewer = busy ^ 1 << nurse
            if fewer < busy and costs[fewer] + fees[nurse] == costs[busy]:
                plans[fewer] += plans[busy]
    return plans[0]


def main() -> None:
    by_nurse = [[int(token) for token in input().split()] for _ in range(int(input()))]
    by_night = [list(fees) for fees in zip(*by_nurse)]
    costs = cheapest_costs(by_night)
    print(costs[-1], count_plans(by_night, costs))


if __name__ == "__main__":
    main()
