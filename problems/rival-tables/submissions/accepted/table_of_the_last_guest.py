"""Takes away the table of a set's last guest. Only the full set needs guest n, so this takes 3^(n-1) / 2 steps."""


def table_costs(guests: int) -> list[int]:
    rents = [0] + [int(token) for token in input().split()]
    sizes = [0]
    for _ in range(guests):
        sizes += [size + 1 for size in sizes]
    costs = [rents[size] for size in sizes]
    strongest = [0] * len(costs)
    for guest in range(guests):
        for other, dislike in enumerate(map(int, input().split())):
            for table in range(1 << other):
                strongest[table | 1 << other] = max(strongest[table], dislike)
        for table in range(len(costs)):
            costs[table] += strongest[table] * (table >> guest & 1)
    return costs


def main() -> None:
    guests = int(input())
    costs = table_costs(guests)
    cheapest = [0] * len(costs)
    ways = [1] * len(costs)
    for seated in [*range(1, len(costs) // 2), len(costs) - 1]:
        others = seated ^ 1 << seated.bit_length() - 1
        best = costs[seated]
        count = 1
        rest = others
        while rest:
            cost = costs[seated ^ rest] + cheapest[rest]
            if cost < best:
                best = cost
                count = ways[rest]
            elif cost == best:
                count += ways[rest]
            rest = (rest - 1) & others
        cheapest[seated] = best
        ways[seated] = count
    print(cheapest[-1], ways[-1])


if __name__ == "__main__":
    main()
