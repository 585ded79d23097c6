#include "generators/grids.hpp"

#include <algorithm>
#include <vector>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

bool grid_cells_share_a_side(GridCell first, GridCell second) {
    const auto gap = [](std::size_t left, std::size_t right) { return std::max(left, right) - std::min(left, right); };
    return gap(first.row, second.row) + gap(first.column, second.column) == 1;
}

TEST(Grids, RegularShapesLookAsTheyAreDescribed) {
    Random random(1);
    const auto drawn = [&](const char* name) { return shaped_grid(random, 5, 6, grid_shape(name)); };
    EXPECT_EQ(drawn("open"), Grid(5, "......"));
    EXPECT_EQ(drawn("checkerboard"), (Grid{".#.#.#", "#.#.#.", ".#.#.#", "#.#.#.", ".#.#.#"}));
    EXPECT_EQ(drawn("rings"), (Grid{"......", ".####.", ".#..#.", ".####.", "......"}));
    EXPECT_EQ(drawn("snake"), (Grid{"......", "#####.", "......", ".#####", "......"}));
    EXPECT_EQ(drawn("spiral"), (Grid{"......", "#####.", "....#.", ".####.", "......"}));
}

TEST(Grids, ACorridorNeverTouchesItselfAndCoversHalfOfTheGrid) {
    for (const GridShape shape : {GridShape::snake, GridShape::spiral}) {
        for (std::size_t rows = 1; rows <= 9; ++rows) {
            for (std::size_t columns = 1; columns <= 9; ++columns) {
                const auto cells = corridor_cells(rows, columns, shape);
                ASSERT_GE(2 * cells.size(), rows * columns);
                for (std::size_t later = 0; later < cells.size(); ++later) {
                    for (std::size_t earlier = 0; earlier < later; ++earlier) {
                        ASSERT_NE(cells[earlier], cells[later]);
                        ASSERT_EQ(grid_cells_share_a_side(cells[earlier], cells[later]), earlier + 1 == later);
                    }
                }
            }
        }
    }
}

TEST(Grids, TheOpenCellsOfAMazeFormATree) {
    Random random(2);
    for (std::size_t rows = 1; rows <= 9; ++rows) {
        for (std::size_t columns = 1; columns <= 9; ++columns) {
            const auto cells = cells_with(shaped_grid(random, rows, columns, GridShape::maze), '.');
            std::vector<GridCell> reached{cells.front()};
            std::size_t neighbours = 0;
            for (std::size_t next = 0; next < reached.size(); ++next) {
                for (const GridCell cell : cells) {
                    if (!grid_cells_share_a_side(reached[next], cell)) continue;
                    ++neighbours;
                    if (std::ranges::count(reached, cell) == 0) reached.push_back(cell);
                }
            }
            ASSERT_GE(2 * cells.size(), rows * columns);
            ASSERT_EQ(reached.size(), cells.size());
            ASSERT_EQ(neighbours, 2 * (cells.size() - 1));
        }
    }
}

TEST(Grids, EveryRandomGridIsEquallyLikely) {
    Random random(3);
    expect_uniform(16, [&] { return shaped_grid(random, 2, 2, GridShape::random); });
}

TEST(Grids, SprinklingChangesItsShareOfOneSymbol) {
    Random random(4);
    Grid grid = shaped_grid(random, 100, 100, GridShape::checkerboard);
    sprinkle(random, grid, '#', 'x', 20);
    EXPECT_EQ(cells_with(grid, '.').size(), 5000U);
    EXPECT_NEAR(static_cast<double>(cells_with(grid, 'x').size()), 1000, 150);
}

TEST(Grids, AreWrittenAfterTheirSize) {
    Writer out;
    write_grid(out, {"..#", "#.."});
    EXPECT_EQ(out.pending(), "2 3\n..#\n#..\n");
}

TEST(Grids, RefuseImpossibleRequests) {
    using ::testing::HasSubstr;
    Random random(5);
    Writer out;
    EXPECT_THAT(fault_of([] { grid_shape("round"); }), HasSubstr("is not a grid shape"));
    EXPECT_THAT(fault_of([&] { shaped_grid(random, 0, 3, GridShape::open); }), HasSubstr("at least one row"));
    EXPECT_THAT(fault_of([&] { shaped_grid(random, 99999, 99999, GridShape::open); }), HasSubstr("too large"));
    EXPECT_THAT(fault_of([] { corridor_cells(3, 3, GridShape::maze); }), HasSubstr("a snake or a spiral"));
    EXPECT_THAT(fault_of([&] { write_grid(out, {}); }), HasSubstr("no rows"));
}

}  // namespace
}  // namespace xorjudge::setter::test
