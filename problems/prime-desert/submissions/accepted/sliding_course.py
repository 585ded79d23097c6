"""Sieves the part with the primes up to the root of r, and slides a course along it that never shrinks.

O((w + sqrt r) log log r) for w posts.
"""
from math import isqrt


def wells_between(first: int, last: int) -> bytearray:
    """A 1 for each prime from first to last, and a 0 for each other number."""
    wells = bytearray(b"\1") * (last - first + 1)
    if first == 1:
        wells[0] = 0
    if last < 4:
        return wells
    for prime, is_prime in enumerate(wells_between(2, isqrt(last)), 2):
        if is_prime:
            for place in range(max(prime * prime - first, -first % prime), len(wells), prime):
                wells[place] = 0
    return wells


def main() -> None:
    first, last, allowed = map(int, input().split())
    wells = wells_between(first, last)
    start = 0
    for well in wells:
        allowed -= well
        if allowed < 0:
            allowed += wells[start]
            start += 1
    print(len(wells) - start)


if __name__ == "__main__":
    main()
