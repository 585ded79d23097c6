#include "generators/tree_check.hpp"

#include <set>
#include <string>
#include <vector>

#include "generators/trees.hpp"
#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

Finished validate_listed_tree(const std::string& text, bool weighted = false) {
    const auto body = [&](Validator& in) {
        const auto vertices = in.integer<std::size_t>("n", 1, 100'000);
        in.newline();
        if (!weighted) return validate_tree(in, vertices);
        validate_tree(in, vertices, [&] { in.integer("w", 0, 9); });
    };
    return run_on(text, [&](const Streams& streams) { return run_validator(body, streams); });
}

bool passes_the_tree_check(const std::vector<Edge>& edges) {
    Writer out;
    write_tree(out, edges);
    return validate_listed_tree(std::string(out.pending())).exit_code == exit_accepted;
}

bool floods_every_vertex(const std::vector<Edge>& edges) {
    std::set<std::size_t> reached{0};
    for (std::size_t round = 0; round < edges.size(); ++round) {
        for (const auto& [from, to] : edges) {
            if (reached.contains(from) || reached.contains(to)) reached.insert({from, to});
        }
    }
    return reached.size() == edges.size() + 1;
}

TEST(TreeCheck, AcceptsExactlyTheEdgesThatConnectEverything) {
    Random random(1);
    for (std::size_t round = 0; round < 300; ++round) {
        std::vector<Edge> edges(round % 6);
        for (Edge& edge : edges) {
            edge.from = random.index(edges.size() + 1);
            edge.to = random.index(edges.size() + 1);
        }
        ASSERT_EQ(passes_the_tree_check(edges), floods_every_vertex(edges)) << "round " << round;
    }
}

TEST(TreeCheck, AcceptsLargeTreesOfTheShapesThatMakeLongChainsOfLeaders) {
    Random random(2);
    for (const TreeShape shape : {TreeShape::path, TreeShape::star}) {
        EXPECT_TRUE(passes_the_tree_check(rooted_tree(random, 50'000, shape)));
    }
}

TEST(TreeCheck, PointsAtTheEdgeThatClosesACycle) {
    EXPECT_EQ(validate_listed_tree("5\n1 2\n2 3\n3 1\n4 5\n").errors, "line 4, column 3: this edge closes a cycle\n");
}

TEST(TreeCheck, RefusesVerticesOutOfRangeAndTheWrongNumberOfEdges) {
    for (const char* text : {"2\n0 1\n", "2\n1 3\n", "3\n1 2\n", "2\n1 2\n2 1\n"}) {
        EXPECT_EQ(validate_listed_tree(text).exit_code, exit_rejected) << text;
    }
}

TEST(TreeCheck, LeavesTheRestOfEachLineToItsCaller) {
    EXPECT_EQ(validate_listed_tree("3\n1 2 9\n3 2 0\n", true).exit_code, exit_accepted);
    EXPECT_EQ(validate_listed_tree("3\n1 2 9\n3 2\n", true).exit_code, exit_rejected);
    EXPECT_EQ(validate_listed_tree("2\n1 2 9\n").exit_code, exit_rejected);
}

TEST(ScrambledTree, RenamesOnlyTheVerticesThatAreNotKept) {
    Random random(3);
    expect_uniform(3, [&] {
        std::vector<Edge> edges{{1, 2}};
        scramble(random, 5, edges, 2);
        return std::set{edges[0].from, edges[0].to};
    });
    std::vector<Edge> none;
    EXPECT_EQ(fault_of([&] { scramble(random, 1, none, 2); }), "cannot keep 2 of 1 names");
}

}  // namespace
}  // namespace xorjudge::setter::test
