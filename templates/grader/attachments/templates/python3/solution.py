def xor_up_to(x: int) -> int:
    return x
