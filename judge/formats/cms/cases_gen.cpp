// Reads task-maker's gen/cases.gen. A line that starts with a colon is a command, such as `: SUBTASK 30 small`. Any
// other line holds the arguments of the current generator.
#include <fmt/core.h>

#include <algorithm>

#include "formats/cms/test_plan.hpp"

namespace xorjudge::formats::cms {
namespace {

constexpr std::size_t max_constraint_words = 5000;

using Variables = std::map<std::string, std::string>;  // by the name with its `$`

// The generators or the validators.
struct NamedPrograms {
    struct Program {
        fs::path path;
        Strings parameters;  // the variables that a generator's arguments set, or that a validator gets
    };
    std::map<std::string, Program> by_name;
    std::string default_name;  // "default", or else the first
};

// Numbers and variables with a comparison between each two: 1, <=, $N, <=, 1000.
Strings split_constraint(std::string_view text) {
    std::string spaced;
    const auto is_comparison = [](char c) { return c == '<' || c == '>' || c == '='; };
    for (const char c : text) {
        if (!spaced.empty() && is_comparison(spaced.back()) != is_comparison(c)) spaced += ' ';
        spaced += c;
    }
    return split_words(spaced);
}

// A constraint on a variable that has no whole number is met.
bool is_met(const Strings& constraint, const Variables& variables) {
    const auto value = [&](const std::string& word) {
        return parse_integer(variables.contains(word) ? variables.at(word) : word);
    };
    for (std::size_t i = 1; i + 1 < constraint.size(); i += 2) {
        const auto left = value(constraint[i - 1]);
        const auto right = value(constraint[i + 1]);
        if (!left || !right) return true;
        const char relation = *left == *right ? '=' : "><"[*left < *right ? 1 : 0];
        if (constraint[i].find(relation) == std::string::npos) return false;
    }
    return true;
}

// Holds what the earlier lines have defined while one file is read.
class CasesGenReader {
public:
    CasesGenReader(PackageDir& dir, Problem& problem) : dir_(dir), problem_(problem) {}

    TestPlan read() {
        const Strings lines = read_lines(dir_, "gen/cases.gen");
        position_ = {dir_.locate("gen/cases.gen")};
        for (const std::string_view whole : lines) {
            ++position_.line;
            const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
            if (line.starts_with(':')) {
                read_command(line.substr(1));
            } else if (!line.empty()) {
                add_generated_test(current_generator_, line);
            }
        }
        if (plan_.tests.empty())
            dir_.fail("gen/cases.gen", "there are no test cases; add a line of arguments for the generator");
        return std::move(plan_);
    }

private:
    [[noreturn]] void fail(const std::string& message) const { throw BadInput(position_, message); }

    // Removes the first word from `text`, and the spaces around that word.
    static std::string take_word(std::string_view& text) {
        text = trimmed(text);
        std::string word(text.begin(), std::ranges::find_if(text, is_space));
        text = trimmed(text.substr(word.size()));
        return word;
    }

    PlannedSubtask& subtask() {
        if (plan_.subtasks.empty()) fail("this line is in no subtask; put a line such as `: SUBTASK 100` before it");
        return plan_.subtasks.back();
    }

    void read_command(std::string_view rest) {
        const Strings commands{"GEN", "VAL", "CONSTRAINT", "SUBTASK", "STDEP", "COPY", "RUN"};
        const std::string command = take_word(rest);
        if (!is_one_of(command, commands))
            fail(fmt::format("unknown command '{}'; {}", command.substr(0, 40), did_you_mean(command, commands)));
        if (command == "STDEP") {
            for (std::string& name : split_words(rest)) subtask().dependencies.push_back(std::move(name));
            return;
        }
        if (rest.empty()) fail(fmt::format("something must follow {} on this line", command));
        if (command == "CONSTRAINT") return add_constraint(rest);
        if (command == "COPY") return add_test({.origin = position_, .copied_file = rest});
        const std::string word = take_word(rest);
        if (command == "SUBTASK") return start_subtask(word, rest);
        if (command == "RUN") return add_generated_test(word, rest);
        if (!rest.empty()) return define(command == "GEN" ? generators_ : validators_, word, rest);
        if (command == "VAL") return choose_validator(word);
        find(generators_, word, "GEN");
        current_generator_ = word;
    }

    void define(NamedPrograms& programs, const std::string& name, std::string_view rest) const {
        NamedPrograms::Program program{.path = take_word(rest)};
        for (const std::string& word : split_words(rest))
            program.parameters.push_back(word.starts_with('$') ? word : "$" + word);
        if (!programs.by_name.emplace(name, std::move(program)).second)
            fail(fmt::format("the name '{}' is already defined; choose another", name));
        if (programs.default_name.empty() || name == "default") programs.default_name = name;
    }

    const NamedPrograms::Program& find(const NamedPrograms& programs, const std::string& name,
                                       const char* command) const {
        if (programs.by_name.contains(name)) return programs.by_name.at(name);
        fail(fmt::format("define '{1}' first, with a line such as `: {0} {1} gen/FILE`", command,
                         name.empty() ? "default" : name));
    }

    void start_subtask(const std::string& points, std::string_view name) {
        plan_.add_subtask(
            {.origin = position_, .points = parse_points(points, position_), .name = join(split_words(name), "")});
        constraints_.resize(global_constraint_count_);
        current_generator_ = generators_.default_name;
        if (!validators_.default_name.empty()) choose_validator(validators_.default_name);
    }

    // Here the subtasks are numbered from 0.
    Variables subtask_variables() {
        const std::string& name = subtask().name;
        return {{"$INPUT", validated_file}, {"$ST_NAME", name}, {"$ST_NUM", std::to_string(plan_.subtasks.size() - 1)}};
    }

    void choose_validator(const std::string& name) {
        const auto& [path, parameters] = find(validators_, name, "VAL");
        const Variables variables = subtask_variables();
        subtask().validator = path;
        subtask().validator_arguments.clear();
        for (const std::string& parameter : parameters.empty() ? Strings{"$INPUT", "$ST_NUM"} : parameters) {
            if (!variables.contains(parameter))
                fail(fmt::format("the validator '{}' can get $INPUT, $ST_NUM and $ST_NAME, but not {}", name,
                                 parameter));
            subtask().validator_arguments.push_back(variables.at(parameter));
        }
    }

    void add_constraint(std::string_view text) {
        const Strings words = split_constraint(text);
        bool is_valid = words.size() >= 3 && words.size() % 2 == 1;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool is_operand = words[i].starts_with('$') || parse_integer(words[i]);
            is_valid = is_valid && (i % 2 == 0 ? is_operand : is_one_of(words[i], {"<", "<=", "=", ">=", ">"}));
        }
        if (!is_valid) fail("write a constraint with whole numbers and variables, as in `1 <= $N <= 1000`");
        constraint_word_count_ += words.size();
        if (constraint_word_count_ > max_constraint_words)
            fail("the constraints may have at most 5,000 words in total");
        constraints_.push_back(words);
        if (plan_.subtasks.empty()) global_constraint_count_ = constraints_.size();
    }

    void add_generated_test(const std::string& generator, std::string_view command) {
        Variables variables = subtask_variables();
        const auto& [path, parameters] = find(generators_, generator, "GEN");
        const auto arguments = split_shell_words(command);
        if (!arguments) fail("a quote on this line is never closed");
        for (std::size_t i = 0; i < std::min(parameters.size(), arguments->size()); ++i)
            variables[parameters[i]] = (*arguments)[i];
        const auto broken = std::ranges::find_if(constraints_, [&](const Strings& c) { return !is_met(c, variables); });
        if (broken != constraints_.end())
            problem_.warn(position_, "these arguments do not meet the constraint " + join(*broken, " "));
        add_test({.origin = position_, .generator = path, .arguments = *arguments});
    }

    void add_test(PlannedTest test) {
        subtask();
        plan_.add_test(std::move(test));
    }

    PackageDir& dir_;
    Problem& problem_;
    Position position_;
    TestPlan plan_;
    NamedPrograms generators_;
    NamedPrograms validators_;
    std::string current_generator_;
    std::vector<Strings> constraints_;  // those of the whole task, and then those of the current subtask
    std::size_t global_constraint_count_ = 0;
    std::size_t constraint_word_count_ = 0;
};

}  // namespace

TestPlan read_cases_gen(PackageDir& dir, Problem& problem) {
    return CasesGenReader(dir, problem).read();
}

}  // namespace xorjudge::formats::cms
