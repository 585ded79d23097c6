"""Split both numbers at a Fermat power F, and multiply the halves as Karatsuba does, with F * F = F ^ F / 2.
Numbers of 16 bits form a field, and are multiplied by a table of logarithms. O(2^16) to prepare, O(1) a pair."""
import sys

ORDER = (1 << 16) - 1
GENERATOR = 258  # Its powers are all the numbers from 1 to ORDER.


def slow_product(a: int, b: int, bits: int) -> int:
    if bits == 1:
        return a & b
    half = bits // 2
    high_a, low_a = divmod(a, 1 << half)
    high_b, low_b = divmod(b, 1 << half)
    lows = slow_product(low_a, low_b, half)
    highs = slow_product(high_a, high_b, half)
    sums = slow_product(high_a ^ low_a, high_b ^ low_b, half)
    return (sums ^ lows) << half | slow_product(highs, 1 << half - 1, half) ^ lows


def tables() -> tuple[list[int], list[int]]:
    """Return the powers of the generator, and the logarithms. That of 0 is so large that it leads to a power of 0."""
    times_generator = [0]
    for bit in range(16):
        image = slow_product(1 << bit, GENERATOR, 16)
        times_generator += [product ^ image for product in times_generator]
    powers = [0] * (4 * ORDER + 1)
    logarithms = [2 * ORDER] * (ORDER + 1)
    power = 1
    for exponent in range(ORDER):
        powers[exponent] = powers[exponent + ORDER] = power
        logarithms[power] = exponent
        power = times_generator[power]
    return powers, logarithms


POWERS, LOGARITHMS = tables()


def product_16(a: int, b: int) -> int:
    return POWERS[LOGARITHMS[a] + LOGARITHMS[b]]


def product_32(a: int, b: int) -> int:
    high_a, low_a, high_b, low_b = a >> 16, a & 0xFFFF, b >> 16, b & 0xFFFF
    lows = product_16(low_a, low_b)
    highs = product_16(high_a, high_b)
    sums = product_16(high_a ^ low_a, high_b ^ low_b)
    return (sums ^ lows) << 16 | product_16(highs, 1 << 15) ^ lows


def product_64(a: int, b: int) -> int:
    high_a, low_a, high_b, low_b = a >> 32, a & 0xFFFFFFFF, b >> 32, b & 0xFFFFFFFF
    lows = product_32(low_a, low_b)
    highs = product_32(high_a, high_b)
    sums = product_32(high_a ^ low_a, high_b ^ low_b)
    return (sums ^ lows) << 32 | product_32(highs, 1 << 31) ^ lows


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    print("\n".join([str(product_64(a, b)) for a, b in zip(numbers[1::2], numbers[2::2])]))


if __name__ == "__main__":
    main()
