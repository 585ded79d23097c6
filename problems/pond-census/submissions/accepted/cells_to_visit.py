"""Visits each pond with a list of cells to visit. Each cell remembers the last pond that counted it. O(rc)."""


def main() -> None:
    rows, columns = map(int, input().split())
    grid = [input() for _ in range(rows)]

    # The ponds have the numbers 1, 2, 3 and so on. A 0 means "not seen yet".
    last_pond = [[0] * columns for _ in range(rows)]

    def measure_pond(first_row: int, first_column: int, number: int) -> tuple[int, int]:
        """Returns the area and the shore of the pond that has this cell."""
        area = 0
        shore = 0
        last_pond[first_row][first_column] = number
        to_visit = [(first_row, first_column)]
        while len(to_visit) > 0:
            row, column = to_visit.pop()
            area += 1
            # Look at the four neighbours.
            for r, c in [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]:
                is_inside = 0 <= r < rows and 0 <= c < columns
                # The mark stops this pond from counting a cell twice.
                if is_inside and last_pond[r][c] != number:
                    last_pond[r][c] = number
                    if grid[r][c] == "W":
                        to_visit.append((r, c))
                    else:
                        shore += 1
        return area, shore

    ponds: list[tuple[int, int]] = []
    for row in range(rows):
        for column in range(columns):
            # Water that we have not seen yet is a new pond.
            if grid[row][column] == "W" and last_pond[row][column] == 0:
                number = len(ponds) + 1
                ponds.append(measure_pond(row, column, number))

    print(len(ponds))
    for area, shore in ponds:
        print(area, shore)


if __name__ == "__main__":
    main()
