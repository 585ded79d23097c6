"""Two separate breadth-first searches. Smoke that catches you on the way also follows you to the exit, so it is enough
to compare the two times there. O(rc)."""
from collections import deque

NEVER = 10**9


def times(plan: str, width: int, source: str, obstacles: str) -> list[int]:
    time = [NEVER] * len(plan)
    queue = deque(cell for cell, symbol in enumerate(plan) if symbol == source)
    for cell in queue:
        time[cell] = 0
    while queue:
        cell = queue.popleft()
        for other in (cell - width, cell - 1, cell + 1, cell + width):
            if time[other] == NEVER and plan[other] not in obstacles:
                time[other] = time[cell] + 1
                queue.append(other)
    return time


def main() -> None:
    rows, columns = map(int, input().split())
    width = columns + 1
    plan = "#" * width + "".join(input() + "#" for _ in range(rows)) + "#" * width
    smoke = times(plan, width, "S", "#")
    you = times(plan, width, "Y", "#=")
    exits = [cell for cell, symbol in enumerate(plan) if symbol == "E"]
    print("\n".join(str(you[cell] if you[cell] < smoke[cell] else -1) for cell in exits))


if __name__ == "__main__":
    main()
