#include "practice/next_problem.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace xorjudge::testing {
namespace {

// The problems are solved in the order in which they are named.
std::string next_after_solving(const std::string& solved) {
    const auto entry = [](const std::string& name, int difficulty, const Strings& prerequisites = {}) {
        return practice::TrackEntry{
            .problem = name, .track_id = name.substr(0, 1), .difficulty = difficulty, .prerequisites = prerequisites};
    };
    const std::vector<practice::TrackEntry> entries{entry("a1", 1), entry("a2", 2),         entry("a6", 6),
                                                    entry("b1", 1), entry("b2", 2, {"a2"}), entry("b3", 3),
                                                    entry("c1", 1), entry("c2", 2, {"c1"})};
    practice::ProgressByProblem progress;
    practice::Timestamp time;
    for (const std::string& name : split_words(solved)) {
        time += std::chrono::minutes(1);
        progress[name] = {.solved = true, .last_solved = time};
    }
    const practice::TrackEntry* next = practice::choose_next_problem(entries, progress);
    return next == nullptr ? "none" : next->problem;
}

TEST(NextProblem, StaysInTheTrackOfTheProblemThatWasSolvedLast) {
    EXPECT_EQ(next_after_solving(""), "a1");
    EXPECT_EQ(next_after_solving("a1 c1"), "c2");
    EXPECT_EQ(next_after_solving("c1 a1"), "a2");
}

TEST(NextProblem, IsTheEasiestOneAfterATrackOrBeforeAJumpInDifficulty) {
    EXPECT_EQ(next_after_solving("c1 c2"), "a1");
    EXPECT_EQ(next_after_solving("a1 a2"), "b1");
    EXPECT_EQ(next_after_solving("a1 a2 b1 b2 b3 c1 c2"), "a6");
    EXPECT_EQ(next_after_solving("a1 a2 a6 b1 b2 b3 c1 c2"), "none");
}

TEST(NextProblem, WaitsForItsPrerequisites) {
    EXPECT_EQ(next_after_solving("b1"), "a1");
    EXPECT_EQ(next_after_solving("a2 b1"), "b2");
}

}  // namespace
}  // namespace xorjudge::testing
