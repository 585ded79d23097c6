"""Gives the barrels different sets of the first k - 1 jars, and uses the last jar to give each size the parity of d.
Of the two sets that fit a report, only one is in the plan. O(k 2^k) for the plan, and O(1) for a report."""

barrel_of: dict[int, int] = {}


def plan(n: int, k: int, d: int) -> list[int]:
    check_jar = 1 << (k - 1)
    sets = []
    for jars in range(check_jar):
        spare = d - bin(jars).count("1")
        if spare >= 0:
            sets.append(jars + check_jar * (spare % 2))
    for barrel in range(n):
        barrel_of[sets[barrel]] = barrel
    return sets[:n]


def identify(positive: int, broken: int) -> int:
    if positive in barrel_of:
        return barrel_of[positive]
    return barrel_of[positive | 1 << broken]
