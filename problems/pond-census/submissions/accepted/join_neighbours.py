"""Joins neighbouring water cells in disjoint sets, each led by its first cell. Then every land cell adds 1 to each
different pond around it. O(rc log(rc))."""


def leader(parent: list[int], cell: int) -> int:
    while parent[cell] != cell:
        parent[cell] = parent[parent[cell]]
        cell = parent[cell]
    return cell


def main() -> None:
    rows, columns = map(int, input().split())
    width = columns + 1
    cells = " " * width + "".join(input() + " " for _ in range(rows)) + " " * width
    parent = list(range(len(cells)))
    for cell, symbol in enumerate(cells):
        for other in (cell - 1, cell - width):
            if symbol == "~" and cells[other] == "~":
                first = leader(parent, cell)
                second = leader(parent, other)
                parent[max(first, second)] = min(first, second)

    area = [0] * len(cells)
    shore = [0] * len(cells)
    for cell, symbol in enumerate(cells):
        if symbol == "~":
            area[leader(parent, cell)] += 1
        elif symbol == ".":
            around = (cell - width, cell - 1, cell + 1, cell + width)
            for pond in {leader(parent, other) for other in around if cells[other] == "~"}:
                shore[pond] += 1
    lines = [f"{size} {shore[pond]}" for pond, size in enumerate(area) if size > 0]
    print("\n".join([str(len(lines))] + lines))


if __name__ == "__main__":
    main()
