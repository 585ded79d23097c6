"""Start exactly when the XOR of the piles is not 0, and always leave it at 0. O(n) a move."""
from functools import reduce
from operator import xor


def main() -> None:
    input()
    piles = [int(token) for token in input().split()]
    print("First" if reduce(xor, piles) else "Second", flush=True)
    while any(piles):
        total = reduce(xor, piles)
        if total:
            number = next(i for i, pile in enumerate(piles, 1) if pile ^ total < pile)
            taken = piles[number - 1] - (piles[number - 1] ^ total)
            print(f"{number} {taken}", flush=True)
        else:  # The XOR is 0 on her turns, and only then.
            number, taken = map(int, input().split())
        piles[number - 1] -= taken


if __name__ == "__main__":
    main()
