"""The presses in the first row force all others, and what stays lit in the last row is linear in them.
Solve those w equations by elimination, with rows as integers. O(hw + w^2) operations on w-bit integers."""
import sys
from typing import Optional


def chase(first: int, lamps: list[int], width: int) -> list[int]:
    """Return the presses in each row, and then the lamps that they leave lit in the last row."""
    mask = (1 << width) - 1
    presses = [first]
    above = 0
    for lit in lamps:
        row = presses[-1]
        presses.append(lit ^ above ^ row ^ row >> 1 ^ row << 1 & mask)
        above = row
    return presses


def effects(height: int, width: int) -> list[int]:
    """Return, for each press in the first row of a dark grid, the lamps that chasing leaves lit in the last row.
    Press i lights lamp j exactly when press j lights lamp i, so one chase of all the presses together finds them."""
    above = [0] * width
    row = [1 << column for column in range(width)]
    for _ in range(height):
        padded = [0] + row + [0]
        above, row = row, [above[i] ^ padded[i] ^ padded[i + 1] ^ padded[i + 2] for i in range(width)]
    return row


def first_row(lamps: list[int], width: int) -> Optional[int]:
    """Return presses for the first row after which chasing leaves nothing lit, if there are any."""
    # A vector is an effect on the last row, followed by `width` bits for the presses that have that effect.
    basis: dict[int, int] = {}

    def reduced(vector: int) -> int:
        while vector.bit_length() in basis:
            vector ^= basis[vector.bit_length()]
        return vector

    for column, effect in enumerate(effects(len(lamps), width)):
        vector = reduced(effect << width | 1 << column)
        if vector >> width:
            basis[vector.bit_length()] = vector
    rest = reduced(chase(0, lamps, width)[-1] << width)
    return None if rest >> width else rest


def main() -> None:
    tokens = sys.stdin.read().split()
    width = int(tokens[1])
    lamps = [int(row, 2) for row in tokens[2:]]
    first = first_row(lamps, width)
    if first is None:
        print("NO")
        return
    print("YES")
    print("\n".join(format(row, "b").zfill(width) for row in chase(first, lamps, width)[:-1]))


if __name__ == "__main__":
    main()
