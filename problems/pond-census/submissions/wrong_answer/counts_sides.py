"""Wrong: counts a land cell once for each side on which it touches the pond."""


def main() -> None:
    rows, columns = map(int, input().split())
    grid = [list(input()) for _ in range(rows)]
    ponds = []
    for first_row in range(rows):
        for first_column in range(columns):
            if grid[first_row][first_column] != "~":
                continue
            grid[first_row][first_column] = "x"
            pond = [(first_row, first_column)]
            shore = 0
            for row, column in pond:
                for y, x in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
                    if 0 <= y < rows and 0 <= x < columns:
                        shore += grid[y][x] == "."
                        if grid[y][x] == "~":
                            grid[y][x] = "x"
                            pond.append((y, x))
            ponds.append((len(pond), shore))
    print(len(ponds))
    for area, shore in ponds:
        print(area, shore)


if __name__ == "__main__":
    main()
