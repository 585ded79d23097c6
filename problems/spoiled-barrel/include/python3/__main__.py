"""Prints the plan, and the answer to every report that the plan allows. It does the same as grader.cpp."""
from solution import identify, plan


def main() -> None:
    barrels, jars, spoonfuls = map(int, input().split())
    sets = list(plan(barrels, jars, spoonfuls))  # A copy, since the submission may change its list later.
    lines = [str(len(sets)), " ".join(map(str, sets))]
    for broken in range(-1, jars):
        lost = 0 if broken < 0 else 1 << broken
        for positive in sorted({jar_set & ~lost for jar_set in sets}):
            lines.append(f"{positive} {broken} {identify(positive, broken)}")
    print("\n".join(lines))


main()
