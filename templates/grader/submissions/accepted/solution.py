# Four integers in a row, from a multiple of four, have the XOR 0.
def xor_up_to(x: int) -> int:
    return [x, 1, x + 1, 0][x % 4]
