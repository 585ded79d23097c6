"""Wrong: counts all pairs that split the network, even if the two centres stay together."""
import random
import sys


def main() -> None:
    stations, cables, *ends = map(int, sys.stdin.buffer.read().split())
    links: list[list[int]] = [[] for _ in range(stations + 1)]
    for place, station in enumerate(ends):
        links[station].append(place ^ 1)
    arrival = [-1] * (stations + 1)
    order = [1]
    for station in order:
        for place in links[station]:
            if ends[place] != 1 and arrival[ends[place]] < 0:
                arrival[ends[place]] = place // 2
                order.append(ends[place])
    labels = [int(random.random() * (1 << 53)) for _ in range(cables)]
    for station in reversed(order[1:]):
        total = 0
        for place in links[station]:
            total ^= labels[place // 2]
        labels[arrival[station]] ^= total
    bridges = labels.count(0)
    pairs = bridges * (cables - bridges)
    seen: dict[int, int] = {}
    for label in labels:
        pairs += seen.setdefault(label, 0)
        seen[label] += 1
    print(pairs)


if __name__ == "__main__":
    main()
