"""Tabulate the Grundy number of every jar size; the first player wins when those of the jars do not XOR to 0.
O(k max a + the sum of n)."""
import sys


def grundy_numbers(scoops: list[int], largest: int) -> list[int]:
    """The scoops must be sorted."""
    grundy = [0] * (largest + 1)
    reached_from = [-1] * (len(scoops) + 1)  # The last size with a move to each Grundy number.
    for size in range(largest + 1):
        for scoop in scoops:
            if scoop > size:
                break
            reached_from[grundy[size - scoop]] = size
        missing = 0
        while reached_from[missing] == size:
            missing += 1
        grundy[size] = missing
    return grundy


def main() -> None:
    lines = sys.stdin.buffer.read().splitlines()
    scoops = sorted(map(int, lines[1].split()))
    games = [[int(token) for token in line.split()] for line in lines[4::2]]
    grundy = grundy_numbers(scoops, max(max(jars) for jars in games))
    winners = []
    for jars in games:
        total = 0
        for jar in jars:
            total ^= grundy[jar]
        winners.append("First" if total else "Second")
    print("\n".join(winners))


if __name__ == "__main__":
    main()
