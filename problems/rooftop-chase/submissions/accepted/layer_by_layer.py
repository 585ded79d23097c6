"""Works backwards one length at a time, so the layers are losses and wins in turn. One table holds a decided position's
length, or minus the number of moves that an undecided position has left. O(n^2 + nm + q)."""
import sys
from array import array

# A position is (the roof of the waiting cat << SHIFT) + the roof of the cat to move.
SHIFT = 11
MASK = (1 << SHIFT) - 1


def solve(sources: list[list[int]], degrees: list[int]) -> "array[int]":
    roofs = len(degrees)
    row = array("i", [-degree for degree in degrees] + [0] * (MASK + 1 - roofs))
    table = row * roofs
    layer = [(other << SHIFT) + mover for mover in range(roofs) if degrees[mover] == 0 for other in range(roofs)]
    layer += [(roof << SHIFT) + roof for roof in range(roofs) if degrees[roof] > 0]
    for position in layer:
        table[position] = 0

    length = 0
    while layer:
        length += 1
        winning = length % 2 == 1
        next_layer = []
        for position in layer:
            base = (position & MASK) << SHIFT
            for source in sources[position >> SHIFT]:
                entry = table[base + source]
                if entry >= 0:
                    continue
                if winning or entry == -1:
                    table[base + source] = length
                    next_layer.append(base + source)
                else:
                    table[base + source] = entry + 1
        layer = next_layer
    return table


def main() -> None:
    numbers = map(int, sys.stdin.buffer.read().split())
    roofs = next(numbers)
    sources: list[list[int]] = [[] for _ in range(roofs)]
    degrees = [0] * roofs
    for _ in range(next(numbers)):
        source = next(numbers) - 1
        sources[next(numbers) - 1].append(source)
        degrees[source] += 1
    table = solve(sources, degrees)
    for _ in range(next(numbers)):
        first = next(numbers) - 1
        second = next(numbers) - 1
        length = table[(second << SHIFT) + first]
        print("Draw" if length < 0 else f"{'First' if length % 2 else 'Second'} {length}")


if __name__ == "__main__":
    main()
