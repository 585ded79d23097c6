#include <gmock/gmock.h>

#include "similarity/comparison/matches.hpp"
#include "similarity/programs/class_programs.hpp"
#include "similarity/programs/source_files.hpp"
#include "similarity/report/pair_list.hpp"
#include "tests/judge/similarity/example_programs.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::similarity {
namespace {

using ::testing::HasSubstr;
using testing::example_programs::binary_search;
using testing::example_programs::graph_search;
using testing::example_programs::prefix_sums;

Files one_source_file(const std::string& name, const std::string& text) {
    return {{name, Content::from_string(text)}};
}

std::string lexed(const std::string& name, const std::string& text) {
    Strings words;
    for (const Token& token : read_tokens(text, *find_syntax(name))) words.emplace_back(token.text);
    return join(words, " ");
}

std::vector<std::uint64_t> fingerprint_hashes(const std::string& name, const std::string& text) {
    std::vector<std::uint64_t> hashes;
    for (const Fingerprint& fingerprint : take_fingerprints(normalize_program(one_source_file(name, text)), {}))
        hashes.push_back(fingerprint.hash);
    return hashes;
}

// One problem, with an author for each program.
ProgramCollection collection_of(const Strings& programs) {
    ProgramCollection collection{.problems = {{.name = "p"}}};
    for (const std::string& text : programs) {
        const std::string name = "s" + std::to_string(collection.authors.size());
        collection.problems[0].programs.push_back({collection.authors.size(), name, one_source_file("a.cpp", text)});
        collection.authors.push_back({name, name});
    }
    return collection;
}

// A program that calls `library`, so that the library is not left out as unused.
std::string using_library(const std::string& library, const std::string& program) {
    return replace_all(library, "main", "library") + replace_all(program, "main() {", "main() { library();");
}

// Such as "nim: ada bob; xor: ada".
std::string problems_found_in(const testing::FileTexts& texts, const Strings& named = {}) {
    const testing::TestFolder files;
    for (const auto& [path, text] : texts) files.write("week/" + path, text);
    ClassOptions options{.bundled_problem_ids = {"nim", "xor-swap"}, .source_extensions = {".cpp"}};
    for (const std::string& id : named) options.problems.emplace_back().id = id;
    const ProgramCollection collection = read_class_programs(files / "week", options);
    Strings problems;
    for (const ProblemPrograms& problem : collection.problems) {
        problems.push_back(problem.name + ":");
        for (const Program& program : problem.programs) problems.back() += " " + collection.authors[program.author].id;
    }
    return join(problems, "; ");
}

TEST(SimilarityLexer, TellsCommentsFromLiteralsInEachLanguage) {
    EXPECT_EQ(lexed("a.cpp", "a/*\"*/\"//\\\"\" '\"' 1'000 R\"x()\")x\" // b"), "a \"//\\\"\" '\"' 1'000 R\"x()\")x\"");
    EXPECT_EQ(lexed("a.java", "\"\"\"\n\"a\"\n\"\"\"+'\\''"), "\"\"\"\n\"a\"\n\"\"\" + '\\''");
    EXPECT_EQ(lexed("a.rs", "&'a /* /* */ b */ r#\"\"\"# 0..n"), "& ' a r#\"\"\"# 0 .. n");
    EXPECT_EQ(lexed("a.js", "f(/\"/, a / b, `\n`)"), "f ( /\"/ , a / b , `\n` )");
    EXPECT_EQ(lexed("a.py", "if a: # b\n  '''c'''\n  d('#',\n1)\ne // 2"), "if a : { d ( '#' , 1 ) ; } e / / 2 ;");
}

TEST(SimilarityFingerprints, SurviveRenamingLayoutCommentsOrderAndUnusedCode) {
    const std::vector<std::array<std::string, 3>> copies{
        {"a.c", "int f(int x) { return x * x + 1; }\nint main() { int n; scanf(\"%d\", &n); return f(n); }",
         "#include <stdio.h>\nint main(void)\n{\n  long m; // m\n  scanf(\"%d\",&m);\n  return g(m);\n}\n"
         "int spare(int a) { return a - 2; }\nstatic long g(long y) { return y*y+1; }"},
        {"a.cpp", "int main() { long long n; std::cin >> n; for (int i = 0; i < n; i++) n -= i + 1; }",
         "#define rep(a, b) \\\n for (int a = 0; a < b; a++)\n#define SPARE 1\nusing namespace std;\n"
         "typedef long long ll;\nint main() { ll k; cin >> k; rep(j, k) { k -= j + 1; } }"},
        {"A.java",
         "class A { static int f(int x) { return x + 1; } public static void main(String[] a) { f(System.in.read()); } "
         "}",
         "import java.io.*;\npublic class B { public static void main(String b[]) throws IOException {\n"
         "g(System.in.read()); }\n/** g */ private static int g(final int y) { return y + 1; }\n"
         "static class Spare { int h() { return 7 * 8; } } }"},
        {"a.py", "def f(x):\n  return g(x) + 1\ndef g(x):\n  return x * 'a'\nprint(f(input()))",
         "import sys\ndef b(v):\n\t\"\"\"b\"\"\"\n\treturn v*\"a\"\n\ndef spare():\n\treturn 2 - 3\n"
         "def a(w):  # a\n\treturn b(w)+1\nprint(a(\n  input()))\n"},
        {"a.rs", "fn f(x: u32) -> u32 { x + 1 }\nfn main() { let n = stdin().lines().count(); f(n); }",
         "use std::{io, fmt};\nfn main() {\n let mut m = stdin().lines().count(); /* m */ g(m);\n}\n"
         "fn spare() { 2 - 3; }\npub fn g(y: u64) -> u64 { y + 1 }"},
        {"a.js", "function f(x) { return x + 1; }\nconst g = (x) => { return x * 2; };\nf(g(process.stdin));",
         "let b = (v) => { return v*2 }\na(b(process.stdin)) // a\nfunction spare() { return 2 - 3 }\n"
         "function a(w) { return w+1 }"}};
    for (const auto& [name, original, copy] : copies) {
        const auto expected = fingerprint_hashes(name, original);
        EXPECT_EQ(fingerprint_hashes(name, copy), expected) << name;
        EXPECT_EQ(fingerprint_hashes(name, "\xEF\xBB\xBF" + replace_all(copy, "\n", "\r\n")), expected) << name;
        EXPECT_NE(fingerprint_hashes(name, replace_all(original, "+ 1", "- 1")), expected) << name;
    }
}

TEST(SimilarityFingerprints, SurviveAFormatterTypeHintsAndDisabledCode) {
    const std::vector<std::array<std::string, 3>> copies{
        {"a.py", "def f(x, y=1):\n  z = [x, y]\n  while x > 1:\n    x = z[1:2]\n  return x + 1\nf(input(), {\nx: 1})",
         "def f(x: dict[int, int], y: int = 1) -> list[int]:\n  z: list[int] = [\n x,\n y,\n]\n  while (x > 1):\n"
         "    x = z[1:2]\n  return (x + 1)\nf(input(), {x: 1,})"},
        {"a.js", "f(process.stdin.map(x => x + 1), [a, b])", "f(\nprocess.stdin.map((x) => x + 1),\n[a, b,],\n);"},
        {"a.c", "int main() { return x + 1; }",
         "#if 0\nit's\n#ifdef A\nb = 1;\n#else\nc = 2;\n#endif\nd = 3;\n#else\nint main() { return x + 1; }\n#endif"},
        {"a.c", "int main() { return x + 1; }", "// a\rint main() { // b\rreturn x + 1; }\r"}};
    for (const auto& [name, original, copy] : copies) {
        EXPECT_EQ(fingerprint_hashes(name, copy), fingerprint_hashes(name, original)) << copy;
        EXPECT_NE(fingerprint_hashes(name, replace_all(copy, "+ 1", "- 1")), fingerprint_hashes(name, copy)) << copy;
    }
}

TEST(SimilarityFingerprints, CoverAFunctionThatIsCalledOnlyInsideAString) {
    for (const auto& [name, text] :
         {std::pair{"a.py", "def solve(x):\n  return x + 1\nprint(f\"Case {input()}: {solve(2):.2f}\")"},
          {"a.js", "function solve(x) { return x + 1 }\nlog(`Case ${stdin}: ${solve(2)}`)"},
          {"a.kt", "fun solve(x: Int) { return x + 1 }\nfun main() { print(\"Case ${readln()}: ${solve(2)}\") }"}}) {
        const auto expected = fingerprint_hashes(name, text);
        EXPECT_EQ(fingerprint_hashes(name, replace_all(text, "solve", "answer")), expected) << name;
        EXPECT_NE(fingerprint_hashes(name, replace_all(text, "+ 1", "- 1")), expected) << name;
    }
    EXPECT_EQ(lexed("a.py", "f'a{b}{c[0]}' + '{d}'"), "f 'a{ b }{ c [ 0 ] }' + '{d}' ;");
    EXPECT_EQ(lexed("a.py", "f'{a:{b}}'"), "f '{ a : { b } }' ;");
    EXPECT_EQ(lexed("a.rs", "\"{a} {\" '{'"), "\"{ a } {\" '{'");
}

TEST(SimilarityFingerprints, CoverFunctionsThatOnlyAGraderCalls) {
    const std::string task = "int solve(int x) { return x * x + 1; }\nint main() { return 0; }";
    EXPECT_NE(fingerprint_hashes("a.c", task), fingerprint_hashes("a.c", replace_all(task, "*", "/")));
}

TEST(SimilarityFingerprints, AreTakenFromCodeThatIsCutShortOrExpandsWithoutEnd) {
    const std::string text =
        "#define f(x) f(x) f(x)\nclass A{def g(a:b)->c:\n \"\\\"\" R\"(a)\" '\\n' /a/ f(1) f\"${)}{'\\}\" `${\"}` /* "
        "`b` */\n"
        "#if 0\n#if";
    for (const char* name : {"a.c", "a.java", "a.py", "a.rs", "a.js", "a.go", "a.kt"}) {
        for (std::size_t size = 0; size <= text.size(); ++size) {
            const NormalizedProgram program = normalize_program(one_source_file(name, text.substr(0, size)));
            for (const SymbolSequence& sequence : program.sequences) {
                for (const Symbol& symbol : sequence) ASSERT_LE(symbol.range.end, program.text.size());
            }
        }
    }
    const std::string huge = "#define f(x) f(x x x x x x x x x x) f(x x x x x x x x x x) f(x x x x x x x x x)\nf(1)";
    EXPECT_LT(normalize_program(one_source_file("a.c", huge)).sequences.at(0).size(), 250'000U);
}

TEST(SimilarityComparison, FindsTheCopyAmongTwoProgramsOrMore) {
    const std::string copy = replace_all(prefix_sums, "prefix", "total");
    EXPECT_EQ(compare_programs(collection_of({prefix_sums, copy}), {}).pairs.at(0).similarity, 1);
    const ProgramCollection collection = collection_of({binary_search, prefix_sums, graph_search, copy});
    const Comparison comparison = compare_programs(collection, {});
    ASSERT_EQ(comparison.pairs.size(), 1U);
    EXPECT_EQ(authors_of(comparison.pairs[0], collection), std::pair(1UL, 3UL));
    const Comparison all = compare_programs(collection, {.lists_all_pairs = true});
    ASSERT_EQ(all.pairs.size(), 6U);
    EXPECT_LT(all.pairs[1].similarity, 0.1);
}

TEST(SimilarityComparison, DoesNotAccuseShortSolutions) {
    const std::string sum = "int main() { int a, b; cin >> a >> b; cout << a + b << endl; }";
    const Comparison comparison = compare_programs(collection_of({sum, sum}), {});
    EXPECT_TRUE(comparison.pairs.empty());
    EXPECT_EQ(comparison.short_program_count, 2U);
}

TEST(SimilarityComparison, DiscountsCodeThatIsNamedAsStarterCodeOrThatMostPeopleHave) {
    const std::string library = graph_search + replace_all(binary_search, "main", "search");
    const auto solution = [&](int number) {
        return using_library(library, "int main() { search(); cin >> a; a += " + std::to_string(number) + "; }");
    };
    ProgramCollection two = collection_of({solution(0), solution(1)});
    EXPECT_EQ(compare_programs(two, {}).pairs.size(), 1U);
    two.problems[0].starter_files = one_source_file("library.cpp", library);
    EXPECT_EQ(compare_programs(two, {}).pairs.size(), 0U);

    Strings programs(2, using_library(library, prefix_sums));
    for (int i = 0; i < 18; ++i) programs.push_back(solution(i));
    const Comparison many = compare_programs(collection_of(programs), {});
    ASSERT_EQ(many.pairs.size(), 1U);
    EXPECT_EQ(many.pairs[0].second, 1U);
}

TEST(SimilarityComparison, DiscountsTheBundledIdioms) {
    const std::string reader = R"(int read() { int s = 0, w = 1; char ch = getchar();
        while (ch < '0' || ch > '9') { if (ch == '-') w = -1; ch = getchar(); }
        while (ch >= '0' && ch <= '9') { s = s * 10 + ch - '0'; ch = getchar(); } return s * w; })";
    ProgramCollection collection =
        collection_of({reader + "int main() { return read() ^ 1; }", reader + "int main() { puts(&t[read()]); }"});
    EXPECT_EQ(compare_programs(collection, {}).pairs.size(), 1U);
    collection.starter_files = read_bundled_starter_files(SOURCE_FOLDER);
    EXPECT_EQ(compare_programs(collection, {}).pairs.size(), 0U);
}

TEST(SimilarityComparison, PairsTwoAuthorsOnceAndNobodyWithThemselves) {
    ProgramCollection collection = collection_of({prefix_sums, prefix_sums, graph_search, prefix_sums});
    collection.problems[0].programs[1].author = 0;
    collection.problems[0].programs[2].author = 3;
    const Comparison comparison = compare_programs(collection, {.lists_all_pairs = true});
    ASSERT_EQ(comparison.pairs.size(), 1U);
    EXPECT_EQ(comparison.pairs[0].similarity, 1);
}

TEST(SimilarityComparison, KeepsAClusterWholeThatIsLargerThanTheListOfNeighbours) {
    Strings programs(60, using_library(graph_search, prefix_sums));
    programs.resize(200, "int main() {}");
    programs.resize(202, binary_search);
    const ProgramCollection collection = collection_of(programs);
    const Comparison comparison = compare_programs(collection, {});
    ASSERT_EQ(comparison.clusters.size(), 1U);
    EXPECT_THAT(comparison_text(collection, comparison, {}),
                HasSubstr("Cluster of 60 in p, 100%: s0, s1, s2, s3, s4, s5, s6, s7 and 52 more\n"));
}

TEST(SimilarityComparison, RemarksOnOneProgramThatMostOfAClassHandsIn) {
    Strings programs(20, prefix_sums);
    programs.resize(24, "int main() { return 1 + 2; }");
    const ProgramCollection collection = collection_of(programs);
    const Comparison comparison = compare_programs(collection, {});
    EXPECT_TRUE(comparison.pairs.empty());
    EXPECT_EQ(comparison.widespread_programs.size(), 1U);
    EXPECT_THAT(comparison_text(collection, comparison, {}), HasSubstr("In p, 20 programs are the same"));
}

TEST(SimilarityComparison, RefusesToListTooManyPairs) {
    EXPECT_THROW(compare_programs(collection_of(Strings(3200)), {.lists_all_pairs = true}), UsageError);
}

TEST(SimilarityMatches, CoverTheCopiedFunctionButNoStarterCode) {
    const NormalizedProgram first = normalize_program(one_source_file("a.c", using_library(graph_search, prefix_sums)));
    const NormalizedProgram second = normalize_program(one_source_file("b.c", "// mine\n" + graph_search));
    const std::vector<Match> matches = find_matches(first, second, {});
    ASSERT_EQ(matches.size(), 1U);
    EXPECT_EQ(matches[0].first.front().range.start, first.text.find("queue"));
    EXPECT_EQ(matches[0].second.front().range.start, second.text.find("queue"));
    EXPECT_EQ(matches[0].second.back().range.end, second.text.rfind(';') + 1);
    HashSet starter;
    add_starter_hashes(one_source_file("starter.c", graph_search), starter);
    EXPECT_TRUE(find_matches(first, second, starter).empty());
}

TEST(SimilarityClass, ProblemsAreGuessedFromTheNamesOfFilesAndFolders) {
    const std::string& one = prefix_sums;
    const std::string& two = graph_search;
    EXPECT_EQ(problems_found_in({{"ada/q1.cpp", one},
                                 {"ada/q2.cpp", two},
                                 {"bob/q1.cpp", one},
                                 {"bob/q2.cpp", two},
                                 {"cy/Problem_1.cpp", one},
                                 {"di/mine.cpp", two}}),
              "q1: ada bob cy; q2: ada bob di");
    EXPECT_EQ(problems_found_in({{"ada/hw/a/main.cpp", one},
                                 {"ada/hw/b/main.cpp", two},
                                 {"bob/hw/a/main.cpp", one},
                                 {"bob/hw/b/main.cpp", two}}),
              "a: ada bob; b: ada bob");
    EXPECT_EQ(problems_found_in({{"nim/ada.cpp", one}, {"nim/bob.cpp", one}, {"xor-swap/ada.cpp", two}}),
              "nim: ada bob; xor-swap: ada");
    EXPECT_EQ(problems_found_in({{"ada_q1.cpp", one}, {"ada_q2.cpp", two}, {"bob_q1.cpp", one}, {"cy_q2.cpp", two}}),
              "q1: ada bob; q2: ada cy");
    EXPECT_EQ(
        problems_found_in({{"sums/ada.cpp", one}, {"sums/bob.cpp", one}, {"paths/ada.cpp", two}}, {"sums", "paths"}),
        "sums: ada bob; paths: ada");
}

TEST(SimilarityClass, ANumberedProblemIsNotTakenForAStudent) {
    const std::string& text = prefix_sums;
    EXPECT_EQ(problems_found_in({{"q1/ada.cpp", text}, {"q1/bob.cpp", text}, {"q2/ada.cpp", text}}),
              "q1: ada bob; q2: ada");
    EXPECT_EQ(problems_found_in({{"Problem A/ada/main.cpp", text}, {"Problem B/ada/main.cpp", text}}),
              "Problem A: ada; Problem B: ada");
    EXPECT_EQ(problems_found_in({{"ada_q1.cpp", text}, {"bob-Q1.cpp", text}, {"q2_ada.cpp", text}}),
              "q1: ada bob; q2: ada");
    EXPECT_EQ(problems_found_in({{"s1/main.cpp", text}, {"team2/main.cpp", text}}), "week: s1 team2");
    EXPECT_EQ(problems_found_in({{"q1.cpp", text}, {"q2.cpp", text}}), "week: q1 q2");
}

TEST(SimilarityClass, FreelyChosenFileNamesDoNotDivideAClass) {
    const std::string& text = prefix_sums;
    EXPECT_EQ(problems_found_in({{"ada/sums.cpp", text},
                                 {"bob/sums.cpp", text},
                                 {"cy/work.cpp", text},
                                 {"di/work.cpp", text},
                                 {"ed/main.cpp", text}}),
              "week: ada bob cy di ed");
}

TEST(SimilarityClass, AFolderAroundEveryProgramIsNoProblemOfItsOwn) {
    const std::string& text = prefix_sums;
    EXPECT_EQ(problems_found_in(
                  {{"hw/ada/a.cpp", text}, {"hw/ada/b.cpp", text}, {"hw/bob/a.cpp", text}, {"hw/cy/b.cpp", text}}),
              "a: ada bob; b: ada cy");
}

TEST(SimilarityClass, ARareFileNameDoesNotHideACopy) {
    testing::FileTexts texts{{"a/q1.cpp", prefix_sums}, {"x/first.cpp", prefix_sums}, {"y/first.cpp", graph_search}};
    for (const char student : std::string("bcdefghi")) texts[student + std::string("/q1.cpp")] = binary_search;
    EXPECT_EQ(problems_found_in(texts), "q1: a b c d e f g h i x; first: y");
}

TEST(SimilarityClass, SaysWhyAFileCannotBeCompared) {
    EXPECT_EQ(why_not_comparable(one_source_file("a.PY", "print(1)")), "");
    EXPECT_THAT(why_not_comparable(one_source_file("a.py", "\xFF\xFEp")), HasSubstr("UTF-16"));
    EXPECT_THAT(why_not_comparable(one_source_file("a.py", std::string(1'100'000, 'a'))), HasSubstr("1 MiB"));
    EXPECT_THAT(why_not_comparable(one_source_file("a.hs", "main = pure ()")), HasSubstr("is not C, C++"));
}

}  // namespace
}  // namespace xorjudge::similarity
