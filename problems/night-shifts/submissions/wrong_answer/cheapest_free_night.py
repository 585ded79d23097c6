"""Wrong: gives each nurse the cheapest free night, and multiplies the numbers of ties."""


def main() -> None:
    nurses = int(input())
    free = list(range(nurses))
    cost = 0
    plans = 1
    for _ in range(nurses):
        fees = [int(token) for token in input().split()]
        offers = [fees[night] for night in free]
        cost += min(offers)
        plans *= offers.count(min(offers))
        free.pop(offers.index(min(offers)))
    print(cost, plans)


if __name__ == "__main__":
    main()
