// Files that are too large are refused before they are built in memory, and large real ones are read.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/json.hpp"
#include "base/yaml.hpp"
#include "contest/clics/feed_reader.hpp"
#include "formats/package.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

std::string repeated_text(const std::string& text, std::size_t count) {
    std::string all;
    for (std::size_t i = 0; i < count; ++i) all += text;
    return all;
}

TEST(InputLimits, AHugeYamlListIsRefusedBeforeItIsParsed) {
    // Each is invalid at its start, so a parser that had been run would say so.
    for (const char* item : {"1,", "- 1\n", "k: 1\n", "[", "'a' ", "&a ", "? a\n", "a #\n"}) {
        const std::string text = "]" + repeated_text(item, 500'002);
        EXPECT_THAT([&] { Yaml::parse(text, "f.yaml"); },
                    ::testing::ThrowsMessage<BadInput>(::testing::HasSubstr("at most 500,000")))
            << item;
    }
}

TEST(InputLimits, TenThousandAccountsOrGeneratorRulesAreRead) {
    std::string text;
    for (int i = 0; i < 10'000; ++i)
        text += fmt::format(
            "- {{id: \"{0}\", username: team{0}, password: a-b-c, type: team, name: 'A, B', "
            "generate: 'tree.py {{seed:1}} --n {0}'}}\n",
            i);
    const Yaml list = Yaml::parse(text, "f.yaml");
    EXPECT_EQ(list.items().back().at("username").text(), "team9999");
    EXPECT_EQ(list.items().back().position().line, 10'000);
}

TEST(InputLimits, TheRestOfAYamlFileIsNeverDroppedSilently) {
    for (const char* text : {"- a\n---\n- b\n", "  a: 1\n\nb: 2\n"}) {
        EXPECT_THAT([&] { Yaml::parse(text, "f.yaml"); },
                    ::testing::ThrowsMessage<BadInput>(::testing::HasSubstr("a second YAML document")));
        Diagnostics warnings;
        Yaml::parse(text, "f.yaml", &warnings);
        EXPECT_EQ(warnings.size(), 1U);
    }
    EXPECT_EQ(Yaml::parse("---\na: 1\n...\n---\n# the end\n", "f.yaml").at("a").text(), "1");
}

TEST(InputLimits, AnAliasTakesTheKeyAndLineOfItsUse) {
    const Yaml yaml = Yaml::parse("a: &list [x]\nb: *list\n", "f.yaml");
    EXPECT_EQ(yaml.at("b").position().line, 2);
    EXPECT_EQ(yaml.at("b").items().at(0).key(), "b");
}

TEST(InputLimits, AFeedIsRefusedAtTheLineThatExceedsALimit) {
    const TestFolder files;
    const auto refused = [](const char* words) {
        return ::testing::ThrowsMessage<BadInput>(::testing::HasSubstr(words));
    };
    std::string teams;
    for (int i = 0; i <= 50'000; ++i) teams += fmt::format(R"({{"id":{}}},)", i);
    teams.pop_back();
    const fs::path many = files.write("many", R"({"type":"teams","data":[)" + teams + "]}\nnot read");
    EXPECT_THAT([&] { contest::read_feed(many); }, refused(":1: a feed may have at most 50000 teams"));
    const fs::path large = files.write("large", R"({"type":"teams","data":{"id":1,"a":[)" + teams + "]}}\nnot read");
    EXPECT_THAT([&] { contest::read_feed(large); }, refused(":1: one object of a feed"));
}

TEST(InputLimits, AnOlderPackageMayNotHaveHundredsOfUnknownKeys) {
    std::string keys;
    for (int i = 0; i < 201; ++i) keys += fmt::format("unheard{}: 1\n", i);
    for (const char* file : {"problem.yaml", "data/testdata.yaml", "generators/generators.yaml"}) {
        const TestFolder files;
        for (const char* name : {"problem.yaml", "data/secret/1.in", "data/secret/1.ans"}) files.write(name, "");
        files.write(file, keys);
        // A package that ships its data can be judged without its generators.yaml, so that is only a warning.
        Diagnostics said;
        collect_errors(said, [&] { said = formats::read_package(files.path()).warnings; });
        const auto names_limit = ::testing::Field(&Diagnostic::message, ::testing::HasSubstr("over 200 keys"));
        EXPECT_THAT(said, ::testing::Contains(names_limit)) << file;
    }
}

TEST(InputLimits, AHugeJsonListIsRefusedButCommasInTextAreNotCounted) {
    const std::string items = repeated_text("[],", 2'000'001);
    EXPECT_THAT([&] { parse_json("[" + items + "1]"); },
                ::testing::ThrowsMessage<UsageError>(::testing::HasSubstr("4,000,000 values")));
    EXPECT_EQ(parse_json('"' + items + '"'), items);
}

}  // namespace
}  // namespace xorjudge::testing
