"""Wrong: takes the better of two greedy orders, the cheapest zipper first and the longest zipper first."""


def greedy_effort(pieces: list[int], zippers: list[int], cheapest: bool) -> int:
    total = 0
    while zippers:
        efforts = [length * min(pieces[place:place + 2]) for place, length in enumerate(zippers)]
        closed = efforts.index(min(efforts)) if cheapest else zippers.index(max(zippers))
        total += efforts[closed]
        pieces[closed:closed + 2] = [pieces[closed] + pieces[closed + 1]]
        del zippers[closed]
    return total


def main() -> None:
    input()
    weights, zippers = ([int(token) for token in input().split()] for _ in range(2))
    print(min(greedy_effort(weights[:], zippers[:], cheapest) for cheapest in (False, True)))


if __name__ == "__main__":
    main()
