"""Wrong: uses the same search for you and for the smoke, so a grille stops the smoke too."""
from collections import deque


def times(plan: list[str], source: str) -> list[list[int]]:
    rows = len(plan)
    columns = len(plan[0])
    time = [[-1] * columns for _ in range(rows)]
    queue = deque((row, column) for row in range(rows) for column in range(columns) if plan[row][column] == source)
    for row, column in queue:
        time[row][column] = 0
    while queue:
        row, column = queue.popleft()
        for y, x in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
            if 0 <= y < rows and 0 <= x < columns and time[y][x] == -1 and plan[y][x] not in "#=":
                time[y][x] = time[row][column] + 1
                queue.append((y, x))
    return time


def main() -> None:
    rows, columns = map(int, input().split())
    plan = [input() for _ in range(rows)]
    smoke = times(plan, "S")
    you = times(plan, "Y")
    for row in range(rows):
        for column in range(columns):
            if plan[row][column] == "E":
                is_safe = smoke[row][column] == -1 or you[row][column] < smoke[row][column]
                print(you[row][column] if is_safe else -1)


if __name__ == "__main__":
    main()
