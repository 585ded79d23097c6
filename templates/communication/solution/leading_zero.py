# The first of the 31 bits is always 0, so a 1 there shows that the message was inverted.
def encode(x: int) -> str:
    return format(x, "031b")


def decode(bits: str) -> int:
    return int(bits, 2) ^ (2**31 - 1 if bits[0] == "1" else 0)
