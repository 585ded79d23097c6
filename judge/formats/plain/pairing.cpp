// Gives each input its answer. Files are paired by their exact names first. Those that remain are paired by their names
// without any word for a role, as input1.in and output1.out need.
#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "formats/plain/steps.hpp"

namespace xorjudge::formats::plain {
namespace {

constexpr std::size_t max_reported_files = 20;

using TestFiles = std::vector<TestFile>;

// Such as a.out, or a library lib.a.
bool is_compiled_program(const TestFolder& folder, const std::string& path) {
    const std::string extension = lowercase(fs::path(path).extension().string());
    if (!is_one_of(extension, {".out", ".a", ""}) || !folder.dir.has_file(path)) return false;
    const std::string start = folder.dir.file(path).head({128});
    const bool is_for_windows = start.starts_with("MZ") && start.find('\0') != std::string::npos;
    return is_for_windows || start.starts_with("\177ELF") || start.starts_with("\xCF\xFA\xED\xFE") ||
           start.starts_with("!<arch>\n");
}

void reject_compressed_test(const TestFolder& folder, const fs::path& path) {
    if (!is_one_of(lowercase(path.extension().string()), {".gz", ".xz", ".bz2", ".zst"})) return;
    const auto inner = as_test_file(fs::path(path).replace_extension());
    if (inner && inner->is_certain && !folder.dir.exists(inner->path))
        folder.fail(path, "this test data is compressed; unpack it");
}

TestFiles find_test_files(const TestFolder& folder) {
    std::set<Meaning> folder_roles;
    for (const std::string& path : folder.files) folder_roles.insert(folder_role(path));
    const bool folders_decide = folder_roles.contains(Meaning::input) && folder_roles.contains(Meaning::answer);
    TestFiles files;
    for (const std::string& path : folder.files) {
        reject_compressed_test(folder, path);
        std::optional<TestFile> file = as_test_file(path, folders_decide);
        if (file && file->role != Meaning::unknown && is_compiled_program(folder, path)) {
            folder.explained.insert(path);
        } else if (file) {
            files.push_back(std::move(*file));
        }
    }
    return files;
}

// A student who runs paint.cpp by hand leaves paint.in and paint.out, or input.txt and output.txt, beside the numbered
// tests. That output may be wrong. Returns the paths that were removed.
Strings remove_working_files(const TestFolder& folder, TestFiles& files) {
    const auto is_numbered = [](const TestFile& file) { return has_word(file.test_name(), Meaning::number); };
    if (std::ranges::none_of(files, [&](const TestFile& file) { return file.is_certain && is_numbered(file); }))
        return {};
    std::set<fs::path> working_names{""};
    for (const fs::path path : folder.files) {
        if (is_source_name(path)) working_names.insert({path.parent_path() / path.stem(), path.parent_path() / ""});
    }
    Strings removed;
    std::erase_if(files, [&](const TestFile& file) {
        const bool is_working_file = file.role != Meaning::unknown && !has_word(file.stem, Meaning::number) &&
                                     (!file.stem.empty() || !is_numbered(file)) &&
                                     working_names.contains(fs::path(file.path).parent_path() / file.stem);
        if (is_working_file) removed.push_back(file.path);
        return is_working_file;
    });
    return removed;
}

std::string exact_key(const TestFile& file) {
    return lowercase(file.test_name());
}

std::string loose_key(const TestFile& file) {
    std::string key;
    for (const Word& word : words_of(file.test_name())) {
        if (!word.is_role() && word.meaning != Meaning::tests) key += word.text + " ";
    }
    return key;
}

// The stem without its numbers, which the inputs 01 and 02 have in common.
std::string name_pattern(const TestFile& file) {
    std::string pattern;
    for (const Word& word : words_of(file.stem)) pattern += word.meaning == Meaning::number ? "#" : word.text;
    return pattern;
}

// Collects the pairs of one folder, and what is wrong with the other files.
class Pairing {
public:
    explicit Pairing(const TestFolder& folder) : folder_(folder) {}

    // Returns the files that got no partner.
    TestFiles pair_by(std::string (*key)(const TestFile&), TestFiles files) {
        std::map<std::string, std::map<Meaning, TestFiles>> by_key;
        for (TestFile& file : files) by_key[key(file)][file.role].push_back(std::move(file));
        TestFiles rest;
        for (auto& [name, by_role] : by_key) {
            const Meaning input_role = by_role.contains(Meaning::input) ? Meaning::input : Meaning::unknown;
            if (by_role.contains(input_role) && by_role.contains(Meaning::answer)) {
                add_pair(by_role[input_role], by_role[Meaning::answer]);
                continue;
            }
            for (auto& [role, single] : by_role) std::ranges::move(single, std::back_inserter(rest));
        }
        return rest;
    }

    // Reports the files that must have a partner, and returns those others that might be test data.
    Strings report_single_files(const TestFiles& files) {
        Strings doubtful;
        for (const TestFile& file : files) {
            const bool is_unmarked = file.role == Meaning::unknown;
            if (is_unmarked ? unmarked_patterns_.contains(name_pattern(file)) : file.is_certain) {
                const char* message = file.role == Meaning::answer
                                          ? "this answer has no input; add its input, or move this file away"
                                          : "this input has no answer; add its answer, or move this file away";
                errors_.push_back({Severity::error, folder_.position(file.path), message + example()});
            } else if (!is_unmarked || is_digit(file.stem[0]) ||
                       (!unmarked_patterns_.empty() && has_word(file.stem, Meaning::number))) {
                doubtful.push_back(file.path);
            }
        }
        return doubtful;
    }

    std::vector<TestPair> finish() {
        if (errors_.empty()) return std::move(pairs_);
        std::ranges::sort(errors_, natural_less,
                          [](const Diagnostic& error) -> const std::string& { return error.position.file.native(); });
        if (errors_.size() > max_reported_files) {
            const std::string more = pluralize(errors_.size() - max_reported_files, "more file");
            errors_.resize(max_reported_files);
            errors_.push_back({Severity::error, {folder_.problem.origin}, "there are such errors in " + more});
        }
        throw BadInput(std::move(errors_));
    }

private:
    void add_pair(const TestFiles& inputs, const TestFiles& answers) {
        const TestFile& input = inputs.front();
        const TestFile& answer = answers.front();
        const auto report = [&](const TestFiles& rivals, const char* role, const TestFile& partner) {
            errors_.push_back({Severity::error, folder_.position(rivals[0].path),
                               fmt::format("both {} and {} could be the {} {}; keep only one of them", rivals[0].path,
                                           rivals[1].path, role, partner.path)});
        };
        if (inputs.size() > 1) return report(inputs, "input for", answer);
        if (answers.size() > 1) return report(answers, "answer to", input);
        if (input.role == Meaning::unknown) unmarked_patterns_.insert(name_pattern(input));
        folder_.explained.insert({input.path, answer.path});
        pairs_.push_back({.input = input, .answer = answer.path});
    }

    std::string example() const {
        if (pairs_.empty()) return " (a pair has names such as 1.in and 1.out)";
        return fmt::format(" ({} and {} are a pair)", pairs_.front().input.path, pairs_.front().answer);
    }

    const TestFolder& folder_;
    std::vector<TestPair> pairs_;
    std::set<std::string> unmarked_patterns_;  // of the inputs whose names have no word for the role
    Diagnostics errors_;
};

}  // namespace

std::vector<TestPair> find_pairs(const TestFolder& folder) {
    TestFiles files = find_test_files(folder);
    const Strings working_files = remove_working_files(folder, files);
    Pairing pairing(folder);
    files = pairing.pair_by(exact_key, std::move(files));
    files = pairing.pair_by(loose_key, std::move(files));
    const Strings doubtful = pairing.report_single_files(files);
    if (!working_files.empty())
        folder.note(
            fmt::format("the judge leaves out {}, which a run by hand may have left; to judge a pair of files, "
                        "put a number in their names",
                        folder.list(working_files)));
    if (!doubtful.empty())
        folder.note(fmt::format("the judge leaves out {}, since a test case needs both an input and an answer",
                                folder.list(doubtful)));
    return pairing.finish();
}

}  // namespace xorjudge::formats::plain
