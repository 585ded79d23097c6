# Correct only if the message is not inverted.
def encode(x: int) -> str:
    return format(x, "b")


def decode(bits: str) -> int:
    return int(bits, 2)
