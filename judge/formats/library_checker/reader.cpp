// Reads info.toml, and converts task.md.
#include "formats/library_checker/reader.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>
#include <cmath>

namespace xorjudge::formats {
namespace {

using enum Verdict;

// Holds the parsed info.toml while one problem is read.
class LibraryCheckerReader {
public:
    LibraryCheckerReader(PackageDir& dir, Problem& problem) : dir_(dir), problem_(problem) {
        // The parser recurses once for each part of a dotted key.
        if (dir.has_file("info.toml") && dir.file("info.toml").size() > kib(32))
            dir.fail("info.toml", "this may have at most 32 KiB");
        try {
            info_ = toml::parse(dir.text("info.toml"));
        } catch (const toml::parse_error& error) {
            throw BadInput(to_position(error.source()), fmt::format("this is not valid TOML: {}", error.description()));
        }
    }

    void read() {
        check_keys(info_, {"title", "timelimit", "forum", "checker", "verifier", "tests", "solutions", "params"});
        problem_.title = info_["title"].value_or(problem_.id);
        problem_.credits.source = "Library Checker";
        if (dir_.has_file("task.md")) add_document(problem_.statements, {.language = "en", .file = "task.md"});
        const double seconds = value<double>(info_, "timelimit", "a number of seconds");
        if (std::isnan(seconds) || seconds < 0.001 || seconds > 3600)
            fail(*info_.get("timelimit"), "'timelimit' must be 0.001 to 3600 seconds");
        problem_.limits = {.time = from_seconds(seconds), .memory = mib(1024), .output = mib(1024), .code = mib(1)};
        read_headers();
        problem_.checker = dir_.source(read_path(info_, "checker", "checker.cpp"));
        problem_.validators = {dir_.source(read_path(info_, "verifier", "verifier.cpp"))};
        problem_.answer_solutions = {dir_.source("sol/correct.cpp")};
        problem_.jury_solutions = {
            {"sol/correct.cpp", problem_.answer_solutions.front(), true, {{.permitted = Verdicts{AC}}}}};
        problem_.groups = {{"sample"}, {"secret"}};
        for (const toml::table* solution : tables("solutions")) read_solution(*solution);
        for (const toml::table* test : tables("tests")) read_test(*test);
        if (problem_.cases.empty()) fail(info_, "there are no test cases; add [[tests]] with a 'name' and a 'number'");
        errors_as_warnings(problem_, [&] { read_hashes(); });
    }

private:
    Position to_position(const toml::source_region& region) const {
        return {dir_.locate("info.toml"), static_cast<int>(region.begin.line)};
    }

    [[noreturn]] void fail(const toml::node& node, const std::string& message) const {
        throw BadInput(to_position(node.source()), message);
    }

    // A misspelt key would leave out test cases or a checker, so it is an error.
    void check_keys(const toml::table& table, const Strings& keys) {
        for (const auto& [key, node] : table) {
            if (is_one_of(key.str(), keys)) continue;
            const auto intended = closest_match(key.str(), keys);
            if (intended && !table.contains(*intended) && !is_one_of(*intended, {"title", "forum"}))
                fail(node, fmt::format("unknown key '{}'; did you mean '{}'?", key.str(), *intended));
            problem_.warn(to_position(node.source()), fmt::format("unknown key '{}'; it is ignored", key.str()));
        }
    }

    template <class Value>
    Value value(const toml::table& table, const char* key, const char* what,
                const std::optional<Value>& fallback = {}) const {
        const toml::node* node = table.get(key);
        const std::optional<Value> found = node != nullptr ? node->value<Value>() : fallback;
        if (!found) fail(node != nullptr ? *node : table, fmt::format("'{}' must be given, as {}", key, what));
        return *found;
    }

    fs::path read_path(const toml::table& table, const char* key,
                       const std::optional<std::string>& fallback = {}) const {
        auto name = value<std::string>(table, key, "a file's name", fallback);
        if (!std::ranges::all_of(split(name, '/'), is_valid_name))
            fail(table, fmt::format("'{}' is not a path inside the problem", name));
        return name;
    }

    std::vector<const toml::table*> tables(const char* key) const {
        std::vector<const toml::table*> found;
        const toml::node* node = info_.get(key);
        if (node == nullptr || (node->is_array() && node->as_array()->empty())) return found;
        if (!node->is_array_of_tables()) fail(*node, fmt::format("write each of these under [[{}]]", key));
        for (const toml::node& item : *node->as_array()) found.push_back(item.as_table());
        return found;
    }

    void read_headers() {
        // The shared headers lie in the repository, some folders up.
        fs::path common = "common";
        for (fs::path above = fs::canonical(problem_.folder); above != problem_.root && !dir_.has_folder(common);
             above = above.parent_path())
            common = ".." / common;
        if (!dir_.has_folder(common))
            fail(info_,
                 "the folder common/ of Library Checker is not above this problem; keep the problem in its repository, "
                 "or name the repository with --root");
        problem_.shared_headers = dir_.files_under(common);
        for (File& file : dir_.files_under("grader")) problem_.shared_headers.push_back(std::move(file));

        std::string defines;
        const toml::table none;
        for (const auto& [key, node] : info_["params"].is_table() ? *info_["params"].as_table() : none) {
            if (!node.is_number() && !node.is_string()) fail(node, "a parameter must be a number or a string");
            std::string& text = problem_.constants["param." + std::string(key.str())];
            text = node.is_string() ? node.value_or(std::string()) : fmt::format("{:#}", node.value_or(0.0));
            if (node.is_integer()) text = std::to_string(node.value_or(std::int64_t{0}));
            const std::string literal = node.is_string() ? '"' + text + '"' : text;
            defines += fmt::format("#define {} {}{}\n", key.str(), node.is_integer() ? "(long long)" : "", literal);
        }
        put_file(problem_.shared_headers, {"params.h", Content::from_string(defines)});
    }

    void read_solution(const toml::table& table) {
        check_keys(table, {"name", "expect", "function", "allow_wa", "allow_tle", "allow_re", "wrong"});
        const fs::path path = "sol" / read_path(table, "name");
        JurySolution jury_solution{path, dir_.source(path)};
        if (path == "sol/correct.cpp") return;
        if (table["function"].value_or(false))
            std::ranges::copy(dir_.source("grader/grader.cpp").files, std::back_inserter(jury_solution.source.files));
        const auto expect = value<std::string>(table, "expect", "AC, WA, TLE or RE", "AC");
        if (!is_one_of(expect, {"AC", "WA", "TLE", "RE"}))
            fail(*table.get("expect"), "'expect' must be AC, WA, TLE or RE");
        Expectation expected{.permitted = Verdicts{AC}};
        for (const auto& [verdict, name, key] :
             {std::tuple{WA, "WA", "allow_wa"}, {TLE, "TLE", "allow_tle"}, {RTE, "RE", "allow_re"}}) {
            if (expect == name) expected.required = Verdicts{verdict};
            if (expect == name || table[key].value_or(false)) expected.permitted->insert(verdict);
        }
        // The older way to say that it must fail somehow.
        if (table["wrong"].value_or(false) && !expected.required)
            expected = {.permitted = Verdicts{AC, WA, TLE, RTE}, .required = Verdicts{WA, TLE, RTE}};
        // Slow solutions would spend the whole limit on most test cases, so their first TLE is enough.
        if (expected.permitted->contains(TLE) && (!expected.required || expected.required->contains(TLE)))
            expected.sufficient_verdicts = expected.required.value_or(*expected.permitted);
        jury_solution.expectations = {expected};
        problem_.jury_solutions.push_back(std::move(jury_solution));
    }

    void read_test(const toml::table& table) {
        check_keys(table, {"name", "number"});
        const fs::path name = read_path(table, "name");
        const auto count = value<std::int64_t>(table, "number", "a whole number");
        if (count < 0 || count > 100'000 - std::ssize(problem_.cases))
            fail(table, "there may be 0 to 100,000 test cases in total");
        const bool is_sample = name == "example.in";
        if (name.extension() != ".in") problem_.generators.push_back(dir_.source("gen" / name));
        for (std::int64_t i = 0; i < count; ++i) {
            const std::string stem = fmt::format("{}_{:02}", name.stem().string(), i);
            TestCase test{.name = (is_sample ? "sample/" : "secret/") + stem,
                          .kind = is_sample ? TestKind::sample : TestKind::secret,
                          .origin = to_position(table.source()),
                          .group = is_sample ? sample_group : secret_group,
                          .settings = settings_,
                          .answer_solution = 0,
                          .from_generator_rule = true};
            const fs::path listed = "gen" / name.parent_path() / (stem + ".in");
            if (name.extension() != ".in") {
                test.generator_call = {.generator = problem_.generators.size() - 1,
                                       .arguments = {"{seed}"},
                                       .seed = static_cast<std::uint32_t>(i)};
            } else if (dir_.has_file(listed)) {
                test.input = dir_.file(listed);
            } else {
                fail(table, fmt::format("there is no {}; add it, or lower 'number'", listed.string()));
            }
            ++problem_.groups[test.group].case_count;
            problem_.cases.push_back(std::move(test));
        }
    }

    void read_hashes() {
        const auto hashes = dir_.yaml("hash.json");  // JSON is YAML
        if (!hashes) return;
        std::map<std::string, std::string> names;
        for (const TestCase& test : problem_.cases) {
            const std::string stem = test.name.substr(test.name.find('/') + 1);
            names.insert({{stem + ".in", test.name + ".in"}, {stem + ".out", test.name + ".ans"}});
        }
        for (const Yaml& entry : hashes->entries())
            problem_.published_sha256[names.contains(entry.key()) ? names[entry.key()] : entry.key()] =
                lowercase(entry.text());
    }

    PackageDir& dir_;
    Problem& problem_;
    toml::table info_;
    std::shared_ptr<const TestSettings> settings_ = std::make_shared<TestSettings>();
};

}  // namespace

void read_library_checker(PackageDir& dir, Problem& problem) {
    problem.protocol = TestlibProtocol{.fail_is_wrong_answer = true};
    problem.leniency = full_leniency;
    problem.conventions = {.constants_in_programs = false};
    dir.set_lenient(problem.warnings);
    LibraryCheckerReader(dir, problem).read();
}

std::string library_checker_statement(std::string_view text, const Constants& constants) {
    const bool has_english = has_substring(text, "@{lang.en}");
    std::string markdown;
    bool is_shown = true;
    while (!text.empty()) {
        const std::size_t open = std::min(text.find("@{"), text.size());
        if (is_shown) markdown += text.substr(0, open);
        text.remove_prefix(std::min(open + 2, text.size()));
        const std::string name(text.substr(0, text.find('}')));
        text.remove_prefix(std::min(name.size() + 1, text.size()));
        if (name.starts_with("lang.")) is_shown = name != "lang.ja" || !has_english;
        if (!is_shown) continue;
        if (constants.contains(name)) markdown += constants.at(name);
        if (name.starts_with("example.")) markdown += "{{nextsample}}";
        for (const char* heading : {"Statement", "Constraints", "Input", "Output", "Sample"}) {
            if (name == "keyword." + lowercase(heading)) markdown += heading;
        }
    }
    // Its input formats are formulas inside fences, where nothing would render them.
    std::string result;
    bool is_fenced = false;
    for (const std::string& line : split(markdown, '\n')) {
        const bool is_fence = line.starts_with("```") || line.starts_with("~~~");
        is_fenced = is_fenced != is_fence;
        result += is_fence ? "\n" : is_fenced ? "> " + line + "  \n" : line + "\n";
    }
    return result;
}

}  // namespace xorjudge::formats
