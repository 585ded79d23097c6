#include "generators/checker.hpp"

#include <array>
#include <csignal>
#include <utility>
#include <vector>

#include "generators/interactor.hpp"
#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// The input is a number, and any two numbers with that XOR are right.
void check_split(Checker& checker) {
    const auto target = checker.input.integer("the target");
    for (TokenReader* reader : {&checker.answer, &checker.output}) {
        const auto parts = reader->integers("a part", 2, 0, 100);
        reader->require((parts[0] ^ parts[1]) == target, "the XOR is not ", target);
    }
}

class SetterChecker : public ::testing::Test {
protected:
    template <class Body>
    int check(const std::string& output, const Body& body) {
        const std::array argv{"checker", input_.c_str(), answer_.c_str(), feedback_.c_str(), "mode", "7"};
        const Finished run =
            run_on(output, [&](const Streams& streams) { return run_checker(6, argv.data(), body, streams); });
        errors_ = run.errors;
        return run.exit_code;
    }

    std::string take_message() const {
        std::string message = folder_.read("judgemessage.txt");
        folder_.write("judgemessage.txt", "");
        return message;
    }

    Folder folder_;
    std::string input_ = folder_.write("case.in", "6\n");
    std::string answer_ = folder_.write("case.ans", "2 4\n");
    std::string feedback_ = folder_.path("");
    std::string errors_;
};

TEST_F(SetterChecker, AcceptsACorrectOutputWithAnyWhitespace) {
    for (const char* output : {"3 5\n", "3 5", "\r\n 3\t\v\f5 \r\n\r\n"}) EXPECT_EQ(check(output, check_split), 42);
}

TEST_F(SetterChecker, RejectsMalformedOutputWithAShortPrintableMessage) {
    const std::vector<std::pair<std::string, std::string>> outputs{
        {"", "output, line 1, column 1: expected a part, found the end of the file"},
        {"3\n", "output, line 2, column 1: expected a part, found the end of the file"},
        {"3 4\n", "output, line 1, column 3: the XOR is not 6"},
        {"3 5x", "\"5x\" is not an integer"},
        {"3 05", "has a leading zero"},
        {"3 18446744073709551621", "overflows"},
        {"3 \x1b[2J\xff", R"("\x1b[2J\xff" is not an integer)"},
        {std::string("3 5\n\0\0", 6), R"(expected nothing more, found "\x00\x00")"},
        {"3 5 0", "line 1, column 5: expected nothing more, found \"0\""},
        {std::string(1'000'000, '7'), "7...\" is longer than 1024 bytes"},
    };
    for (const auto& [output, expected] : outputs) {
        EXPECT_EQ(check(output, check_split), 43) << quote(output);
        const std::string message = take_message();
        EXPECT_THAT(message, HasSubstr(expected));
        EXPECT_LT(message.size(), 150U);
    }
}

TEST_F(SetterChecker, RejectsRandomBytesWithAPrintableMessage) {
    Random random(1);
    for (int round = 0; round < 100; ++round) {
        const std::string bytes = random_string(random, random.index(12), std::string_view("19-+.e \n\0\x1b\xff", 11));
        ASSERT_EQ(check(bytes, check_split), 43) << quote(bytes);
        EXPECT_THAT(take_message(), ::testing::MatchesRegex("[[:print:]]+\n"));
    }
}

TEST_F(SetterChecker, DoesNotTrustACountThatTheTeamWrote) {
    const auto list = [](Checker& checker) { checker.output.integers("a", checker.output.integer<std::size_t>("n")); };
    EXPECT_EQ(check("1000000000000000000 1 2", list), 43);
}

TEST_F(SetterChecker, CallsABadInputOrAnswerFileAFaultAndNeverAWrongAnswer) {
    for (const char* answer : {"", "2", "2 x", "2 5"}) {
        folder_.write("case.ans", answer);
        EXPECT_EQ(check("3 5", check_split), exit_fault) << answer;
        EXPECT_THAT(take_message(), HasSubstr("checker fault: answer file, line 1"));
    }
    folder_.write("case.in", "six");
    EXPECT_EQ(check("nonsense", check_split), exit_fault);
    EXPECT_THAT(errors_, HasSubstr("input file, line 1, column 1"));
    input_ = folder_.path("absent.in");
    EXPECT_EQ(check("nonsense", check_split), exit_fault);
    EXPECT_THAT(errors_, HasSubstr("cannot open " + input_));
}

TEST_F(SetterChecker, SaysHowToCallIt) {
    const std::array argv{"checker"};
    const Finished run =
        run_on("", [&](const Streams& streams) { return run_checker(1, argv.data(), check_split, streams); });
    EXPECT_EQ(run.exit_code, exit_fault);
    EXPECT_THAT(run.errors, HasSubstr("input_file answer_file feedback_dir/"));
}

TEST_F(SetterChecker, ReadsRealsByTheFormatsGrammar) {
    const auto near = [](double expected) {
        return [expected](Checker& checker) {
            const double found = checker.output.real("x");
            checker.output.require(within_tolerance(found, expected, 1e-6), "too far");
        };
    };
    for (const char* right : {"16", "+16", "16.", "1.6e+01", ".16E2", "016.00001"}) {
        EXPECT_EQ(check(right, near(16)), 42) << right;
    }
    for (const char* wrong : {"nan", "inf", "-inf", "0x10", "16abc", "16e", ".", "+-16", "-16", "1e999", "16.0001"}) {
        EXPECT_EQ(check(wrong, near(16)), 43) << wrong;
    }
    EXPECT_EQ(check("1e-400", near(0)), 42);
    EXPECT_EQ(check("-0.0000009", near(0)), 42);
}

TEST_F(SetterChecker, ReadsWordsChoicesAndItsOwnArguments) {
    const auto body = [](Checker& checker) {
        EXPECT_THAT(checker.arguments, ElementsAre("mode", "7"));
        EXPECT_EQ(checker.output.one_of("the winner", {"First", "Second"}), "Second");
        EXPECT_EQ(checker.output.word("a name", 3), "abc");
    };
    EXPECT_EQ(check("SECOND abc", body), 42);
    EXPECT_EQ(check("Third abc", body), 43);
    EXPECT_EQ(check("second abcd", body), 43);
}

TEST_F(SetterChecker, AppendsEscapedMessagesOverPasses) {
    feedback_.pop_back();
    const auto body = [](Checker& checker) {
        checker.feedback.tell_judge("got ", checker.output.word("a word"));
        checker.feedback.tell_team("thanks");
    };
    EXPECT_EQ(check("one", body), 42);
    EXPECT_EQ(check("\x1btwo", body), 42);
    EXPECT_EQ(take_message(), "got one\ngot \\x1btwo\n");
    EXPECT_EQ(folder_.read("teammessage.txt"), "thanks\nthanks\n");
}

TEST_F(SetterChecker, WritesAScoreAndTheNextPassOnlyWhenItAccepts) {
    const auto body = [](Checker& checker) {
        checker.feedback.score(12.5);
        checker.feedback.next_pass().line("decode", std::vector{1, 2});
    };
    EXPECT_EQ(check("trailing", body), 43);
    EXPECT_FALSE(folder_.has("score.txt") || folder_.has("nextpass.in"));
    EXPECT_EQ(check("", body), 42);
    EXPECT_EQ(folder_.read("score.txt"), "12.5\n");
    EXPECT_EQ(folder_.read("nextpass.in"), "decode 1 2\n");
}

TEST_F(SetterChecker, WritesOnlyScoresThatTheFormatAllows) {
    EXPECT_EQ(check("", [](Checker& checker) { checker.feedback.score(-1); }), exit_fault);
    EXPECT_EQ(check("", [](Checker& checker) { checker.feedback.score(std::nan("")); }), exit_fault);
    EXPECT_EQ(check("", [](Checker& checker) { checker.feedback.score_multiplier(1.5); }), exit_fault);
    const auto both = [](Checker& checker) {
        checker.feedback.score(1);
        checker.feedback.score_multiplier(1);
    };
    EXPECT_EQ(check("", both), exit_fault);
    EXPECT_EQ(check("", [](Checker& checker) { checker.feedback.score_multiplier(0.25); }), 42);
    EXPECT_EQ(folder_.read("score_multiplier.txt"), "0.25\n");
    EXPECT_FALSE(folder_.has("score.txt") || folder_.has("nextpass.in"));
}

/// The test plays the submission, between the interactor's own steps. The pipes never block, so a read that would have
/// waited for ever is a fault at once.
class SetterInteractor : public SetterChecker {
protected:
    void SetUp() override {
        ASSERT_EQ(::pipe2(to_team_.data(), O_NONBLOCK | O_CLOEXEC), 0);
        ASSERT_EQ(::pipe2(from_team_.data(), O_NONBLOCK | O_CLOEXEC), 0);
    }

    void TearDown() override {
        for (const int descriptor : {to_team_[0], to_team_[1], from_team_[0], from_team_[1]}) ::close(descriptor);
        std::signal(SIGPIPE, handler_before_);
    }

    template <class Body>
    int interact(const Body& body) {
        const std::array argv{"interactor", input_.c_str(), answer_.c_str(), feedback_.c_str()};
        const auto whole_body = [&](Interactor& interactor) {
            body(interactor);
            to_team_[1] = -1;  // The interactor closes it next.
        };
        return run_interactor(4, argv.data(), whole_body, {from_team_[0], to_team_[1], STDERR_FILENO});
    }

    void team_says(std::string_view text) const { EXPECT_EQ(write_all(from_team_[1], text), 0); }
    void team_stops_talking() { ::close(std::exchange(from_team_[1], -1)); }
    void team_stops_listening() { ::close(std::exchange(to_team_[0], -1)); }

    std::string team_hears() const {
        std::array<char, 64> bytes{};
        const ssize_t count = ::read(to_team_[0], bytes.data(), bytes.size());
        if (count <= 0) return count == 0 ? "(end)" : "(nothing yet)";
        return {bytes.data(), static_cast<std::size_t>(count)};
    }

private:
    std::array<int, 2> to_team_{-1, -1};
    std::array<int, 2> from_team_{-1, -1};
    void (*handler_before_)(int) = std::signal(SIGPIPE, SIG_DFL);
};

TEST_F(SetterInteractor, SpeaksFirstFlushesEachMessageAndNeverReadsAhead) {
    const auto body = [&](Interactor& interactor) {
        interactor.send("n", 3);
        EXPECT_EQ(team_hears(), "n 3\n");
        team_says("? 12\n");
        EXPECT_EQ(interactor.output.one_of("a command", {"?", "!"}), "?");
        EXPECT_EQ(interactor.output.integer("a guess"), 12);
        interactor.send("lower");
        EXPECT_EQ(team_hears(), "lower\n");
        team_says("7");
        team_stops_talking();
        EXPECT_EQ(interactor.output.integer("a guess"), 7);
    };
    EXPECT_EQ(interact(body), 42);
    EXPECT_EQ(team_hears(), "(end)");
}

TEST_F(SetterInteractor, SurvivesSigpipeAndRejectsASubmissionThatExitedWithoutOutput) {
    team_stops_listening();
    team_stops_talking();
    const auto body = [](Interactor& interactor) {
        interactor.send(3);
        interactor.output.integer("a guess");
    };
    EXPECT_EQ(interact(body), 43);
    EXPECT_THAT(take_message(), HasSubstr("expected a guess, found the end of the file"));
}

TEST_F(SetterInteractor, AcceptsASubmissionThatExitedBeforeTheLastReply) {
    team_says("7\n");
    team_stops_listening();
    team_stops_talking();
    EXPECT_EQ(interact([](Interactor& interactor) { interactor.send("right", interactor.output.integer("x")); }), 42);
}

TEST_F(SetterInteractor, RejectsABadQueryWithoutWaitingForMore) {
    team_says("101\n");
    EXPECT_EQ(interact([](Interactor& interactor) { interactor.output.integer("a guess", 1, 100); }), 43);
    EXPECT_EQ(team_hears(), "(nothing yet)");
}

TEST_F(SetterInteractor, RejectsOutputAfterTheEndOfTheInteraction) {
    team_says("7\n8\n");
    EXPECT_EQ(interact([](Interactor& interactor) { interactor.output.integer("a guess"); }), 43);
    EXPECT_THAT(take_message(), HasSubstr("expected nothing more"));
}

}  // namespace
}  // namespace xorjudge::setter::test
