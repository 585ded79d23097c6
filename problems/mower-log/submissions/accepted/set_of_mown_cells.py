"""Follows the commands one by one, and keeps the mown cells in a set. O(hw + n)."""

# The directions are 0 = up, 1 = right, 2 = down and 3 = left.
# For each one, the table has the change of the row and of the column.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main() -> None:
    height, width = map(int, input().split())
    lawn = [input() for _ in range(height)]
    commands = input()

    # Find the mower. Here, rows and columns count from 0.
    for i in range(height):
        for j in range(width):
            if lawn[i][j] == "M":
                row = i
                column = j

    direction = 0
    # A set holds each cell only once. The first cell is mown too.
    mown = {(row, column)}
    for command in commands:
        if command == "R":
            direction = (direction + 1) % 4
        elif command == "L":
            # One left turn is the same as three right turns.
            direction = (direction + 3) % 4
        else:
            # Look at the next cell before moving.
            row_step, column_step = STEPS[direction]
            next_row = row + row_step
            next_column = column + column_step
            is_inside = 0 <= next_row < height and 0 <= next_column < width
            if is_inside and lawn[next_row][next_column] != "#":
                row = next_row
                column = next_column
                mown.add((row, column))
            else:
                # The wall or a rock is in the way, so turn right.
                direction = (direction + 1) % 4

    print(len(mown))
    # In the output, rows and columns count from 1.
    print(row + 1, column + 1)


if __name__ == "__main__":
    main()
