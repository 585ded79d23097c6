// What needs a terminal, in a real pseudo-terminal.
#include <pty.h>
#include <termios.h>
#include <unistd.h>
#include <utmp.h>

#include <csignal>
#include <fstream>
#include <set>

#include "practice/companion_import.hpp"
#include "tests/judge/practice/companion_message.hpp"
#include "tests/judge/stress/array_problem.hpp"

namespace xorjudge::testing {
namespace {

class AtATerminal : public ArrayProblemTest {
protected:
    void open(const Strings& command) {
        int keyboard = -1;
        int screen = -1;
        check_syscall(::openpty(&keyboard, &screen, nullptr, nullptr, nullptr), "open a pseudo-terminal");
        keyboard_ = Descriptor(keyboard);
        screen_ = Descriptor(screen);
        ::fcntl(keyboard, F_SETFL, O_NONBLOCK);
        ::fcntl(keyboard, F_SETFD, FD_CLOEXEC);
        extra_environment = {"TERM=xterm", "NO_COLOR=1"};
        program.emplace(command, environment(), [&] {
            fs::current_path(files.path());
            ::login_tty(screen);
        });
    }

    void type(const std::string& keys) const { write_all(keyboard_.get(), keys); }

    // All that has been shown so far.
    const std::string& read_screen() {
        std::array<char, 4096> piece{};
        for (ssize_t size = 0; (size = ::read(keyboard_.get(), piece.data(), piece.size())) > 0;)
            shown.append(piece.data(), static_cast<std::size_t>(size));
        return shown;
    }

    // Waits for the text, after what was seen last.
    ::testing::AssertionResult sees(const std::string& text) {
        const auto has_appeared = [&] { return read_screen().find(text, seen_) != std::string::npos; };
        if (!eventually(has_appeared))
            return ::testing::AssertionFailure() << "no '" << text << "' in:\n" << printable(shown.substr(seen_));
        seen_ = shown.find(text, seen_) + text.size();
        return ::testing::AssertionSuccess();
    }

    bool echoes_lines() const {
        termios modes{};
        ::tcgetattr(screen_.get(), &modes);
        return (modes.c_lflag & (ECHO | ICANON)) == (ECHO | ICANON);
    }

    // A problem whose generator takes a second, and has the argument that this returns.
    std::string write_slowly_generated_problem() {
        std::string marker = "generator-in-" + files.path().filename().string();
        write_problem(
            {{"generators/generators.yaml", "data: {secret: {data: {a: {generate: g.c " + marker + ", ans: '6'}}}}"},
             {"generators/g.c", c_program("sleep(1); puts(\"12 10\");")}});
        return marker;
    }

    // The ids of the processes that have this text in their arguments.
    static std::set<std::string> processes_with(const std::string& text) {
        std::set<std::string> ids;
        for (const auto& entry : fs::directory_iterator("/proc")) {
            std::string arguments;
            std::getline(std::ifstream(entry.path() / "cmdline"), arguments);
            if (has_substring(arguments, text)) ids.insert(entry.path().filename());
        }
        return ids;
    }

    std::optional<Subprocess> program;
    std::string shown;

private:
    Descriptor keyboard_;
    Descriptor screen_;
    std::size_t seen_ = 0;
};

TEST_F(AtATerminal, TheListShowsEveryTrackAndOnlyTheProblemsOfTheCurrentOne) {
    open(command_line({"list"}));
    ASSERT_TRUE(sees("Tries"));
    ASSERT_TRUE(sees("lonely-integer"));
    ASSERT_TRUE(sees("You have solved 0 of"));
    EXPECT_THAT(shown, Not(HasSubstr("largest-pair")));
    EXPECT_LE(std::ranges::count(shown, '\n'), 40);
    open(command_line({"list", "--all"}));
    EXPECT_TRUE(sees("largest-pair"));
    EXPECT_THAT(judge({"list"}).out, HasSubstr("largest-pair"));
}

TEST_F(AtATerminal, WatchJudgesEachKindOfSaveAndAnswersKeys) {
    array_problem(30, {{"solution/hints.en.md", "## Hint 1\n\nThink of pairs.\n"}});
    judge({"start", "problem", "-l", "c"});
    open(command_line({"watch"}));
    ASSERT_TRUE(sees("WA on secret"));
    ASSERT_TRUE(sees("shrunk from"));
    ASSERT_TRUE(sees("Watching problem.c"));
    EXPECT_FALSE(echoes_lines());

    files.write("problem.c", "not C");
    ASSERT_TRUE(sees("does not compile"));
    fs::rename(files.write(".problem.c.swp", array_solution("x += n == 2;")), files / "problem.c");
    ASSERT_TRUE(sees("AC: 2 test cases passed"));
    ASSERT_TRUE(sees("Watching"));
    type("s");
    ASSERT_TRUE(sees("WA on this input"));
    type("h");
    ASSERT_TRUE(sees("Think of pairs."));

    fs::remove(files / "problem.c");
    ASSERT_TRUE(sees("problem.c was deleted"));
    files.write("problem.c", array_solution());
    ASSERT_TRUE(sees("AC: 3 test cases passed"));
    type("n");
    ASSERT_TRUE(sees("Watching lonely-integer.c"));
    type("q");
    EXPECT_EQ(program->wait().code, 0);
    EXPECT_TRUE(echoes_lines());
    EXPECT_EQ(read_file(files / "problem.c"), array_solution());
}

TEST_F(AtATerminal, WatchFollowsTheCheckerAndGoesToTheContestsNextProblem) {
    std::size_t arrived = 0;
    for (const char* name : {"Zebra", "Apple"}) {
        const std::string message =
            companion_message({{"name", name}, {"group", "Cup"}, {"batch", {{"id", "c"}, {"size", 2}}}});
        practice::import_companion_problem(message, files.path(), {}, {{"c", arrived++}});
    }
    files.write("cup/zebra.c", sum_solution());
    files.write("cup/apple.c", sum_solution());
    files.write("check.c", c_checker("return 43;"));
    open(command_line({"watch", "cup/zebra.c", "--checker", "check.c"}));
    ASSERT_TRUE(sees("the checker rejected"));
    ASSERT_TRUE(sees("Watching"));
    fs::rename(files.write(".check.c.swp", c_checker("return 42;")), files / "check.c");
    ASSERT_TRUE(sees("AC: 1 test case passed"));
    ASSERT_TRUE(sees("Watching"));
    type("n");
    ASSERT_TRUE(sees("Watching cup/apple.c"));
    type("r");
    ASSERT_TRUE(sees("expected '6', got '22'"));
    ASSERT_TRUE(sees("Watching"));
    type("n");
    ASSERT_TRUE(sees("Watching cup/zebra.c"));
}

TEST_F(AtATerminal, ASaveDoesNotCancelTheGenerationOfTestData) {
    const std::string marker = write_slowly_generated_problem();
    files.write("a.c", sum_solution());
    open(command_line({"watch", "problem", "a.c"}));
    std::set<std::string> generators;
    ASSERT_TRUE(eventually([&] { return !(generators = processes_with(marker)).empty(); }));
    files.write("a.c", xor_solution());
    ASSERT_TRUE(eventually([&] {
        generators.merge(processes_with(marker));
        return has_substring(read_screen(), "AC: ");
    }));
    EXPECT_EQ(generators.size(), 1U);
}

TEST_F(AtATerminal, StartPreparesTheProblemInAProcessThatEndsByItself) {
    write_slowly_generated_problem();
    const std::string problem = files / "problem";
    open(command_line({"start", problem, "-l", "c"}));
    ASSERT_TRUE(sees("in the background"));
    EXPECT_EQ(program->wait().code, 0);
    ASSERT_TRUE(eventually([&] { return processes_with(problem).empty(); }));
    EXPECT_THAT(judge({"run", "--why", "--no-explain"}).err, Not(HasSubstr("generate")));
}

TEST_F(AtATerminal, WatchCancelsARunThatIsOutOfDateAndRestoresTheTerminal) {
    const std::string marker = "solution-in-" + files.path().filename().string();
    write_problem({{"data/secret/test_group.yaml", "args: [" + marker + "]\n"}}, "limits: {time_limit: 100}\n");
    files.write("a.c", c_program("sleep(150);"));
    open(command_line({"watch", "problem", "a.c"}));
    // An earlier save could be read by the first run itself.
    ASSERT_TRUE(eventually([&] { return !processes_with(marker).empty(); }));
    files.write("a.c", xor_solution());
    ASSERT_TRUE(sees("cancelled"));
    ASSERT_TRUE(sees("AC: 1 test case passed"));
    ASSERT_TRUE(sees("Watching"));

    ::kill(program->pid(), SIGTSTP);
    EXPECT_TRUE(eventually([&] {
        return echoes_lines() &&
               read_file("/proc/" + std::to_string(program->pid()) + "/stat").find(") T") != std::string::npos;
    }));
    ::kill(program->pid(), SIGCONT);
    EXPECT_TRUE(eventually([&] { return !echoes_lines(); }));

    files.write("a.c", c_program("sleep(150);"));
    ASSERT_TRUE(sees("────"));
    type("\x03");
    EXPECT_EQ(program->wait().code, 0);
    EXPECT_TRUE(echoes_lines());
    EXPECT_EQ(judge({"progress", "--json"}).json()["problems"][0]["attempts"], 1);
}

TEST_F(AtATerminal, WatchNoticesATestCaseThatIsAddedOrRemoved) {
    write_problem();
    files.write("a.c", sum_solution());
    files.write("problem/data/secret/1.in", "4 2\n");
    files.write("my.in", "3 1\n");
    files.write("my.ans", "2\n");
    open(command_line({"watch", "problem", "a.c"}));
    ASSERT_TRUE(sees("AC: 1 test case passed"));
    ASSERT_EQ(judge({"add-test", "problem", "--input", "my.in"}).code, 0);
    ASSERT_TRUE(sees("WA on own/1"));
    ASSERT_EQ(judge({"remove-test", "problem", "own/1"}).code, 0);
    ASSERT_TRUE(sees("AC: 1 test case passed"));
}

TEST_F(AtATerminal, ATestCaseCanBeTyped) {
    write_problem();
    open(command_line({"add-test", "problem"}));
    ASSERT_TRUE(sees("the input"));
    type("3 1\n\x04");
    ASSERT_TRUE(sees("the answer"));
    type("2\n\x04");
    ASSERT_TRUE(sees("Added own/1"));
    const Json test = judge({"list-tests", "problem", "--json"}).json()["tests"][0];
    EXPECT_EQ(read_file(test["input_file"].get<std::string>()), "3 1\n");
    EXPECT_EQ(read_file(test["answer_file"].get<std::string>()), "2\n");
}

TEST_F(AtATerminal, AnInteractiveProblemWithoutAnInteractorIsPlayedByTyping) {
    write_problem({}, "type: interactive\nlimits: {time_limit: 1}\n");
    files.write("a.c",
                c_program(R"(int n; puts("? 1"); fflush(stdout); scanf("%d", &n); printf("! %d\x1b\n", 2 * n);)"));
    open(command_line({"run", "problem", "a.c"}));
    ASSERT_TRUE(sees("? 1"));
    type("21\n");
    ASSERT_TRUE(sees("! 42\\x1b"));
    ASSERT_TRUE(sees("not checked"));
    EXPECT_EQ(program->wait().code, 0);
    EXPECT_THAT(judge({"progress", "--json"}).json()["problems"], ::testing::IsEmpty());
}

TEST_F(AtATerminal, ZshCompletesProblemNames) {
    open({"zsh", "-f"});
    type("path+=" + judge_binary().parent_path().string() +
         "; autoload compinit; compinit -u -D; source <(judge completion zsh); echo $((6*7))ok\n");
    ASSERT_TRUE(sees("42ok"));
    type("judge show kth-p\t\n");
    EXPECT_TRUE(sees("K-th Pair"));
}

}  // namespace
}  // namespace xorjudge::testing
