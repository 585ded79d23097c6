#include "generators/generator.hpp"

#include <vector>

#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

using ::testing::HasSubstr;

template <class Body>
Finished generate(std::vector<const char*> words, const Body& body) {
    words.insert(words.begin(), "generator");
    return run_on("", [&](const Streams& streams) {
        return run_generator(static_cast<int>(words.size()), words.data(), body, streams);
    });
}

void echo(Arguments& arguments, Random& /*random*/, Writer& out) {
    const auto count = arguments.integer("n", 1, 100);
    const auto high = arguments.integer_or<std::uint64_t>("max", 0, UINT64_MAX, 9);
    out.line(count, high, arguments.has("shape") ? arguments.one_of("shape", {"path", "star"}) : "none");
}

TEST(SetterGenerator, ReadsArgumentsInAnyOrderAndFallsBackOnDefaults) {
    const Finished full = generate({"shape=star", "max=18446744073709551615", "n=5"}, echo);
    EXPECT_EQ(full.exit_code, 0);
    EXPECT_EQ(full.output, "5 18446744073709551615 star\n");
    EXPECT_EQ(generate({"n=5"}, echo).output, "5 9 none\n");
}

TEST(SetterGenerator, NamesTheArgumentThatIsWrongAndFails) {
    const std::vector<std::pair<std::vector<const char*>, std::string>> mistakes{
        {{}, "the argument n=... is missing"},
        {{"5"}, "write the argument \"5\" as name=value"},
        {{"=5"}, "write the argument \"=5\" as name=value"},
        {{"n=5", "n=6"}, "the argument \"n\" is given twice"},
        {{"n="}, "argument n: \"\" is not an integer"},
        {{"n=1e5"}, "argument n: \"1e5\" is not an integer"},
        {{"n=101"}, "argument n: \"101\" is outside [1, 100]"},
        {{"n=5", "seed={seed}"}, "argument seed: \"{seed}\" is not an integer"},
        {{"n=5", "shape=ring"}, R"(argument shape: "ring" is not one of "path", "star")"},
        {{"n=5", "mx=3"}, R"(unknown argument "mx"; this generator takes "seed", "n", "max", "shape")"},
    };
    for (const auto& [words, message] : mistakes) {
        const Finished run = generate(words, echo);
        EXPECT_EQ(run.exit_code, exit_fault);
        EXPECT_EQ(run.errors, message + "\n");
        EXPECT_EQ(run.output, "");
    }
}

TEST(SetterGenerator, SeedsTheSourceFromItsArgument) {
    const auto first_draw = [](Arguments&, Random& random, Writer& out) { out.line(random.draw(UINT64_MAX)); };
    EXPECT_EQ(generate({"seed=77"}, first_draw).output, concat(Random(77).draw(UINT64_MAX), '\n'));
    EXPECT_EQ(generate({}, first_draw).output, concat(Random(0).draw(UINT64_MAX), '\n'));
}

TEST(SetterWriter, PutsOneSpaceBetweenValuesAndNoneAroundThem) {
    Writer out;
    out.line(INT64_MIN, UINT64_MAX, 'x', "word", std::string("text"), std::int8_t{-3});
    out.line(std::vector<int>{}, 1, std::vector<std::vector<int>>{{2, 3}, {}, {4}}, std::vector<int>{});
    out.line();
    EXPECT_EQ(out.pending(), "-9223372036854775808 18446744073709551615 x word text -3\n1 2 3 4\n\n");
}

TEST(SetterWriter, PrintsBooleansAsDigits) {
    Writer out;
    out.line(true, std::vector<bool>{false, true});
    EXPECT_EQ(out.pending(), "1 0 1\n");
}

TEST(SetterWriter, PrintsDecimalsWithNoExponentOrNegativeZero) {
    EXPECT_EQ(fixed(2.0 / 3, 3), "0.667");
    EXPECT_EQ(fixed(1e20, 0), "100000000000000000000");
    EXPECT_EQ(fixed(-0.0001, 2), "0.00");
    EXPECT_EQ(fixed(-0.5, 2), "-0.50");
    EXPECT_EQ(fault_of([] { fixed(1, -1); }), "cannot print -1 decimal places");
}

TEST(SetterWriter, LosesNothingOfALineLongerThanItsBuffer) {
    const Finished run = generate({}, [](Arguments&, Random&, Writer& out) { out.line(std::vector(50'000, 123)); });
    std::string expected;
    for (int item = 0; item < 50'000; ++item) expected += "123 ";
    expected.back() = '\n';
    EXPECT_TRUE(run.output == expected);
}

TEST(SetterWriter, ReportsOutputThatCannotBeWritten) {
    const Folder folder;
    const File read_only(folder.write("file", ""), O_RDONLY);
    Writer out(read_only.descriptor());
    out.line(1);
    EXPECT_THAT(fault_of([&] { out.flush(); }), HasSubstr("cannot write the output"));
}

}  // namespace
}  // namespace xorjudge::setter::test
