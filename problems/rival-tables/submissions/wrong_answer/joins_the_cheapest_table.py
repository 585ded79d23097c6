"""Wrong: seats the guests one by one, each where the cost grows least, and multiplies the numbers of such places."""


def main() -> None:
    guests = int(input())
    rents = [0] + [int(token) for token in input().split()]
    dislikes = [[int(token) for token in input().split()] for _ in range(guests)]

    def cost(table: list[int]) -> int:
        return rents[len(table)] + sum(max(dislikes[guest][other] for other in table) for guest in table)

    tables: list[list[int]] = [[]]
    ways = 1
    for guest in range(guests):
        growth = [cost(table + [guest]) - cost(table) for table in tables]
        ways *= growth.count(min(growth))
        tables[growth.index(min(growth))].append(guest)
        if tables[-1]:
            tables.append([])
    print(sum(map(cost, tables)), ways)


if __name__ == "__main__":
    main()
