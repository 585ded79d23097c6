#include "problem/problem.hpp"
#include <algorithm>

namespace xorjudge {

Strings GeneratorCall::arguments_for(int attempt) const {
    const std::string number = std::to_string((seed + static_cast<std::uint32_t>(attempt)) % (1U << 31));
    Strings filled;
    for (const std::string& argument : arguments) filled.push_back(replace_all(argument, "{seed}", number));
    return filled;
}

bool is_sample(const TestCase& test) {
    return test.name.starts_with("sample/");
}

bool gives_full_feedback(const TestCase& test) {
    return test.settings ? test.settings->full_feedback.value_or(is_sample(test)) : is_sample(test);
}

std::size_t sample_count(const Problem& problem) {
    return static_cast<std::size_t>(std::ranges::count_if(problem.cases, is_sample));
}

bool is_accepted(const JurySolution& solution) {
    return std::ranges::any_of(solution.expectations, [](const Expectation& expected) {
        return !expected.cases && expected.permitted == Verdicts{Verdict::AC};
    });
}

std::string substitute_constants(std::string_view text, const Constants& constants) {
    std::string result;
    for (std::size_t open = 0; (open = text.find("{{")) != std::string_view::npos;) {
        std::size_t close = open + 2;
        while (close < text.size() && (is_word_char(text[close]) || text[close] == '.')) ++close;
        const auto constant = constants.find(text.substr(open + 2, close - open - 2));
        const bool defined = constant != constants.end() && text.substr(close).starts_with("}}");
        result.append(text.substr(0, open)).append(defined ? constant->second : "{");
        text.remove_prefix(defined ? close + 2 : open + 1);
    }
    return result.append(text);
}

}  // namespace xorjudge
