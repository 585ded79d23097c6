// Makes the test cases of a TPS task. Those in tests/ come first, as with `tps invoke`. The others are generated.
#include <fmt/core.h>

#include "formats/tps/task.hpp"
#include "problem/file_kinds.hpp"
#include "problem/git_lfs.hpp"
#include "problem/scoring/fractions.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr Bytes max_framed_input_size = mib(256);

// Each line of tests/mapping has the name of a subtask and the name of one of its test cases.
TestMapping read_mapping(const PackageDir& dir) {
    TestMapping mapping;
    Position position{dir.locate("tests/mapping")};
    for (const std::string& line : split(read_text(dir, "tests/mapping"), '\n')) {
        ++position.line;
        const Strings words = split_words(line);
        if (words.empty()) continue;
        if (words.size() != 2) throw BadInput(position, "each line must name a subtask and then a test case");
        mapping.try_emplace(words[0], ListedSubtask{position}).first->second.tests.insert(words[1]);
    }
    return mapping;
}

bool has_same_tests(const TestMapping& shipped, TestMapping listed) {
    std::erase_if(listed, [](const auto& entry) { return entry.second.tests.empty(); });
    return std::ranges::equal(shipped, listed, [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.tests == b.second.tests;
    });
}

// Adds the test cases, the subtasks and the generators to the problem.
class TestCaseReader {
public:
    explicit TestCaseReader(Task& task) : task_(task), dir_(task.dir), problem_(task.problem) {}

    void read() {
        if (!task_.settings.is_exported) assign_tests(find_mapping());
        use_fraction_scoring(problem_);
        // TPS and CMS both order test cases by name, and the first failure in that order gives a subtask's verdict.
        std::map<std::string, std::vector<const Subtask*>> subtasks_by_test;
        for (Subtask& subtask : task_.subtasks) {
            add_group(subtask);
            for (const std::string& name : subtask.tests) subtasks_by_test[name].push_back(&subtask);
        }
        if (subtasks_by_test.empty() || subtasks_by_test.size() > max_tests)
            dir_.fail(is_shipped_ ? "tests" : "gen/data", "a task must have 1 to 100,000 test cases in its subtasks");
        for (const auto& [name, subtasks] : subtasks_by_test) problem_.cases.push_back(make_test(name, subtasks));
        for (const auto& [name, line] : data_.lines) {
            if (subtasks_by_test.contains(name)) continue;
            problem_.warn(line.position, name + " is in no subtask, so it is not judged; @include its testset in one");
            break;
        }
    }

private:
    TestMapping find_mapping() {
        is_shipped_ = dir_.has_file("tests/mapping");
        std::optional<GenerationData> data;
        if (!is_shipped_) {
            data = read_generation_data(task_);
            if (!data) dir_.fail("gen/data", "this file is missing, and so is tests/mapping; list the test cases here");
            data_ = std::move(*data);
            return data_.mapping;
        }
        TestMapping shipped = read_mapping(dir_);
        collect_errors(unused_data_errors_, [&] { data = read_generation_data(task_); });
        if (data && has_same_tests(shipped, data->mapping)) {
            data_ = std::move(*data);
        } else if (data) {
            problem_.warn(
                {dir_.locate("tests/mapping")},
                "the test cases in tests/ are judged, but gen/data lists others; to use those, remove tests/");
        }
        for (const Diagnostic& error : unused_data_errors_) problem_.warn(error.position, error.message);
        return shipped;
    }

    void assign_tests(const TestMapping& mapping) {
        Strings names;
        for (const Subtask& subtask : task_.subtasks) names.push_back(subtask.name);
        for (const auto& [name, listed] : mapping) {
            const auto subtask = std::ranges::find(task_.subtasks, name, &Subtask::name);
            if (subtask == task_.subtasks.end())
                throw BadInput(listed.position,
                               fmt::format("subtasks.json has no subtask '{}'; {}", name, did_you_mean(name, names)));
            subtask->tests = listed.tests;
        }
    }

    void add_group(Subtask& subtask) {
        if (subtask.tests.empty() && subtask.score > 0)
            throw BadInput(subtask.position,
                           fmt::format("the subtask '{}' has points but no test cases; add some", subtask.name));
        if (subtask.tests.empty()) return;
        subtask.group = add_subtask(
            problem_,
            {.name = "secret/" + subtask.name, .aggregation = task_.settings.aggregation, .max_score = subtask.score});
    }

    // The test cases of the same subtasks share their settings.
    std::shared_ptr<const TestSettings> settings_for(const std::vector<const Subtask*>& subtasks) {
        std::shared_ptr<const TestSettings>& shared = settings_[subtasks];
        if (shared) return shared;
        std::vector<ValidatorCall> calls;
        std::set<std::pair<std::string, Strings>> seen;
        for (const Subtask* subtask : subtasks) {
            count_uses(subtask->validators.size(), subtask->position);
            for (const ValidatorCall& call : subtask->validators) {
                if (seen.emplace(call.validator, call.arguments).second) calls.push_back(call);
            }
        }
        TestSettings settings{.validator_calls = std::move(calls)};
        if (!task_.settings.has_checker && task_.settings.kind != TaskKind::communication)
            settings.checker_arguments = {"case_sensitive", "line_sensitive"};
        return shared = std::make_shared<TestSettings>(std::move(settings));
    }

    TestCase make_test(const std::string& name, const std::vector<const Subtask*>& subtasks) {
        if (has_substring(name, "/"))
            throw BadInput(subtasks.front()->position,
                           fmt::format("'{}' cannot name a test case; remove the '/'", name));
        const bool is_sample = std::ranges::any_of(subtasks, [](const Subtask* in) { return is_sample_subtask(*in); });
        TestCase test{.name = (is_sample ? "sample/" : "secret/") + name,
                      .kind = is_sample ? TestKind::sample : TestKind::secret,
                      .settings = settings_for(subtasks)};
        for (const Subtask* subtask : subtasks) add_to_subtask(problem_, test, subtask->group.value());
        if (task_.settings.kind == TaskKind::output_only) {
            test.input_name = name + ".in";
            test.output_name = name + ".out";
        }
        const fs::path input = "tests/" + name + ".in";
        test.input = shipped_file(input);
        if (test.input) {
            test.origin = {dir_.locate(input)};
            test.answer = shipped_file("tests/" + name + ".out");
        } else if (const auto line = data_.lines.find(name); line != data_.lines.end()) {
            // A shipped answer is not used, since the generator may make another input on this computer.
            follow_line(line->second, test);
        } else {
            dir_.fail(input, "this test case is missing, or Git LFS has not downloaded it; get it, or run `tps gen`");
        }
        test.from_generator_rule = !test.answer;
        return test;
    }

    std::optional<Content> shipped_file(const fs::path& path) const {
        if (!is_shipped_ || !dir_.has_file(path) || is_lfs_pointer(dir_.file(path))) return std::nullopt;
        return dir_.file(path);
    }

    void follow_line(const GenerationLine& line, TestCase& test) {
        test.origin = line.position;
        const std::string& command = line.words.front();
        if (command != "manual" && command != "copy") {
            test.generator_call = make_generator_call(line);
            return;
        }
        if (line.words.size() != 2) throw BadInput(line.position, "write exactly one file name after " + command);
        const fs::path path = fs::path(command == "manual" ? "gen/manual" : "gen") / line.words[1];
        if (!dir_.has_file(path) || is_lfs_pointer(dir_.file(path)))
            throw BadInput(line.position, fmt::format("{} is missing, so {} cannot be made; add that file",
                                                      path.lexically_normal().string(), test.name));
        test.input = dir_.file(path);
        if (header_.empty() && footer_.empty()) return;
        framed_size_ += test.input->size();
        if (framed_size_ > max_framed_input_size)
            throw BadInput(line.position,
                           "with a header or a footer, the manual inputs may have 256 MiB in all; run `tps gen`");
        const std::string text = test.input->text();
        reject_utf16(text, {dir_.locate(path)});
        test.input = Content::from_string(header_ + replace_all(without_byte_order_mark(text), "\r\n", "\n") + footer_);
    }

    std::size_t find_generator(const GenerationLine& line) {
        const std::string& command = line.words.front();
        if (const auto known = generators_.find(command); known != generators_.end()) return known->second;
        for (const char* extension : {".sh", ".py", ".cpp", ".cc", ".c", ".java"}) {
            const fs::path path = "gen/" + command + extension;
            if (!dir_.has_file(path)) continue;
            if (generators_.size() >= max_subtasks)
                throw BadInput(line.position, "there are more than 1,000 generators");
            problem_.generators.push_back(read_tool(task_, path));
            files_in_source_.push_back(files_named_in(dir_.file(path).head(mib(1))));
            return generators_[command] = problem_.generators.size() - 1;
        }
        throw BadInput(line.position, fmt::format("there is no generator '{0}'; add gen/{0}.cpp, .py or .sh", command));
    }

    // TPS runs a generator in gen/. Here it gets only the files that it names, so that editing another does not run it
    // again.
    Files files_named_in(const std::string& source) {
        Files named;
        for (const auto& [name, content] : data_files()) {
            const std::string filename = fs::path(name).filename();
            const bool is_quoted = has_substring(source, filename + '"') || has_substring(source, filename + "'");
            const bool is_in_named_folder =
                filename != name && has_substring(source, fs::path(name).parent_path().string() + "/");
            if (is_quoted || is_in_named_folder) named.push_back({name, content});
        }
        return named;
    }

    const std::map<std::string, Content>& data_files() {
        if (data_files_) return *data_files_;
        data_files_.emplace();
        for (const File& file : readable_files(dir_, "gen", true)) {
            const bool is_code = is_header(file.name) || !language_code_of(file.name).empty();
            if (!is_code && file.name != "data") data_files_->emplace(file.name, file.content);
        }
        return *data_files_;
    }

    GeneratorCall make_generator_call(const GenerationLine& line) {
        GeneratorCall call{.generator = find_generator(line),
                           .arguments = {line.words.begin() + 1, line.words.end()},
                           .header = header_,
                           .footer = footer_};
        call.files = files_in_source_[call.generator];
        count_uses(call.files.size(), line.position);
        for (const fs::path argument : call.arguments) {
            const auto file = data_files().find(argument.lexically_normal());
            if (file != data_files().end()) put_file(call.files, {file->first, file->second});
        }
        return call;
    }

    void count_uses(std::size_t count, const Position& position) {
        uses_ += count;
        if (uses_ > max_memberships)
            throw BadInput(position, "the test cases use validators and generators' files over 2,000,000 times in all");
    }

    std::string optional_text(const fs::path& path) const {
        if (!dir_.has_file(path)) return {};
        if (dir_.file(path).size() > kib(4)) dir_.fail(path, "this may have at most 4 KiB");
        return read_text(dir_, path);
    }

    Task& task_;
    PackageDir& dir_;
    Problem& problem_;
    std::string header_ = optional_text("gen/input.header");
    std::string footer_ = optional_text("gen/input.footer");
    Bytes framed_size_;
    std::size_t uses_ = 0;
    bool is_shipped_ = true;
    GenerationData data_;  // empty if it does not describe the shipped test cases
    Diagnostics unused_data_errors_;
    std::map<std::vector<const Subtask*>, std::shared_ptr<const TestSettings>> settings_;
    std::map<std::string, std::size_t> generators_;
    std::vector<Files> files_in_source_;  // by generator
    std::optional<std::map<std::string, Content>> data_files_;
};

}  // namespace

void read_test_cases(Task& task) {
    TestCaseReader(task).read();
}

}  // namespace xorjudge::formats::tps
