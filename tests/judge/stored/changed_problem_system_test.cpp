// A student's stored progress, after a new release has changed a bundled problem's test cases and bounds.
#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {
namespace {

// An installed judge whose lonely-integer shares only its name with the released one. Its test case has another name,
// and it has fewer hints.
class ChangedBundledProblem : public JudgeTest {
protected:
    void SetUp() override {
        fs::copy(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1/data", files / "user-data",
                 fs::copy_options::recursive);
        fs::create_directory(files / "bin");
        fs::copy_file(judge_binary(), files / "bin/judge");
        files.write("share/xorjudge/problems/tracks.yaml",
                    "version: 1\ntracks: [{id: a, name: A, problems: [{id: lonely-integer, difficulty: 1}]}]\n");
        files.write("mine.c", array_solution());
    }

    void install_problem(const std::string& validator) const {
        files.write_package("limits: {time_limit: 2}\n",
                            {{"data/secret/new.in", "3\n5 6 5\n"},
                             {"data/secret/new.ans", "6\n"},
                             {"solution/hints.en.md", "## Hint 1\n\nOne.\n\n## Hint 2\n\nTwo.\n"},
                             {"input_validators/validate.c", validator},
                             {"submissions/accepted/a.c", array_solution()}},
                            "share/xorjudge/problems/lonely-integer");
    }

    Json installed_judge(Strings arguments) const {
        arguments.insert(arguments.begin(), files / "bin/judge");
        arguments.emplace_back("--json");
        const ProcessResult result =
            Subprocess(arguments, environment(), [&] { fs::current_path(files.path()); }).wait();
        EXPECT_LE(result.code, 1) << result.out << result.err;
        return Json::parse(result.out);
    }

    Json run_mine() const { return installed_judge({"run", "lonely-integer", "mine.c"}).at("results").at(0); }
};

TEST_F(ChangedBundledProblem, KeepsTheSolvedMarkTheHintsAndASavedCaseThatIsStillValid) {
    install_problem(array_validator());
    files.write("mine.c", array_solution("if (n == 1) x = 0;"));
    const Json result = run_mine();
    EXPECT_THAT(result, Gets("WA"));
    EXPECT_EQ(result.at("cases").at(0).at("name"), "saved/b202dfd0");
    const Json progress = installed_judge({"progress"}).at("problems").at(0);
    EXPECT_EQ(Json({progress.at("solved"), progress.at("attempts"), progress.at("hints")}), Json({true, 3, 1}));
    EXPECT_EQ(installed_judge({"hint", "lonely-integer"}).at("hints").size(), 2U);
}

TEST_F(ChangedBundledProblem, SkipsASavedCaseThatBreaksTheNewBoundsButDoesNotDeleteIt) {
    install_problem(replace_all(array_validator(), "n < 1", "n < 3"));
    files.write("mine.c", array_solution("if (n < 3) abort();"));
    const Json result = run_mine();
    EXPECT_THAT(result, Gets("AC"));
    EXPECT_EQ(result.at("cases").size(), 1U);
    EXPECT_EQ(installed_judge({"stress", "lonely-integer", "mine.c"}).at("found"), false);
    EXPECT_EQ(read_file(files / "user-data/xorjudge/cases/lonely-integer/b202dfd0.in"), "1\n1\n");
}

}  // namespace
}  // namespace xorjudge::testing
