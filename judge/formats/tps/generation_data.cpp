// Reads gen/data, which lists the command that makes each test case, and puts the test cases into subtasks.
#include <fmt/core.h>

#include "formats/tps/task.hpp"

namespace xorjudge::formats::tps {
namespace {

// Reads gen/data line by line. A subtask is a testset that also scores.
class GenerationDataParser {
public:
    explicit GenerationDataParser(bool numbers_only) : numbers_only_(numbers_only) {}

    void read_line(const std::string& line, const Position& position) {
        const Strings words = split_words(line);
        if (words.empty() || words.front().starts_with('#')) return;
        const std::string& command = words.front();
        if (command == "@subtask" || command == "@testset") return start_testset(words, position);
        if (command.starts_with('@') && command != "@include")
            throw BadInput(position, fmt::format("the command '{}' is unknown; {}", command,
                                                 did_you_mean(command, {"@subtask", "@testset", "@include"})));
        if (current_ == nullptr) throw BadInput(position, "add a line such as '@subtask samples' before this line");
        if (command != "@include") return add_test(line, position);
        for (std::size_t i = 1; i < words.size(); ++i) include(words[i], position);
    }

    GenerationData finish() && {
        for (auto& [name, subtask] : data_.mapping) subtask.tests = std::move(testsets_.at(name));
        return std::move(data_);
    }

private:
    void start_testset(const Strings& words, const Position& position) {
        if (words.size() < 2) throw BadInput(position, "write a name after " + words.front());
        const std::string& name = words[1];
        if (testsets_.contains(name))
            throw BadInput(position, fmt::format("an earlier subtask or testset is named '{}' too; rename one", name));
        if (testsets_.size() >= max_tests) throw BadInput(position, "there are more than 100,000 testsets");
        const bool is_subtask = words.front() == "@subtask";
        prefix_ = is_subtask ? std::to_string(data_.mapping.size()) : name;
        if (is_subtask) data_.mapping[name] = {.position = position};
        current_ = &testsets_[name];
        own_count_ = 0;
    }

    void include(const std::string& name, const Position& position) {
        const auto other = testsets_.find(name);
        if (other == testsets_.end())
            throw BadInput(position, fmt::format("no earlier subtask or testset is named '{}'; define it first", name));
        if (&other->second == current_) return;
        memberships_ += other->second.size();
        if (memberships_ > max_memberships)
            throw BadInput(position, "the lines with @include add more than 2,000,000 test cases in all");
        current_->insert(other->second.begin(), other->second.end());
    }

    void add_test(const std::string& line, const Position& position) {
        std::optional<Strings> words = split_shell_words(line);
        if (!words) throw BadInput(position, "a quote in this line is never closed");
        if (data_.lines.size() >= max_tests) throw BadInput(position, "there are more than 100,000 test cases");
        const std::string name = numbers_only_ ? fmt::format("{:02}", data_.lines.size() + 1)
                                               : fmt::format("{}-{:02}", prefix_, ++own_count_);
        if (!data_.lines.emplace(name, GenerationLine{position, std::move(*words)}).second)
            throw BadInput(position,
                           fmt::format("two test cases would be named {}; rename the testset '{}'", name, prefix_));
        current_->insert(name);
    }

    bool numbers_only_;
    GenerationData data_;
    std::map<std::string, std::set<std::string>> testsets_;
    std::set<std::string>* current_ = nullptr;
    std::string prefix_;  // of the names of the current testset's own test cases
    std::size_t own_count_ = 0;
    std::size_t memberships_ = 0;
};

bool has_rule_for_data(const Files& files) {
    const File* makefile = find_file(files, "Makefile");
    if (makefile == nullptr) return false;
    const Strings lines = split(makefile->content.head(mib(1)), '\n');
    return std::ranges::any_of(lines, [](const std::string& line) {
        const std::size_t colon = line.find(':');
        return colon != std::string::npos && !line.starts_with('\t') && !line.starts_with('#') &&
               is_one_of("data", split_words(line.substr(0, colon)));
    });
}

// Runs the commands in a copy of gen/, and returns what they print.
std::string run_in_generator_folder(Task& task, const fs::path& shown_path, const std::string& commands) {
    PackageScript script{.source = shell_script(task.dir.locate(shown_path), "set -e\ncd gen\n" + commands)};
    for (const File& file : readable_files(task.dir, "gen", true))
        script.files.push_back({"gen/" + file.name, file.content});
    for (const char* name : {"problem.json", "subtasks.json"}) script.files.push_back({name, task.dir.file(name)});
    return task.dir.run_script(script);
}

}  // namespace

GenerationData parse_generation_data(std::string_view text, const fs::path& file, bool numbers_only) {
    GenerationDataParser parser(numbers_only);
    int number = 0;
    for (const std::string& line : split(text, '\n')) parser.read_line(line, {file, ++number});
    return std::move(parser).finish();
}

std::optional<GenerationData> read_generation_data(Task& task) {
    PackageDir& dir = task.dir;
    std::string text;
    fs::path file = dir.locate("gen/data");
    if (dir.has_file("gen/data.py")) {
        // The script comes first, since a gen/data beside it may be old. Some scripts write that file themselves.
        const std::string name = shell_quote(dir.locate("gen/data.py").filename().string());
        text = run_in_generator_folder(
            task, "gen/data.py",
            "python3 " + name + " >.printed\nif [ -s .printed ]; then cat .printed; else cat data; fi");
        file = dir.locate("gen/data.py") += " (its output)";
    } else if (dir.has_file("gen/data")) {
        text = read_text(dir, "gen/data");
    } else if (has_rule_for_data(readable_files(dir, "gen", false))) {
        text = run_in_generator_folder(task, "gen/Makefile", "make data >&2\ncat data");
        file += " (from the Makefile)";
    } else {
        return std::nullopt;
    }
    return parse_generation_data(text, file, task.settings.kind == TaskKind::output_only);
}

}  // namespace xorjudge::formats::tps
