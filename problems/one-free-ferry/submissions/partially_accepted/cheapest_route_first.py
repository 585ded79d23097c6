"""Right only for a tree (subtask 2): finds the cheapest route at full price, and makes its most expensive ferry free.
O(n + m log m)."""
import sys
from heapq import heappop, heappush


def main() -> None:
    read = sys.stdin.buffer.readline
    islands, link_count = map(int, read().split())
    links: list[list[tuple[int, int, int]]] = [[] for _ in range(islands + 1)]
    for _ in range(link_count):
        first, second, price, is_ferry = map(int, read().split())
        links[first].append((second, price, is_ferry))
        links[second].append((first, price, is_ferry))
    answers = [-1] * (islands + 1)
    best = [10**18] * (islands + 1)
    largest_saving = [0] * (islands + 1)
    heap = [1]
    while heap:
        paid, island = divmod(heappop(heap), islands + 1)
        if answers[island] != -1:
            continue
        answers[island] = paid - largest_saving[island]
        for other, price, is_ferry in links[island]:
            if answers[other] == -1 and paid + price < best[other]:
                best[other] = paid + price
                largest_saving[other] = max(largest_saving[island], price * is_ferry)
                heappush(heap, best[other] * (islands + 1) + other)
    print("\n".join(map(str, answers[2:])))


if __name__ == "__main__":
    main()
