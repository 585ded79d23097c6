"""Keeps for each row a recipe: a set of wires whose XOR is the row. Each new gate joins the pair that the most recipes
share, and a recipe starts again from the new wire if that is much shorter. Random restarts go on until the par."""
import random
from itertools import combinations

MOST_ATTEMPTS = 500


def single_inputs(signal: int) -> set[int]:
    return {1 << place for place in range(signal.bit_length()) if signal >> place & 1}


def commonest_pair(recipes: list[set[int]], shortest_first: bool, chance: random.Random) -> tuple[int, int]:
    shortest = min(recipes, key=len)
    if len(shortest) == 2:
        return min(shortest), max(shortest)
    counts: dict[tuple[int, int], int] = {}
    for recipe in recipes:
        for pair in combinations(sorted(recipe & shortest if shortest_first else recipe), 2):
            counts[pair] = counts.get(pair, 0) + 1
    most = max(counts.values())
    return chance.choice([pair for pair, count in counts.items() if count == most])


def attempt(inputs: int, rows: list[int], chance: random.Random) -> list[str]:
    """A wire is named by its signal, which is the set of the inputs whose XOR it carries."""
    shortest_first = chance.random() < 0.5
    least_gain = chance.choice([1, 1, 2, 3, inputs])
    number_of = {1 << place: place + 1 for place in range(inputs)}
    recipe_of = {row: single_inputs(row) for row in chance.sample(rows, len(rows))}
    gates = []
    while recipe_of:
        first, second = commonest_pair(list(recipe_of.values()), shortest_first, chance)
        wire = first ^ second
        if wire not in number_of:
            gates.append(f"{number_of[first]} {number_of[second]}")
            number_of[wire] = inputs + len(gates)
        recipe_of.pop(wire, None)
        for row, recipe in recipe_of.items():
            if first in recipe and second in recipe:
                recipe ^= {first, second, wire}
            if row ^ wire in number_of:
                recipe_of[row] = {wire, row ^ wire}
            elif bin(row ^ wire).count("1") + 1 + least_gain <= len(recipe):
                recipe_of[row] = {wire} ^ single_inputs(row ^ wire)
    return gates


def main() -> None:
    inputs, count, par = map(int, input().split())
    rows = [int(input()[::-1], 2) for _ in range(count)]
    chance = random.Random(1)
    best = attempt(inputs, rows, chance)
    for _ in range(MOST_ATTEMPTS):
        if len(best) <= par:
            break
        best = min(best, attempt(inputs, rows, chance), key=len)
    print(len(best))
    print("\n".join(best))


if __name__ == "__main__":
    main()
