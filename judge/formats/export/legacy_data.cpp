// Exports data/ with legacy's testdata.yaml files, in a shape that problemtools and DOMjudge score in the same way.
//
// DOMjudge differs from the format in four ways. A folder inherits no settings. `accept_score` is given once to a whole
// folder, and not to each test case. A rejected test case that has no score.txt is left out of a minimum. A `range`
// must be two numbers, and neither may be negative. So a test case that scores by itself gets a folder of its own.
#include "formats/export/parts.hpp"
#include "formats/icpc/case_listing.hpp"
#include "problem/samples.hpp"
#include "problem/scoring/scoring.hpp"

namespace xorjudge::formats {
namespace {

// What a passed requirement of an unbounded group scores, so that the minimum is the group's own score.
constexpr double above_any_score = 1e15;

using OptionalScore = std::optional<double>;

YamlMap range_yaml(OptionalScore min, OptionalScore max) {
    if (!max) return {};
    return YamlMap().add_plain("range", fmt::format("{} {}", min.value_or(std::min(0.0, *max)), *max));
}

YamlMap grading_yaml(bool stops_on_reject, const std::string& flags, double accept_score, OptionalScore max_score) {
    YamlMap yaml;
    yaml.add_plain("on_reject", stops_on_reject ? "break" : "continue").add_plain("grader_flags", flags);
    return yaml.add("accept_score", accept_score).append(range_yaml(0, max_score));
}

// A test case that is about to be written into a folder.
struct PlacedCase {
    const TestCase* test = nullptr;
    std::string name;  // within the folder
    Strings options;   // for the scoring script
    YamlMap grading;   // used if it gets a folder of its own
};

// Writes the test cases of data/, and collects the settings of each folder until all of them are known.
class LegacyDataWriter {
public:
    LegacyDataWriter(const Problem& problem, ExportedPackage& package) : problem_(problem), package_(package) {}

    void write() {
        if (problem_.is_scored && !problem_.legacy_grading) {
            write_groups();
        } else {
            write_folders();
        }
        for (const auto& [name, folder] : folders_) {
            YamlMap yaml = folder.grading;
            if (needs_flags(name, &Folder::checker)) yaml.add("output_validator_flags", folder.checker);
            if (needs_flags(name, &Folder::validator)) yaml.add("input_validator_flags", folder.validator);
            package_.add_data(child_path(name, "testdata"), ".yaml", yaml);
        }
        for (const TestCase* sample : statement_order_samples(problem_)) {
            const auto interaction = sample->overrides.find(".interaction");
            if (interaction != sample->overrides.end() && (is_interactive(problem_) || is_multi_pass(problem_)))
                package_.add_data(sample->name, ".interaction", interaction->second);
            // Of the other samples, the importers offer the real files.
            if (is_interactive(problem_) || !sample->input || is_hidden_sample(problem_, *sample))
                attach_downloads(*sample);
        }
    }

private:
    struct Folder {
        YamlMap grading;
        std::string checker;
        std::string validator;
    };

    // An attachment of the package's own keeps its name.
    void attach_downloads(const TestCase& sample) {
        for (const File& file : named_downloads(problem_, sample)) {
            std::string name = "attachments/" + sanitize_name(replace_all(file.name, "/", "-"));
            const File* own = find_file(package_.files, name);
            if (own != nullptr && own->content.text() == file.content.text()) continue;
            if (own != nullptr) name = "attachments/data-" + fs::path(name).filename().string();
            package_.add(name, file.content);
        }
    }

    // Whether the folder or one above it has such flags. A folder inherits them, so even having none must be written.
    bool needs_flags(std::string name, std::string Folder::*flags) const {
        for (; !name.empty(); name = parent_path(name)) {
            if (folders_.contains(name) && !(folders_.at(name).*flags).empty()) return true;
        }
        return false;
    }

    std::string as_flags(const Strings& words) const {
        std::string flags = join(words, " ");
        if (split_words(flags) != words)
            package_.refuse("an argument that is empty or has a space (--format 2025-09 can)");
        return flags;
    }

    // The options of the scoring script, and then the checker's own arguments.
    std::string all_checker_flags(const PlacedCase& placed) const {
        Strings words = placed.options;
        std::ranges::copy(placed.test->settings->checker_arguments, std::back_inserter(words));
        return as_flags(words);
    }

    // Those of them that belong in testdata.yaml.
    std::string checker_flags(const PlacedCase& placed) const {
        const std::string all = all_checker_flags(placed);
        if (source_ == ArgumentSource::answer) return {};
        return has_validator_flags_ ? as_flags(placed.options) : all;
    }

    std::string validator_flags(const PlacedCase& placed) const {
        const TestSettings& settings = *placed.test->settings;
        if (settings.arguments_by_validator.empty()) return as_flags(settings.validator_arguments);
        if (problem_.validators.size() > 1)
            package_.refuse("arguments for each of several validators (--format 2025-09 can)");
        return as_flags(settings.arguments_by_validator.begin()->second);
    }

    void add_case(const std::string& folder, const PlacedCase& placed) {
        const TestCase& test = *placed.test;
        if (!test.settings->arguments.empty() || !test.files.empty())
            package_.refuse("arguments or files for a submission (--format 2025-09 can)");
        Content answer = test.answer.value_or(Content());
        if (source_ == ArgumentSource::answer)
            answer = Content::from_string(all_checker_flags(placed) + "\n" + answer.text());
        package_.add_data(folder + "/" + placed.name, ".in", *test.input);
        package_.add_data(folder + "/" + placed.name, ".ans", answer);
        folders_[folder].checker = checker_flags(placed);
        folders_[folder].validator = validator_flags(placed);
    }

    // Flags belong to a folder, so test cases with different flags get separate folders too.
    // Samples are shown only from sample/.
    void add_cases(const std::string& folder, const std::vector<PlacedCase>& cases, bool must_separate) {
        std::set<std::string> checker_values;
        std::set<std::string> validator_values;
        for (const PlacedCase& placed : cases) checker_values.insert(checker_flags(placed));
        for (const PlacedCase& placed : cases) validator_values.insert(validator_flags(placed));
        const bool is_sample_folder = folder == "sample";
        if (is_sample_folder && checker_values.size() > 1)
            package_.refuse("checker arguments that differ among the samples (--format 2025-09 can)");
        const bool is_separate =
            !is_sample_folder && (must_separate || checker_values.size() > 1 || validator_values.size() > 1);
        for (const PlacedCase& placed : cases) {
            const std::string place = is_separate ? folder + "/" + placed.name : folder;
            add_case(place, placed);
            if (is_separate) folders_[place].grading = placed.grading;
        }
        if (is_sample_folder && validator_values.size() > 1) folders_[folder].validator.clear();
    }

    // The test cases stay in the folders that they came in.
    void write_folders() {
        std::map<std::string, std::vector<PlacedCase>> cases;
        for (const TestCase& test : problem_.cases) {
            const std::string folder = is_hidden_sample(problem_, test) ? "secret/0-samples" : parent_path(test.name);
            cases[folder].push_back({&test, fs::path(test.name).filename()});
        }
        if (!problem_.is_scored) {
            for (const auto& [folder, placed] : cases) add_cases(folder, placed, false);
            return;
        }
        // Hidden samples are left out here, since they would score in data/secret.
        const auto is_hidden = [&](const TestCase& test) { return is_hidden_sample(problem_, test); };
        if (!problem_.legacy_grading->ignores_samples() && std::ranges::any_of(problem_.cases, is_hidden))
            package_.refuse("a hidden sample that counts towards the result (add the grader flag ignore_sample)");
        for (const GradedFolder& folder : problem_.legacy_grading->folders) {
            std::vector<PlacedCase>& own = cases[folder.name];
            YamlMap scores;
            scores.add("accept_score", folder.accept_score).add("reject_score", folder.reject_score);
            YamlMap& grading = folders_[folder.name].grading = YamlMap();
            grading.add_plain("on_reject", folder.stops_on_reject ? "break" : "continue");
            grading.add_plain("grading", folder.has_custom_grader ? "custom" : "default");
            grading.add("grader_flags", join(folder.flags, " ")).append(scores);
            grading.append(range_yaml(folder.min_score, folder.max_score));
            for (PlacedCase& placed : own) {
                placed.grading.add_plain("grading", "default").add_plain("grader_flags", "min");
                placed.grading.append(scores).append(range_yaml({}, folder.max_score));
            }
            const bool has_subfolders = own.size() < folder.end_case - folder.first_case;
            const bool is_scored_the_same = problem_.checker_gives_scores
                                                ? sums_scores(folder.flags)
                                                : is_one_of("min", folder.flags) || own.size() == 1;
            add_cases(folder.name, own,
                      package_.is_for_domjudge && !folder.has_custom_grader && (has_subfolders || !is_scored_the_same));
        }
    }

    // The test cases of a group. Each accepted one scores `fixed_score`, or else its own maximum.
    std::vector<PlacedCase> placed_cases(std::size_t index, std::optional<double> fixed_score) const {
        const std::string prefix = problem_.groups[index].name + "/";
        std::vector<PlacedCase> cases;
        for (const TestCase& test : problem_.cases) {
            if (test.group != index) continue;
            const double score =
                fixed_score.value_or(problem_.groups[index].max_score ? max_test_score(problem_, test) : 0);
            PlacedCase placed{.test = &test,
                              .name = replace_all(test.name.substr(prefix.size()), "/", "-"),
                              .grading = grading_yaml(true, "min", score, std::nullopt)};
            if (has_script_)
                placed.options = scoring_options(problem_, test,
                                                 fixed_score ? std::optional(fmt::format("{}", score)) : std::nullopt);
            cases.push_back(std::move(placed));
        }
        return cases;
    }

    void add_all_or_nothing(const std::string& folder, std::size_t index, double score) {
        folders_[folder].grading = grading_yaml(true, "first_error min", score, score);
        add_cases(folder, placed_cases(index, score), has_script_);
    }

    void add_own_cases(const std::string& folder, std::size_t index) {
        const TestGroup& group = problem_.groups[index];
        const double max_score = group.max_score.value_or(0);
        if (group.aggregation == Aggregation::pass_fail || (group.aggregation == Aggregation::min && !has_script_))
            return add_all_or_nothing(folder, index, max_score);
        if (group.aggregation == Aggregation::min) {
            folders_[folder].grading = grading_yaml(true, "first_error min", max_score, group.max_score);
            return add_cases(folder, placed_cases(index, std::nullopt), true);
        }
        // problemtools rounds each folder's score, so that six times 100/6 would exceed 100. An average is exact.
        const auto has_points = [&](const TestCase& test) { return test.group == index && test.points; };
        const bool averages = !has_script_ && std::ranges::none_of(problem_.cases, has_points);
        const std::vector<PlacedCase> cases = placed_cases(index, averages ? std::optional(max_score) : std::nullopt);
        folders_[folder].grading = grading_yaml(
            false, fmt::format("first_error {} accept_if_any_accepted", averages ? "avg" : "sum"), 0, group.max_score);
        add_cases(folder, cases, !has_script_);
    }

    // Polygon's samples are often a group of no points. Passing it must not make a submission accepted.
    bool only_repeats_samples(std::size_t index) const {
        const auto is_repeat = [&](const TestCase& test) {
            return test.group != index || std::ranges::any_of(problem_.cases, [&](const TestCase& sample) {
                       return sample.group == sample_group &&
                              fs::path(sample.name).stem() == fs::path(test.name).stem();
                   });
        };
        return !is_icpc(problem_) && problem_.groups[index].max_score == 0 &&
               std::ranges::all_of(problem_.cases, is_repeat);
    }

    // This version has no require_pass, so a group first repeats the test cases of the groups that it requires.
    void write_group(std::size_t index) {
        const TestGroup& group = problem_.groups[index];
        std::set<std::size_t> required(group.required_groups.begin(), group.required_groups.end());
        for (std::size_t g = index; g-- > 0;) {
            if (required.contains(g))
                required.insert(problem_.groups[g].required_groups.begin(), problem_.groups[g].required_groups.end());
        }
        std::erase_if(required,
                      [&](std::size_t g) { return std::ranges::count(problem_.cases, g, &TestCase::group) == 0; });
        if (required.empty()) return add_own_cases(group.name, index);
        folders_[group.name].grading = grading_yaml(true, "first_error min", 0, group.max_score);
        for (const std::size_t other : required) {
            const std::string name = fs::path(problem_.groups[other].name).filename();
            add_all_or_nothing(group.name + "/1-" + name, other, group.max_score.value_or(above_any_score));
        }
        add_own_cases(group.name + "/2-own", index);
    }

    void write_groups() {
        const TestGroup& secret = problem_.groups[secret_group];
        folders_[""].grading = grading_yaml(false, "ignore_sample", 0, secret.max_score);
        std::vector<PlacedCase> samples = placed_cases(sample_group, 0);
        std::erase_if(samples, [&](const PlacedCase& placed) { return is_hidden_sample(problem_, *placed.test); });
        if (!samples.empty()) folders_["sample"].grading = grading_yaml(false, "first_error", 0, 0);
        add_cases("sample", samples, false);
        if (problem_.groups.size() == 2) return write_group(secret_group);

        if (!secret.required_groups.empty())
            package_.refuse("require_pass for secret as a whole (--format 2025-09 can)");
        if (secret.aggregation == Aggregation::pass_fail)
            package_.refuse("a pass-fail secret that has groups (--format 2025-09 can)");
        const bool adds = secret.aggregation == Aggregation::sum;
        folders_["secret"].grading = grading_yaml(
            !adds, adds ? "first_error sum accept_if_any_accepted" : "first_error min", 0, secret.max_score);
        for (std::size_t g = secret_group + 1; g < problem_.groups.size(); ++g) {
            if (!only_repeats_samples(g)) write_group(g);
        }
    }

    const Problem& problem_;
    ExportedPackage& package_;
    bool has_validator_flags_ = package_.is_legacy() && has_common_checker_arguments(problem_);
    bool has_script_ = needs_scoring_script(problem_, package_);
    ArgumentSource source_ = argument_source(problem_, package_);
    std::map<std::string, Folder> folders_;
};

}  // namespace

bool is_hidden_sample(const Problem& problem, const TestCase& test) {
    if (!is_sample(test)) return false;
    if (is_interactive(problem)) {
        // A legacy package was made for these tools, and its samples may count towards the score.
        if (is_icpc_legacy(problem) || problem.legacy_grading) return false;
        // Both tools show the interaction in place of the files, and DOMjudge offers no files of an interactive
        // problem.
        return !test.overrides.contains(".interaction");
    }
    const FilesByExtension offered = download_files(problem, test);
    const auto is_offered = [&](const char* extension, const std::optional<Content>& real) {
        const auto file = offered.find(extension);
        return file != offered.end() && file->second.text() == real.value_or(Content()).text();
    };
    return !is_offered(".in", test.input) || !is_offered(".ans", test.answer);
}

void write_legacy_data(const Problem& problem, ExportedPackage& package) {
    LegacyDataWriter(problem, package).write();
}

}  // namespace xorjudge::formats
