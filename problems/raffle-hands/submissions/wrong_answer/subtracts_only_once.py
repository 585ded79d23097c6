"""Wrong: subtracts the ways in which one guest gets too many, but never adds back those with two such guests."""
MODULUS = {{modulus}}


def choose(total: int, chosen: int) -> int:
    if not 0 <= chosen <= total:
        return 0
    above = below = 1
    for step in range(min(chosen, total - chosen)):
        above = above * (total - step) % MODULUS
        below = below * (step + 1) % MODULUS
    return above * pow(below, MODULUS - 2, MODULUS) % MODULUS


def main() -> None:
    for _ in range(int(input())):
        tickets, guests, limit, full = map(int, input().split())
        others = guests - full
        left = tickets - full * limit
        ways = choose(left - 1, others - 1) - others * choose(left - limit, others - 1)
        print(choose(guests, full) * ways % MODULUS if others else int(left == 0))


if __name__ == "__main__":
    main()
