"""Finds the characteristic polynomial by the extended Euclidean algorithm, and jumps ahead by repeated squaring.

Polynomials are integers, and a division removes ten terms at a time. O(n^2 log(pw) / 64).
"""
STEP = 10


def characteristic_polynomial(recording: str) -> int:
    """The F of least degree for which F times the recording, modulo x^(2n), has a degree below n."""
    dividend, divisor = 1 << len(recording), int(recording, 2)
    previous, factor = 0, 1
    while 2 * divisor.bit_length() > len(recording):
        while (shift := dividend.bit_length() - divisor.bit_length()) >= 0:
            dividend ^= divisor << shift
            previous ^= factor << shift
        dividend, divisor = divisor, dividend
        previous, factor = factor, previous
    return factor


def main() -> None:
    _, width, press = map(int, input().split())
    recording = input()
    modulus = characteristic_polynomial(recording)
    degree = modulus.bit_length() - 1
    multiples = [0]
    for shift in range(STEP):
        multiples += [multiple ^ modulus << shift for multiple in multiples]
    multiples.sort()  # Now the terms of each multiple from x^degree up spell its index.

    def reduce(polynomial: int) -> int:
        for shift in range((polynomial.bit_length() - degree) // STEP * STEP, -1, -STEP):
            polynomial ^= multiples[polynomial >> degree + shift] << shift
        return polynomial

    remainder = 1
    for digit in f"{(press - 1) * width:b}":
        square = int(f"{remainder:b}", 4)
        remainder = reduce(square << int(digit))
    start = int(recording[::-1], 2)
    code = []
    for _ in range(width):
        code.append(f"{remainder & start:b}".count("1") % 2)
        remainder = reduce(remainder << 1)
    print(*code, sep="")


if __name__ == "__main__":
    main()
