// Grids of several shapes, as rows of characters: '.' is an open cell and '#' is a wall. Rows and columns count from 0,
// and two cells are neighbours if they share a side. Each function takes O(rows * columns).
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "generators/errors.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

using Grid = std::vector<std::string>;

struct GridCell {
    std::size_t row = 0;
    std::size_t column = 0;

    bool operator==(const GridCell&) const = default;
};

enum class GridShape {
    open,          ///< No walls
    random,        ///< Each cell is a wall with probability 1/2
    checkerboard,  ///< No two open cells are neighbours, so there are as many regions as possible
    rings,         ///< Open rings and rings of wall in turn, from the border inwards
    snake,         ///< One corridor that runs along every second row
    spiral,        ///< One corridor that winds clockwise to the centre
    maze,          ///< Winding corridors, with exactly one route between any two open cells
};

/// Parses the name of a shape, for a generator that takes it as an argument.
inline GridShape grid_shape(std::string_view name) {
    constexpr std::string_view names[] = {"open", "random", "checkerboard", "rings", "snake", "spiral", "maze"};
    const auto* const found = std::ranges::find(names, name);
    ensure(found != std::end(names), quote(name), " is not a grid shape; use one of ", quote_all(names));
    return static_cast<GridShape>(found - std::begin(names));
}

namespace detail {

inline Grid filled_grid(std::size_t rows, std::size_t columns, char symbol) {
    ensure(rows > 0 && columns > 0, "a grid needs at least one row and one column");
    ensure_count(rows);
    ensure_count(columns);
    ensure_count(rows * columns);
    return Grid(rows, std::string(columns, symbol));
}

/// Clockwise from the right. A step off the top or the left wraps round to a huge index, which is outside any grid.
inline std::array<GridCell, 4> cells_around(GridCell cell) {
    const auto [row, column] = cell;
    return {{{row, column + 1}, {row + 1, column}, {row, column - 1}, {row - 1, column}}};
}

inline bool cell_holds(const Grid& grid, GridCell cell, char symbol) {
    return cell.row < grid.size() && cell.column < grid[cell.row].size() && grid[cell.row][cell.column] == symbol;
}

/// Whether the cell is a wall with exactly one open neighbour, so that opening it extends a corridor and joins no two.
inline bool extends_corridor(const Grid& grid, GridCell cell) {
    const auto is_open = [&](GridCell other) { return cell_holds(grid, other, '.'); };
    return cell_holds(grid, cell, '#') && std::ranges::count_if(cells_around(cell), is_open) == 1;
}

/// Digs from the top left corner in random directions, and steps back from each dead end.
inline void dig_maze(Random& random, Grid& grid) {
    grid[0][0] = '.';
    std::vector<GridCell> trail(1);
    std::vector<GridCell> choices;
    while (!trail.empty()) {
        choices.clear();
        for (const GridCell next : cells_around(trail.back())) {
            if (extends_corridor(grid, next)) choices.push_back(next);
        }
        if (choices.empty()) {
            trail.pop_back();
            continue;
        }
        trail.push_back(random.pick(choices));
        grid[trail.back().row][trail.back().column] = '.';
    }
}

}  // namespace detail

/// The open cells of a snake or a spiral, in order from the top left corner. Only consecutive cells are neighbours.
inline std::vector<GridCell> corridor_cells(std::size_t rows, std::size_t columns, GridShape shape) {
    ensure(shape == GridShape::snake || shape == GridShape::spiral, "only a snake or a spiral is one corridor");
    Grid grid = detail::filled_grid(rows, columns, '#');
    std::vector<GridCell> cells(1);
    std::size_t direction = 0;
    while (true) {
        grid[cells.back().row][cells.back().column] = '.';
        const auto around = detail::cells_around(cells.back());
        // A spiral goes straight on if it can, and a snake goes sideways if it can.
        const std::array<std::size_t, 3> preferred =
            shape == GridShape::spiral ? std::array{direction, (direction + 1) % 4, (direction + 3) % 4}
                                       : std::array<std::size_t, 3>{0, 2, 1};
        const auto chosen = std::ranges::find_if(
            preferred, [&](std::size_t candidate) { return detail::extends_corridor(grid, around[candidate]); });
        if (chosen == preferred.end()) return cells;
        direction = *chosen;
        cells.push_back(around[direction]);
    }
}

/// Changes each cell that holds `from` into `to`, with a probability of `percent` in 100.
inline void sprinkle(Random& random, Grid& grid, char from, char to, std::size_t percent) {
    for (std::string& row : grid) {
        for (char& symbol : row) {
            if (symbol == from && random.chance(percent, 100)) symbol = to;
        }
    }
}

inline Grid shaped_grid(Random& random, std::size_t rows, std::size_t columns, GridShape shape) {
    Grid grid = detail::filled_grid(rows, columns, '#');
    const auto open_where = [&](const auto& is_open) {
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < columns; ++column) {
                if (is_open(row, column)) grid[row][column] = '.';
            }
        }
    };
    switch (shape) {
        case GridShape::open: open_where([](std::size_t, std::size_t) { return true; }); break;
        case GridShape::random: open_where([&](std::size_t, std::size_t) { return !random.chance(1, 2); }); break;
        case GridShape::checkerboard:
            open_where([](std::size_t row, std::size_t column) { return (row + column) % 2 == 0; });
            break;
        case GridShape::rings:
            open_where([&](std::size_t row, std::size_t column) {
                return std::min({row, column, rows - 1 - row, columns - 1 - column}) % 2 == 0;
            });
            break;
        case GridShape::snake:
        case GridShape::spiral:
            for (const GridCell cell : corridor_cells(rows, columns, shape)) grid[cell.row][cell.column] = '.';
            break;
        case GridShape::maze: detail::dig_maze(random, grid); break;
    }
    return grid;
}

/// The cells that hold `symbol`, in reading order.
inline std::vector<GridCell> cells_with(const Grid& grid, char symbol) {
    std::vector<GridCell> cells;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            if (grid[row][column] == symbol) cells.push_back({row, column});
        }
    }
    return cells;
}

/// Writes a line with the numbers of rows and columns, and then the rows.
inline void write_grid(Writer& out, const Grid& grid) {
    ensure(!grid.empty(), "cannot write a grid with no rows");
    out.line(grid.size(), grid.front().size());
    for (const std::string& row : grid) out.line(row);
}

}  // namespace xorjudge::setter
