"""Joins groups by size from the highest road down, and never shortens a path, so each link remembers its join. A
question climbs the older link until the two villages meet. O(m log m + q log n)."""
import sys


class Joins:
    def __init__(self, villages: int) -> None:
        self.parent = list(range(villages + 1))
        self.size = [1] * (villages + 1)
        # For the link from each village to its parent: the road's height, and the villages that get a warning.
        self.height = [0] * (villages + 1)
        self.warned = [0] * (villages + 1)

    def root(self, village: int) -> int:
        while self.parent[village] != village:
            village = self.parent[village]
        return village

    def add_roads(self, height: int, roads: list[tuple[int, int]]) -> None:
        linked = []
        for first, second in roads:
            small, large = self.root(first), self.root(second)
            if small == large:
                continue
            if self.size[small] > self.size[large]:
                small, large = large, small
            self.parent[small] = large
            self.size[large] += self.size[small]
            self.height[small] = height
            linked.append(small)
        for village in linked:
            self.warned[village] = self.size[self.root(village)]

    def answer(self, first: int, second: int) -> str:
        last = first
        while first != second:
            if self.height[first] < self.height[second]:
                first, second = second, first
            last = first
            first = self.parent[first]
        return f"{self.height[last]} {self.warned[last]}"


def main() -> None:
    read = sys.stdin.buffer.readline
    villages, road_count, questions = map(int, read().split())
    # The keys stay as bytes, because integer keys can be chosen to collide.
    roads: dict[bytes, list[tuple[int, int]]] = {}
    for _ in range(road_count):
        first, second, height = read().split()
        roads.setdefault(height, []).append((int(first), int(second)))
    joins = Joins(villages)
    for level in sorted(map(int, roads), reverse=True):
        joins.add_roads(level, roads[b"%d" % level])
    lines = []
    for _ in range(questions):
        first, second = read().split()
        lines.append(joins.answer(int(first), int(second)))
    print("\n".join(lines))


if __name__ == "__main__":
    main()
