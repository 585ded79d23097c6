def plan(n: int, k: int, d: int) -> list[int]:
    """Returns the set of jars of each of the n barrels. Bit j of a set stands for jar j."""
    return [0] * n


def identify(positive: int, broken: int) -> int:
    """Returns the spoiled barrel. `broken` is the broken jar, or -1."""
    return 0
