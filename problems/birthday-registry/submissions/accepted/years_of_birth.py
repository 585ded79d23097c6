"""In the year y, bit b of an age changes if the year of birth equals y modulo 2^b.

A table holds the parity of the members for each b and each remainder. O(21) for each member, event and birthday.
"""
import sys

BITS = {{age_bits}}


def toggle(parities: bytearray, birth: int) -> None:
    for bit in range(BITS):
        period = 1 << bit
        parities[period + (birth & period - 1)] ^= 1


def changed_bits(parities: bytearray, year: int) -> int:
    changed = 0
    for bit in range(BITS):
        period = 1 << bit
        changed |= parities[period + (year & period - 1)] << bit
    return changed


def main() -> None:
    sys.stdin.buffer.readline()
    parities = bytearray(1 << BITS)
    candles = 0
    for age in map(int, sys.stdin.buffer.readline().split()):
        toggle(parities, -age)
        candles ^= age
    year = 0
    answers = []
    for line in sys.stdin.buffer:
        kind, years = map(int, line.split())
        if kind != 3:
            toggle(parities, year - years)
            candles ^= years
            continue
        total = 0
        for _ in range(years):
            year += 1
            candles ^= changed_bits(parities, year)
            total += candles
        answers.append(total)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
