"""The guests without a cake give a coefficient of P = ((1 - x^w) / (1 - x))^g. O(n) a fair.

From P' = g P (1 / (1 - x) - w x^(w - 1) / (1 - x^w)), each coefficient follows from two running sums of earlier ones.
"""
MODULUS = {{modulus}}


def coefficient(degree: int, guests: int, width: int, inverses: list[int]) -> int:
    current = 1
    total = 0
    # The sum of the earlier coefficients for each remainder of the degree modulo the width.
    by_remainder = [0] * min(width, degree + 1)
    for done in range(degree):
        total = (total + current) % MODULUS
        by_remainder[done % width] = (by_remainder[done % width] + current) % MODULUS
        slope = (total - width * by_remainder[(done + 1) % width]) % MODULUS
        current = slope * guests % MODULUS * inverses[done + 1] % MODULUS
    return current


def count_ways(tickets: int, guests: int, limit: int, full: int, inverses: list[int]) -> int:
    others = guests - full
    spare = tickets - full * limit - others
    if spare < 0 or spare > others * (limit - 2):
        return 0
    ways = coefficient(spare, others, limit - 1, inverses)
    for chosen in range(full):
        ways = ways * (guests - chosen) % MODULUS * inverses[chosen + 1] % MODULUS
    return ways


def main() -> None:
    inverses = [1] * ({{max_n}} + 1)
    for value in range(2, len(inverses)):
        inverses[value] = -(MODULUS // value) * inverses[MODULUS % value] % MODULUS
    for _ in range(int(input())):
        tickets, guests, limit, full = map(int, input().split())
        print(count_ways(tickets, guests, limit, full, inverses))


if __name__ == "__main__":
    main()
