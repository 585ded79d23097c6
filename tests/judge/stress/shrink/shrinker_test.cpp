// Shrinking inputs: the passes, the recorded choices that they edit, and the constraints that they keep.
#include "stress/shrink/shrinker.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "generators/random.hpp"
#include "stress/inputs/inferred_constraints.hpp"
#include "stress/inputs/tokens.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using Values = std::vector<std::uint64_t>;

Values values_on(stress::TokenizedInput::Line line) {
    Values values;
    for (const std::string_view token : line) values.push_back(stress::parse_unsigned_token(token).value_or(0));
    return values;
}

// "n", and then a line of n values.
std::optional<Values> counted_array(const std::string& input) {
    const stress::TokenizedInput text(input);
    if (text.line_count() != 2 || text.line(1).empty() || values_on(text.line(0)) != Values{text.line(1).size()})
        return std::nullopt;
    return values_on(text.line(1));
}

std::string array_input(const Values& values) {
    Strings words;
    for (const std::uint64_t value : values) words.push_back(std::to_string(value));
    return std::to_string(values.size()) + "\n" + join(words, " ") + "\n";
}

std::string shrunk_text(const std::string& input, const std::function<bool(const std::string&)>& fails,
                        unsigned threads = 1) {
    engine::JobGraph jobs(threads);
    stress::Shrinker shrinker(
        jobs, {input},
        [&](const stress::TestInput& candidate, const sandbox::ShouldCancel&) { return fails(candidate.text); },
        Clock::time_point::max());
    shrinker.repeat_until_stable([&] {
        stress::delete_tokens(shrinker);
        stress::minimize_values(shrinker);
    });
    return shrinker.best().text;
}

TEST(TextShrinking, DeletesTokensWithTheirCountAndFindsTheEdgeOfAnOverflow) {
    const auto overflows = [](const std::string& input) {
        const auto values = counted_array(input);
        return values && std::ranges::max(*values) > UINT32_MAX;
    };
    for (unsigned seed = 1; seed <= 10; ++seed) {
        std::mt19937_64 random(seed);
        Values values(300);
        for (std::uint64_t& value : values) value = random() >> 40;
        values[random() % values.size()] = random() | std::uint64_t{1} << 50;
        EXPECT_EQ(shrunk_text(array_input(values), overflows, 1 + seed % 3), "1\n4294967296\n") << seed;
    }
}

TEST(TextShrinking, KeepsValuesInPairsWhereTheyMustBe) {
    const auto fails = [](const std::string& input) {
        const auto values = counted_array(input);
        const auto is_single = [&](std::uint64_t value) { return std::ranges::count(*values, value) != 2; };
        return values && values->size() >= 3 && std::ranges::count_if(*values, is_single) == 1;
    };
    EXPECT_EQ(stress::count_tokens(shrunk_text("9\n70 81 92 5 33 81 70 33 92\n", fails)), 4U);
}

TEST(TextShrinking, DeletesWholeTestsFromAnInputOfSeveral) {
    const auto second_has_a_seven = [](const std::string& input) {
        const stress::TokenizedInput text(input);
        if (text.line_count() < 5 || values_on(text.line(0)) != Values{text.line_count() / 2} ||
            text.line_count() % 2 == 0)
            return false;
        for (std::size_t i = 1; i < text.line_count(); i += 2) {
            if (text.line(i + 1).empty() || values_on(text.line(i)) != Values{text.line(i + 1).size()}) return false;
        }
        return std::ranges::count(text.from_line(3), "7") > 0;
    };
    EXPECT_EQ(shrunk_text("4\n2\n5 6\n3\n1 2 3\n4\n9 7 9 9\n1\n8\n", second_has_a_seven), "2\n1\n0\n1\n7\n");
}

TEST(TextShrinking, KeepsATreeATree) {
    const auto has_a_heavy_edge = [](const std::string& input) {
        const stress::TokenizedInput text(input);
        if (text.line_count() == 0 || values_on(text.line(0)) != Values{text.line_count()}) return false;
        Values part(text.line_count() + 1);
        std::iota(part.begin(), part.end(), 0);
        for (std::size_t i = 1; i < text.line_count(); ++i) {
            const Values edge = values_on(text.line(i));
            if (edge.size() != 3 || std::min(edge[0], edge[1]) < 1 || std::max(edge[0], edge[1]) >= part.size() ||
                part[edge[0]] == part[edge[1]])
                return false;
            std::ranges::replace(part, std::uint64_t{part[edge[0]]}, std::uint64_t{part[edge[1]]});
        }
        return input.find(" 99\n") != std::string::npos;
    };
    EXPECT_EQ(stress::count_tokens(shrunk_text("6\n1 6 4\n2 6 5\n5 6 99\n3 5 1\n4 5 2\n", has_a_heavy_edge)), 4U);
}

TEST(TextShrinking, DeletesRowsAndColumnsFromAGrid) {
    const auto has_a_wall = [](const std::string& input) {
        const stress::TokenizedInput text(input);
        if (text.line_count() < 2 || text.all().size() != text.line_count() + 1) return false;
        const auto fits = [&](std::string_view row) {
            return values_on(text.line(0)) == Values{text.line_count() - 1, row.size()};
        };
        return std::ranges::all_of(text.from_line(1), fits) && input.find('#') != std::string::npos;
    };
    EXPECT_EQ(shrunk_text("3 5\n.....\n...#.\n.....\n", has_a_wall), "1 1\n#\n");
}

TEST(TextShrinking, SurvivesAnyBytes) {
    std::mt19937 random(1);
    const std::string alphabet("0019- \n\n\r\xff\0a", 12);
    for (int round = 0; round < 100; ++round) {
        std::string input = "!";
        for (int i = round % 30; i > 0; --i)
            input.insert(random() % input.size(), 1, alphabet[random() % alphabet.size()]);
        const std::string shrunk =
            shrunk_text(input, [](const std::string& text) { return text.find('!') != std::string::npos; });
        EXPECT_NE(shrunk.find('!'), std::string::npos);
        EXPECT_FALSE(stress::is_simpler(input, shrunk));
    }
}

TEST(ChoiceShrinking, DropsItemsFromTheMiddleOfTheChoices) {
    const TestCase base_case;
    const stress::ReplayChoices replay = [&](const TestCase&, stress::ChoiceSequence choices) {
        choices.draws.resize(choices.argument_offsets.at(0) + 1);
        return std::optional(stress::TestInput{array_input(choices.draws), &base_case, choices});
    };
    stress::ChoiceSequence start{{499}, Values(500, 3)};
    start.draws[123] = 7;
    start.draws[400] = 9;
    engine::JobGraph jobs(2);
    const auto fails = [](const stress::TestInput& candidate, const sandbox::ShouldCancel&) {
        return std::ranges::count(candidate.choices->draws, 7) > 0 &&
               std::ranges::count(candidate.choices->draws, 9) > 0;
    };
    stress::Shrinker shrinker(jobs, *replay(base_case, start), fails, Clock::time_point::max());
    stress::shrink_choices(shrinker, replay);
    EXPECT_EQ(shrinker.best().text, "2\n7 9\n");
}

TEST(ChoiceSequence, IsSentToTheGeneratorLibraryAndReadBack) {
    const TestFolder files;
    const fs::path request =
        files.write("request", stress::encode_request({.choices = {{2}, {5, 99}}, .max_draws = 3}));
    setter::Tape tape(open_file(request).get());
    EXPECT_EQ(tape.capped(10), 2U);
    EXPECT_EQ(tape.capped(10), 10U);
    setter::Random random(1, &tape);
    EXPECT_EQ((Values{random.draw(9), random.draw(9), random.draw(9)}), (Values{5, 9, 0}));
    EXPECT_THROW(random.draw(9), setter::Fault);

    tape.write(open_file(files.write("output", "input\n"), O_WRONLY | O_APPEND).get());
    std::string output = read_file(files / "output");
    std::string cut = output.substr(20);
    EXPECT_FALSE(stress::extract_choices(cut));
    const auto choices = stress::extract_choices(output);
    ASSERT_TRUE(choices);
    EXPECT_EQ(output, "input\n");
    EXPECT_EQ(choices->argument_offsets, (Values{2, 10}));
    EXPECT_EQ(choices->draws, (Values{5, 9, 0}));
}

TEST(InferredConstraints, AllowOnlyWhatHeldInEveryGeneratedInput) {
    stress::InferredConstraints constraints;
    for (const char* input : {"3\n5 60 700\n", "6\n1 20 30 40 50 900\n", "1\n8\n"}) constraints.learn(input);
    EXPECT_TRUE(constraints.allows("1\n1\n"));
    EXPECT_TRUE(constraints.allows("2\n1 2\n"));
    for (const char* input : {"3\n1 2\n", "2\n2 1\n", "2\n1 1\n", "1\n0\n", "0\n\n", "1\n", ""})
        EXPECT_FALSE(constraints.allows(input)) << input;
}

TEST(InferredConstraints, FollowEachTestOfSeveral) {
    stress::InferredConstraints constraints;
    std::mt19937 random(1);
    for (int sample = 0; sample < 100; ++sample) {
        const std::size_t tests = 1 + random() % 5;
        std::string input = std::to_string(tests) + "\n";
        for (std::size_t test = 0; test < tests; ++test) {
            Values values(1 + random() % 6);
            for (std::uint64_t& value : values) value = random() % 10;
            input += array_input(values);
        }
        constraints.learn(input);
    }
    EXPECT_TRUE(constraints.allows("2\n1\n0\n1\n0\n"));
    EXPECT_FALSE(constraints.allows("2\n1\n0\n2\n0\n"));
    EXPECT_FALSE(constraints.allows("2\n1\n0\n"));
}

TEST(InferredConstraints, KeepTheAlphabetAndASmallMinimumSize) {
    stress::InferredConstraints constraints;
    for (const char* input : {"3\nLRL\n", "7\nRRRLLRL\n", "5\nRLLLL\n"}) constraints.learn(input);
    EXPECT_TRUE(constraints.predicts_line_count());
    EXPECT_TRUE(constraints.allows("3\nLLL\n"));
    for (const char* input : {"3\nAAA\n", "2\nLL\n", "4\nLLL\n"}) EXPECT_FALSE(constraints.allows(input)) << input;
}

TEST(InferredConstraints, DoNotClaimToKnowBlocksOfDifferentLengths) {
    stress::InferredConstraints constraints;
    for (const char* input :
         {"2\n1\n5 5\n1\n6 6\n", "2\n3\n1 1\n2 2\n3 3\n4\n1 1\n1 1\n1 1\n1 1\n", "1\n2\n7 7\n8 8\n"})
        constraints.learn(input);
    EXPECT_FALSE(constraints.predicts_line_count());
}

TEST(FindFirstIndex, TakesTheLowestIndexAndOnlyErrorsBeforeIt) {
    for (const unsigned threads : {1U, 4U}) {
        engine::JobGraph jobs(threads);
        const auto first = [&](std::size_t passes, std::size_t throws) {
            return jobs.find_first_index(
                500,
                [&](std::size_t i, const sandbox::ShouldCancel&) {
                    return i == throws ? throw InternalError("") : i >= passes;
                },
                [] { return false; });
        };
        EXPECT_EQ(first(137, 138), 137U);
        EXPECT_EQ(first(500, 500), std::nullopt);
        EXPECT_THROW(first(137, 136), InternalError);
    }
}

}  // namespace
}  // namespace xorjudge::testing
