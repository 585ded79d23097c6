"""Wrong: the heap knows whether the voucher is used, but each island is settled only once."""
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
    states = 2 * (islands + 1)
    heap = [2]
    while heap:
        paid, state = divmod(heappop(heap), states)
        island, is_used = divmod(state, 2)
        if answers[island] != -1:
            continue
        answers[island] = paid
        for other, price, is_ferry in links[island]:
            if answers[other] == -1:
                heappush(heap, (paid + price) * states + 2 * other + is_used)
                if is_ferry and not is_used:
                    heappush(heap, paid * states + 2 * other + 1)
    print("\n".join(map(str, answers[2:])))


if __name__ == "__main__":
    main()
