"""Labels each cable with the XOR of random numbers for the cycles through it. Two cables with equal labels are a cut.

That cut separates the centres if exactly one of the two is on a fixed path between them. O(m) expected.
"""
import random
import sys
from collections import Counter


def search(stations: int, ends: list[int]) -> tuple[list[int], list[int]]:
    """Returns the stations in breadth-first order from 1, and for each the place in `ends` that names its parent."""
    latest = [-1] * (stations + 1)
    earlier = [-1] * len(ends)
    for place, station in enumerate(ends):
        earlier[place] = latest[station]
        latest[station] = place
    order = [1]
    parent_place = [-1] * (stations + 1)
    for station in order:
        place = latest[station]
        while place >= 0:
            neighbour = ends[place ^ 1]
            if neighbour != 1 and parent_place[neighbour] < 0:
                parent_place[neighbour] = place
                order.append(neighbour)
            place = earlier[place]
    return order, parent_place


def main() -> None:
    stations, cables = map(int, sys.stdin.buffer.readline().split())
    ends = [int(token) for token in sys.stdin.buffer.read().split()]
    order, parent_place = search(stations, ends)
    labels = [random.getrandbits(31) << 31 | random.getrandbits(31) for _ in range(cables)]
    for station in order[1:]:
        labels[parent_place[station] // 2] = 0
    below = [0] * (stations + 1)
    for place, station in enumerate(ends):
        below[station] ^= labels[place // 2]
    for station in reversed(order[1:]):
        labels[parent_place[station] // 2] = below[station]
        below[ends[parent_place[station]]] ^= below[station]

    on_path: Counter[int] = Counter()
    station = 2
    while station != 1:
        on_path[below[station]] += 1
        station = ends[parent_place[station]]
    bridges = on_path.pop(0, 0)
    everywhere = Counter(labels)
    pairs = sum(count * (everywhere[label] - count) for label, count in on_path.items())
    print(pairs + bridges * (cables - bridges) + bridges * (bridges - 1) // 2)


if __name__ == "__main__":
    main()
