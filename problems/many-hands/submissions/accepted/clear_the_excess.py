"""Leaves a multiple of k + 1 ones in every column. A bowl that loses a bit gets all the lower bits, so each later
column only has to lose ones, and such bowls lose them first. O(n log A) a move."""


def balanced(before: list[int], hands: int) -> list[int]:
    after = before[:]
    opened: list[int] = []
    for column in reversed(range(max(before).bit_length())):
        bit = 1 << column
        closed = [bowl for bowl, nuts in enumerate(after) if nuts & bit and nuts == before[bowl]]
        excess = (len(opened) + len(closed)) % (hands + 1)
        while len(opened) < excess:
            opened.append(closed.pop())
        for bowl in opened[:excess]:
            after[bowl] = (after[bowl] ^ bit) | (bit - 1)
    return after


def read_numbers() -> list[int]:
    return [int(token) for token in input().split()]


def main() -> None:
    _, hands = read_numbers()
    bowls = read_numbers()
    if balanced(bowls, hands) == bowls:
        print("Second", flush=True)
        bowls = read_numbers()
    else:
        print("First", flush=True)
    while True:
        bowls = balanced(bowls, hands)
        print(" ".join(map(str, bowls)), flush=True)
        if not any(bowls):
            break
        bowls = read_numbers()


if __name__ == "__main__":
    main()
