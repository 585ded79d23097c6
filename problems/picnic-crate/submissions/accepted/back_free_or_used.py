"""Keeps the least crate weight for each total joy in two tables: with a free back, and with any back.

O(nV) for the total joy V.
"""


def main() -> None:
    count, capacity = map(int, input().split())
    things = [tuple(map(int, input().split())) for _ in range(count)]
    free_back = [0] + [capacity + 1] * sum(joy for _, joy in things)
    any_back = free_back[:]
    reached = 0
    for weight, joy in things:
        for before in range(reached, -1, -1):
            after = before + joy
            any_back[after] = min(any_back[after], min(any_back[before] + weight, free_back[before]))
            free_back[after] = min(free_back[after], free_back[before] + weight)
        reached += joy
    print(max(joy for joy, weight in enumerate(any_back) if weight <= capacity))


if __name__ == "__main__":
    main()
