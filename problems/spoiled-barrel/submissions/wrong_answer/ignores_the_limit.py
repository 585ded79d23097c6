"""Wrong: writes each barrel's number in binary with a parity jar, however many spoonfuls that takes."""


def plan(n: int, k: int, d: int) -> list[int]:
    return [2 * barrel + bin(barrel).count("1") % 2 for barrel in range(n)]


def identify(positive: int, broken: int) -> int:
    if bin(positive).count("1") % 2 == 1:
        positive |= 1 << broken
    return positive // 2
