#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "formats/package.hpp"
#include "practice/tracks.hpp"
#include "report/markdown.hpp"
#include "tests/support/statements.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

fs::path in_course(const std::string& name) {
    return fs::path(SOURCE_FOLDER) / "problems" / name;
}

TEST(Course, TheTracksListEveryFolder) {
    Strings listed{"tracks.yaml", "contests.yaml"};
    for (const practice::TrackEntry& lesson : practice::read_tracks(in_course("tracks.yaml")))
        listed.push_back(lesson.problem);
    EXPECT_THAT(list_folder(open_file(in_course("")).get()), ::testing::UnorderedElementsAreArray(listed));
}

TEST(Course, TheManualListsTheTracksAsTheyAre) {
    Strings expected;
    std::string track;
    for (const practice::TrackEntry& lesson : practice::read_tracks(in_course("tracks.yaml"))) {
        if (std::exchange(track, lesson.track_id) != lesson.track_id)
            expected.push_back(fmt::format("## {} (`{}`)", lesson.track_name, lesson.track_id));
        const Problem problem = formats::read_package(in_course(lesson.problem));
        Strings kinds;
        for (const auto& [is, kind] : {std::pair{problem.is_scored, "scored"},
                                       {is_interactive(problem), "interactive"},
                                       {is_multi_pass(problem), "multi-pass"},
                                       {is_output_only(problem), "output-only"},
                                       {fs::exists(problem.folder / "include"), "function"}}) {
            if (is) kinds.emplace_back(kind);
        }
        expected.push_back(fmt::format("| `{}` | {} | {} | {} | {} |", lesson.problem, problem.title, lesson.difficulty,
                                       join(kinds, ", "), join(lesson.prerequisites, ", ")));
    }
    Strings lines = split(read_file(fs::path(SOURCE_FOLDER) / "docs/student/tracks.md"), '\n');
    std::erase_if(lines, [](const std::string& line) { return !line.starts_with("## ") && !line.starts_with("| `"); });
    EXPECT_EQ(join(lines, "\n"), join(expected, "\n"));
}

TEST(Course, EveryProblemHasAllItsParts) {
    StatementReader reader;
    using ::testing::HasSubstr;
    for (const practice::TrackEntry& lesson : practice::read_tracks(in_course("tracks.yaml"))) {
        SCOPED_TRACE(lesson.problem);
        const Problem problem = formats::read_package(in_course(lesson.problem));
        const auto examples = [&](const char* folder, const char* extension) {
            return std::ranges::count_if(problem.jury_solutions, [&](const JurySolution& e) {
                return e.name.starts_with(folder) && e.name.ends_with(extension);
            });
        };
        for (const std::string& extension :
             split_words(lesson.track_id == "first-steps" ? ".cpp .py .java .rs" : ".cpp .py"))
            EXPECT_GE(examples("accepted/", extension.c_str()), 1) << extension;
        EXPECT_GE(
            examples("wrong_answer/", "") + examples("time_limit_exceeded/", "") + examples("run_time_error/", ""), 2);
        EXPECT_FALSE(problem.invalid_inputs.empty());
        EXPECT_TRUE(fs::exists(problem.folder / "generators/hashes.yaml"));
        EXPECT_EQ(statement::read_hints(reader.engine, problem).size(), 3U);
        const std::string editorial =
            statement::render_editorial(reader.engine, problem, problem.editorials.at(0), statement::Medium::terminal)
                .markdown;
        for (const char* part : {"## Idea", "## Proof", "## Complexity", "## Traps"})
            EXPECT_THAT(editorial, HasSubstr(part));
        const std::string shown = report::markdown_text(
            reader.markdown(problem) + join(statement::read_hints(reader.engine, problem), "\n") + "\n" + editorial,
            {});
        EXPECT_EQ(reader.engine.cache.usage().records, 0U) << "pandoc was run";
        for (const char* unset : {"\\", "{{", "$"})
            EXPECT_EQ(shown.find(unset), std::string::npos)
                << shown.substr(std::min(shown.find(unset), shown.size()), 40);
    }
}

TEST(Tracks, APrerequisiteMustComeFirst) {
    const TestFolder files;
    const auto with = [&](const std::string& problems) {
        return practice::read_tracks(
            files.write("tracks.yaml", "version: 1\ntracks: [{id: t, name: T, problems: [" + problems + "]}]"));
    };
    EXPECT_EQ(with("{id: a, difficulty: 1}, {id: b, difficulty: 2, prerequisites: [a]}").at(1).prerequisites,
              Strings{"a"});
    EXPECT_THROW(with("{id: b, difficulty: 2, prerequisites: [a]}, {id: a, difficulty: 1}"), BadInput);
    EXPECT_THROW(with("{id: a, difficulty: 1}, {id: a, difficulty: 1}"), BadInput);
}

}  // namespace
}  // namespace xorjudge::testing
