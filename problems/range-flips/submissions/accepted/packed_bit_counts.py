"""A segment tree counts the ones of each bit, and a flip is two flips of suffixes. One word holds the counts of three
bits, so four passes over the operations cover all ten. A leaf is a block of 16 lamps, which keeps the tree small.
O(n + q log n) a pass."""
import sys

BITS = 10
BLOCK = 16
LANES = 3
LANE_BITS = 21
LANE = (1 << LANE_BITS) - 1
# SPREAD[x] has bit i of x in lane i.
SPREAD = [sum((x >> i & 1) << i * LANE_BITS for i in range(LANES)) for x in range(1 << LANES)]
EVERY_LANE = SPREAD[-1]


def flipped(counts: int, length: int, mask: int) -> int:
    """Return the counts of `length` lamps after a flip of the lanes that the mask fills."""
    return counts ^ (counts ^ (length * EVERY_LANE - counts)) & mask


class Tree:
    """A node holds the XOR of the flips that start in it, and its counts after those flips alone."""

    def __init__(self, n: int) -> None:
        self.size = 1 << (n // BLOCK).bit_length()
        self.lamps = [0] * (self.size * BLOCK)
        self.masks: list[int] = []
        self.counts: list[int] = []

    def fill(self, values: list[int], shift: int) -> None:
        """Start again, with three bits of each value. The lamps after the last are in no sum, so they may be lit."""
        lamps = self.lamps
        self.masks = [0] * (2 * self.size)
        self.counts = counts = [0] * (2 * self.size)
        for i, value in enumerate(values):
            lamps[i] = SPREAD[value >> shift & (1 << LANES) - 1]
            counts[self.size + i // BLOCK] += lamps[i]
        for node in range(self.size - 1, 0, -1):
            counts[node] = counts[2 * node] + counts[2 * node + 1]

    def flip_from(self, start: int, mask: int) -> None:
        lamps, counts, masks = self.lamps, self.counts, self.masks
        node = self.size + start // BLOCK
        for i in range(start, (start // BLOCK + 1) * BLOCK):
            lamp = lamps[i] ^ mask & EVERY_LANE
            counts[node] += lamp - lamps[i]
            lamps[i] = lamp
        masks[node] ^= mask
        length = BLOCK
        while node > 1:
            left = node & ~1
            node >>= 1
            counts[node] = counts[left] + flipped(counts[left + 1], length, masks[left])
            masks[node] ^= mask
            length *= 2

    def sum_before(self, end: int) -> int:
        node = self.size + end // BLOCK
        covered = end % BLOCK
        counts = 0
        for i in range(end - covered, end):
            counts += self.lamps[i]
        length = BLOCK
        while node > 1:
            if node & 1:
                counts = self.counts[node - 1] + flipped(counts, covered, self.masks[node - 1])
                covered += length
            node >>= 1
            length *= 2
        return (counts & LANE) + 2 * (counts >> LANE_BITS & LANE) + 4 * (counts >> 2 * LANE_BITS)


def parse(line: bytes, count: int) -> list[int]:
    """Return the numbers on a line. Splitting it would make millions of objects."""
    numbers = [0] * count
    place = 0
    for byte in line:
        if byte >= ord("0"):
            numbers[place] = 10 * numbers[place] + byte - ord("0")
        else:
            place += 1
    return numbers


def main() -> None:
    read = sys.stdin.buffer.readline
    n, q = map(int, read().split())
    values = parse(read(), n)
    # A reading is padded with a 0, so that every operation has four numbers.
    operations = parse(b"".join([line + b"0 " if line.startswith(b"2") else line for line in sys.stdin.buffer]), 4 * q)
    sums = [0] * q
    tree = Tree(n)
    for shift in range(0, BITS, LANES):
        tree.fill(values, shift)
        for i in range(q):
            start, end = operations[4 * i + 1] - 1, operations[4 * i + 2]
            if operations[4 * i] == 2:
                sums[i] += tree.sum_before(end) - tree.sum_before(start) << shift
            elif mask := SPREAD[operations[4 * i + 3] >> shift & (1 << LANES) - 1] * LANE:
                tree.flip_from(start, mask)
                tree.flip_from(end, mask)
    print("\n".join([str(sums[i]) for i in range(q) if operations[4 * i] == 2]))


if __name__ == "__main__":
    main()
