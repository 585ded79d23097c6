"""Subtask 1 only: fills a table from the definition. O(V^4) for factors below V."""
import sys

LIMIT = 32


def main() -> None:
    products = [[0] * LIMIT for _ in range(LIMIT)]
    for a in range(LIMIT):
        for b in range(LIMIT):
            excluded = {products[x][b] ^ products[a][y] ^ products[x][y] for x in range(a) for y in range(b)}
            while products[a][b] in excluded:
                products[a][b] += 1
    factors = [int(word) for word in sys.stdin.read().split()[1:]]
    if max(factors) >= LIMIT:
        sys.exit("a factor is too large")
    print("\n".join(str(products[a][b]) for a, b in zip(factors[::2], factors[1::2])))


main()
