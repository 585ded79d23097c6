"""A segment tree counts the ones of each bit, and a flip is two flips of suffixes. One word holds the counts of three
bits, so four passes over the operations cover all ten. O(n + q log n) a pass."""
import sys

BITS = 10
LANES = 3
LANE_BITS = 20
LANE = (1 << LANE_BITS) - 1
# SPREAD[x] has bit i of x in lane i.
SPREAD = [sum((x >> i & 1) << i * LANE_BITS for i in range(LANES)) for x in range(1 << LANES)]
EVERY_LANE = SPREAD[-1]


def flipped(counts: int, length: int, mask: int) -> int:
    """Return the counts of `length` lamps after a flip of the lanes that the mask fills."""
    return counts ^ (counts ^ (length * EVERY_LANE - counts)) & mask


class Tree:
    """A node holds the XOR of the flips that start in it, and its counts after those flips alone."""

    def __init__(self, values: list[int], shift: int) -> None:
        self.size = 1 << len(values).bit_length()
        self.masks = [0] * (2 * self.size)
        self.counts = counts = [0] * (2 * self.size)
        for i, value in enumerate(values):
            counts[self.size + i] = SPREAD[value >> shift & (1 << LANES) - 1]
        for node in range(self.size - 1, 0, -1):
            counts[node] = counts[2 * node] + counts[2 * node + 1]

    def flip_from(self, start: int, mask: int) -> None:
        counts, masks = self.counts, self.masks
        node = self.size + start
        counts[node] = flipped(counts[node], 1, mask)
        masks[node] ^= mask
        length = 1
        while node > 1:
            left = node & ~1
            node >>= 1
            counts[node] = counts[left] + flipped(counts[left + 1], length, masks[left])
            masks[node] ^= mask
            length *= 2

    def sum_before(self, end: int) -> int:
        node = self.size + end
        counts = covered = 0
        length = 1
        while node > 1:
            if node & 1:
                counts = self.counts[node - 1] + flipped(counts, covered, self.masks[node - 1])
                covered += length
            node >>= 1
            length *= 2
        return (counts & LANE) + 2 * (counts >> LANE_BITS & LANE) + 4 * (counts >> 2 * LANE_BITS)


def main() -> None:
    read = sys.stdin.buffer.readline
    _, q = map(int, read().split())
    values = [int(token) for token in read().split()]
    operations = [[int(token) for token in read().split()] for _ in range(q)]
    sums = [0] * q
    for shift in range(0, BITS, LANES):
        tree = Tree(values, shift)
        for i, operation in enumerate(operations):
            start, end = operation[1] - 1, operation[2]
            if operation[0] == 2:
                sums[i] += tree.sum_before(end) - tree.sum_before(start) << shift
            elif mask := SPREAD[operation[3] >> shift & (1 << LANES) - 1] * LANE:
                tree.flip_from(start, mask)
                tree.flip_from(end, mask)
    print("\n".join(str(total) for total, operation in zip(sums, operations) if operation[0] == 2))


if __name__ == "__main__":
    main()
