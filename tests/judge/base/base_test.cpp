#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>
#include <sys/stat.h>

#include <map>

#include "base/cpp_directives.hpp"
#include "base/hash.hpp"
#include "base/serialize.hpp"
#include "base/yaml.hpp"
#include "base/yaml_output.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using namespace std::string_literals;

TEST(Text, PrintableEscapesWhatCouldHarmATerminalAndKeepsTheRest) {
    EXPECT_EQ(printable("a\tΣ✓\n"), "a\tΣ✓\n");
    EXPECT_EQ(printable("\x1b[2J\r\0\x7f"s), R"(\x1b[2J\r\x00\x7f)");
    EXPECT_EQ(printable("\xff\xc2\x9b\xed\xa0\x80\xc0\xaf\xe2\x9c"), R"(\xff\xc2\x9b\xed\xa0\x80\xc0\xaf\xe2\x9c)");
    EXPECT_EQ(printable_line("a\nb\tc"), R"(a\nb\tc)");
}

RC_GTEST_PROP(Text, PrintableIsAFixedPointWithoutControlCharacters, (const std::string& bytes)) {
    const std::string text = printable_line(bytes);
    RC_ASSERT(printable_line(text) == text);
    RC_ASSERT(std::ranges::none_of(text, [](char c) { return static_cast<unsigned char>(c) < 0x20; }));
}

TEST(Text, NearestFindsSlipsAndNothingFar) {
    const Strings names{"nim", "xor-swap", "lonely-integer"};
    EXPECT_EQ(closest_match("nmi", names), "nim");
    EXPECT_EQ(closest_match("XOR_SWAP", names), "xor-swap");
    EXPECT_EQ(closest_match("lonely", names), "lonely-integer");
    EXPECT_EQ(closest_match("trie", names), std::nullopt);
}

TEST(Text, CjkNamesAndAccentsAlignInATerminal) {
    EXPECT_EQ(display_width("東京大学"), 8U);
    EXPECT_EQ(display_width("e\u0301Σ"), 2U);
    EXPECT_EQ(fit_to_width("東京", 6), "東京  ");
    EXPECT_EQ(fit_to_width("東京大学", 5), "東京…");
    EXPECT_EQ(fit_to_width("東京大学", 6), "東京… ");
    EXPECT_EQ(fit_to_width("abc", 0), "…");
}

RC_GTEST_PROP(Text, RepairingKeepsUtf8AndFixesAnythingElse, (const std::string& bytes)) {
    RC_ASSERT(is_utf8(repair_utf8(bytes)));
    RC_ASSERT(is_utf8(bytes) == (repair_utf8(bytes) == bytes));
}

TEST(Directives, OnlyRealIncludesAreFound) {
    const std::string source =
        "\xEF\xBB\xBF#include <a>\r\n  #  include\"b.h\" // c\n/* #include <no>\n#include <no> */\n"
        "/* c */ #include <c/d.h>\nauto s = R\"x(\n#include <no>\n)x\"; int n = 1'000;\n#include MACRO\n"
        "#define X \\\r\n#include <no>\nf(ERROR\"/*\", g());\n#include \"e.h\"";
    EXPECT_EQ(included_headers(source), (Strings{"a", "b.h", "c/d.h", "e.h"}));
}

TEST(YamlOutput, WritesEachKindOfEntry) {
    const YamlMap limits = YamlMap().add("time", 1.5).add("1", Strings{"a", "b c"}).add("no", Strings{});
    const YamlMap map = YamlMap().comment("One\nTwo").add("name", "x").add("limits", limits).add_null("start");
    EXPECT_EQ(map.text(),
              "# One\n# Two\nname: \"x\"\nlimits:\n  time: 1.5\n  \"1\": [\"a\", \"b c\"]\n  \"no\": []\nstart:\n");
    const YamlMap item = YamlMap().add("hidden", true).add_plain("length", "5:00:00").add_lines("key", "a\nb\n");
    EXPECT_EQ(yaml_list_text({item}), "- hidden: true\n  length: 5:00:00\n  key: |\n    a\n    b\n");
}

RC_GTEST_PROP(YamlOutput, AnyPrintableTextIsReadBackAsItWas, (const std::string& bytes)) {
    const std::string text = printable(bytes);
    const Yaml yaml = Yaml::parse(YamlMap().comment(text).add("a", YamlMap().add("k" + text, text)).text(), "f.yaml");
    RC_ASSERT(yaml.at("a").at("k" + text).text() == text);
}

TEST(Units, ReadAsPeopleWriteThem) {
    EXPECT_EQ(describe(kib(1536)), "1.5 MiB");
    EXPECT_EQ(describe(mib(256)), "256 MiB");
    EXPECT_EQ(describe(mib(80'011)), "78 GiB");
    EXPECT_EQ(describe(from_seconds(0.0124)), "12 ms");
    EXPECT_EQ(describe(from_seconds(2.5)), "2.5 s");
}

TEST(Hash, IsWhatB2sumPrints) {
    EXPECT_EQ(compute_digest("abc"), "bddd813c634239723171ef3fee98579b94964e3bb1cb3e427262c8c068d52319");
}

TEST(Spool, KeepsLargeContentWholeAndLeavesNoFile) {
    const TestFolder files;
    Spool spool(files.path());
    std::string all;
    for (int i = 0; i < 200000; ++i) {
        spool.append(std::to_string(i));
        all += std::to_string(i);
    }
    const Content content = spool.finish();
    EXPECT_EQ(compute_digest(content), compute_digest(all));
    EXPECT_EQ(content.head({5}), "01234");
    EXPECT_TRUE(fs::is_empty(files.path()));
}

RC_GTEST_PROP(Packet, RoundTripsAndRefusesToBeCutShort, (const Strings& words)) {
    const std::string bytes = serialize(words);
    RC_ASSERT(deserialize<Strings>(bytes) == words);
    RC_ASSERT_THROWS_AS(deserialize<Strings>(bytes.substr(0, *rc::gen::inRange<std::size_t>(0, bytes.size()))),
                        InternalError);
}

struct Serialized {
    bool flag = false;
    std::optional<Duration> time;
    std::variant<std::monostate, int, fs::path> choice;
    std::map<std::string, std::shared_ptr<const Bytes>> sizes;
    Files files;
};

TEST(Serialize, FindsMembersByReflectionAndRefusesDamagedBytes) {
    const Serialized value{true,
                           Duration(5),
                           fs::path("a/b"),
                           {{"k", std::make_shared<Bytes>(kib(1))}},
                           {{"name", Content::from_string("text")}}};
    const std::string bytes = serialize(value, &Content::text);
    const auto read = [](const std::string& text) { return deserialize<Serialized>(text, &Content::from_string); };
    const Serialized copy = read(bytes);
    EXPECT_EQ(serialize(copy, &Content::text), bytes);
    EXPECT_EQ(*copy.sizes.at("k"), kib(1));
    EXPECT_EQ(copy.files.at(0).content.text(), "text");
    EXPECT_THROW(read(bytes + "x"), InternalError);
    EXPECT_THROW(read("\4" + bytes.substr(1)), InternalError) << "a struct with fewer members";
    EXPECT_THROW(deserialize<Strings>(std::string(16, '\xff')), InternalError);
    EXPECT_THROW((deserialize<std::variant<int, bool>>(serialize(std::size_t{2}) + "x")), InternalError);
}

TEST(Files, RemovalPassesClosedFoldersAndDoesNotFollowLinks) {
    const TestFolder files;
    files.write("kept/file", "intact");
    files.write("doomed/a/b/file", "");
    fs::create_symlink(files / "kept", files / "doomed/a/link");
    ::chmod((files / "doomed/a").c_str(), 0);
    remove_tree(AT_FDCWD, files / "doomed");
    EXPECT_EQ(read_tree(files.path()), (FileTexts{{"kept/file", "intact"}}));
}

TEST(Yaml, ScalarsAreWhatTheyAreAskedToBe) {
    const Yaml yaml =
        Yaml::parse("\xEF\xBB\xBFno: 010\r\nbig: 1_000\r\nflag: Yes\r\ntext: |\r\n  a\r\n  b\r\n", "f.yaml");
    EXPECT_EQ(yaml.at("no").text(), "010");
    EXPECT_EQ(yaml.at("no").integer(0, 99), 10);
    EXPECT_EQ(yaml.at("big").integer(0, 9999), 1000);
    EXPECT_TRUE(yaml.at("flag").boolean());
    EXPECT_EQ(yaml.at("text").text(), "a\nb\n");
    EXPECT_EQ(yaml.at("text").position().line, 4);
}

TEST(Yaml, MergesAnchorsUnderItsOwnKeys) {
    const Yaml yaml = Yaml::parse("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}", "f.yaml");
    EXPECT_EQ(yaml.at("b").at("x").text() + yaml.at("b").at("y").text(), "13");
}

TEST(Yaml, RefusesBombsAndCircles) {
    std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
    for (int i = 1; i < 12; ++i) {
        const std::string alias = "*a" + std::to_string(i - 1);
        bomb += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [" + join(Strings(8, alias), ", ") + "]\n";
    }
    EXPECT_THAT([&] { Yaml::parse(bomb, "f.yaml"); }, ThrowsMessage<BadInput>(HasSubstr("million values")));
    EXPECT_THAT([] { Yaml::parse("a: &a [*a]", "f.yaml"); }, ThrowsMessage<BadInput>(HasSubstr("nested")));
    EXPECT_THROW(Yaml::parse(std::string(100000, '['), "f.yaml"), BadInput);
}

}  // namespace
}  // namespace xorjudge::testing
