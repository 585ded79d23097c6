"""The answer is 2^(n - rank) - 1, for the rank of the vectors of exponents modulo 2. A number has at most one prime
above 1000, which is eliminated first; the 168 others are bits of an integer. O(168 n) after a sieve."""
import sys
from math import isqrt

MODULUS = 10**9 + 7


def sieve(limit: int) -> tuple[list[int], list[int]]:
    """Return the primes up to sqrt(limit), and for each number the index of one that divides it, or -1."""
    primes: list[int] = []
    factor = [-1] * (limit + 1)
    for candidate in range(2, isqrt(limit) + 1):
        if factor[candidate] < 0:
            for multiple in range(candidate, limit + 1, candidate):
                factor[multiple] = len(primes)
            primes.append(candidate)
    return primes, factor


def rank(values: list[int]) -> int:
    primes, factor = sieve(max(values))
    by_large_prime: dict[int, int] = {}
    by_top_bit: dict[int, int] = {}
    for value in set(values):
        vector = 0
        while factor[value] >= 0:
            vector ^= 1 << factor[value]
            value //= primes[factor[value]]
        if value > 1:
            # The first number with this prime joins the basis, and cancels itself here.
            vector ^= by_large_prime.setdefault(value, vector)
        while vector and len(by_top_bit) < len(primes):
            vector ^= by_top_bit.setdefault(vector.bit_length(), vector)
    return len(by_large_prime) + len(by_top_bit)


def main() -> None:
    values = [int(token) for token in sys.stdin.buffer.read().split()[1:]]
    print((pow(2, len(values) - rank(values), MODULUS) - 1) % MODULUS)


if __name__ == "__main__":
    main()
