"""One run of Dijkstra's algorithm finds the prices without the voucher. A second starts from the far end of every
ferry, at the price of its near end. O(n + m log m)."""
import sys
from heapq import heapify, heappop, heappush

UNREACHED = 10**18
# A price and an island are packed into one integer, since a heap of tuples is much slower.
ISLAND_BITS = 20
ISLAND_MASK = (1 << ISLAND_BITS) - 1


def improve(best: list[int], links: list[list[int]], sources: list[int]) -> None:
    heap = [best[island] << ISLAND_BITS | island for island in sources]
    heapify(heap)
    while heap:
        entry = heappop(heap)
        paid = entry >> ISLAND_BITS
        island = entry & ISLAND_MASK
        if paid > best[island]:
            continue
        for link in links[island]:
            total = paid + (link >> ISLAND_BITS)
            other = link & ISLAND_MASK
            if total < best[other]:
                best[other] = total
                heappush(heap, total << ISLAND_BITS | other)


def main() -> None:
    read = sys.stdin.buffer.readline
    islands, link_count = map(int, read().split())
    links: list[list[int]] = [[] for _ in range(islands + 1)]
    ferries = []
    for _ in range(link_count):
        first, second, price, is_ferry = map(int, read().split())
        links[first].append(price << ISLAND_BITS | second)
        links[second].append(price << ISLAND_BITS | first)
        if is_ferry:
            ferries.append((first, second))

    full = [UNREACHED] * (islands + 1)
    full[1] = 0
    improve(full, links, [1])
    best = full[:]
    for first, second in ferries:
        best[first] = min(best[first], full[second])
        best[second] = min(best[second], full[first])
    improve(best, links, [island for island, price in enumerate(best) if price < full[island]])
    print("\n".join(str(price if price < UNREACHED else -1) for price in best[2:]))


if __name__ == "__main__":
    main()
