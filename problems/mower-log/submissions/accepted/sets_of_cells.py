"""Follows the log with a set of grass cells and a set of mown cells. A turn rotates the step vector. O(hw + n)."""


def main() -> None:
    height, _ = map(int, input().split())
    cells = {(row, column): cell for row in range(1, height + 1) for column, cell in enumerate(input(), 1)}
    grass = {place for place, cell in cells.items() if cell != "#"}
    row, column = next(place for place, cell in cells.items() if cell == "M")
    mown = {(row, column)}
    down, right = -1, 0
    for command in input():
        if command == "F" and (row + down, column + right) in grass:
            row += down
            column += right
            mown.add((row, column))
        elif command == "L":
            down, right = -right, down
        else:
            down, right = right, -down
    print(len(mown))
    print(row, column)


if __name__ == "__main__":
    main()
