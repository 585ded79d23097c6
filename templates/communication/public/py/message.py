def encode(x: int) -> str:
    return str(x % 2)


def decode(bits: str) -> int:
    return int(bits)
