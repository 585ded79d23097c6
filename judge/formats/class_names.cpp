#include "formats/class_names.hpp"
#include <algorithm>
#include <boost/regex.hpp>

namespace xorjudge {
namespace {

struct Mention {
    std::size_t problem = 0;
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t letters = 0;
};

bool is_separator(char c) {
    return static_cast<unsigned char>(c) < 0x80 && (!is_word(c) || c == '_');
}

// Also inside "XorSwap" and "nim2".
bool is_between_words(std::string_view text, std::size_t at) {
    if (at == 0 || at == text.size() || is_separator(text[at - 1]) || is_separator(text[at])) return true;
    return is_digit(text[at - 1]) != is_digit(text[at]) ||
           (to_lower(text[at - 1]) == text[at - 1] && to_lower(text[at]) != text[at]);
}

std::optional<Mention> longest_mention(std::string_view text, const ProblemNames& problems) {
    std::string letters;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_separator(text[i])) continue;
        letters += to_lower(text[i]);
        places.push_back(i);
    }
    std::optional<Mention> best;
    for (std::size_t problem = 0; problem < problems.size(); ++problem) {
        for (const std::string& spelled : problems[problem]) {
            std::string name = lowercase(spelled);
            std::erase_if(name, is_separator);
            for (std::size_t at = 0; !name.empty() && (at = letters.find(name, at)) != std::string::npos; ++at) {
                const Mention mention{problem, places[at], places[at + name.size() - 1] + 1, name.size()};
                // Of two alike the later stands, since a student's name comes first.
                const bool is_better =
                    !best || std::pair(mention.letters, mention.start) > std::pair(best->letters, best->start);
                if (is_better && is_between_words(text, mention.start) && is_between_words(text, mention.end))
                    best = mention;
            }
        }
    }
    return best;
}

std::string without_outer_separators(std::string_view text) {
    while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_separator(text.back())) text.remove_suffix(1);
    return std::string(text);
}

std::optional<Ownership> by_course_site(const std::string& name) {
    static const boost::regex moodle(R"((.+?)_(\d+)_assignsubmission_[a-z]+_?(.*))");
    static const boost::regex blackboard(R"(.*_([^_]+)()_attempt_\d{4}(?:-\d\d){5}_?(.*))");
    static const boost::regex canvas(R"(([^_]+)(?:_LATE|_late)?_(\d+)_\d+_(.*))");
    for (const boost::regex* site : {&moodle, &blackboard, &canvas}) {
        if (boost::smatch match; boost::regex_match(name, match, *site))
            return Ownership{{match[1], match[2]}, match[3].str()};
    }
    return std::nullopt;
}

// What stands before the problem's name, or else after it.
std::string name_in(const std::string& stem, const ProblemNames& problems) {
    static const boost::regex filler(R"((^|[-_ .])(solution|sol|main|submission|code)$)", boost::regex::icase);
    const auto mention = longest_mention(stem, problems);
    const std::string before = without_outer_separators(mention ? stem.substr(0, mention->start) : stem);
    return boost::regex_replace(
        before.empty() && mention ? without_outer_separators(stem.substr(mention->end)) : before, filler, "");
}

}  // namespace

std::optional<std::size_t> problem_named_in(std::string_view text, const ProblemNames& problems) {
    const auto mention = longest_mention(text, problems);
    return mention ? std::optional(mention->problem) : std::nullopt;
}

Ownership owner_of(const fs::path& path, const ProblemNames& problems) {
    const fs::path top = *path.begin();
    const fs::path below = top == path ? fs::path() : path.lexically_relative(top);
    if (auto owner = by_course_site(top)) {
        if (!below.empty()) owner->rest /= below;
        return *owner;
    }
    const bool is_zip = lowercase(top.extension().string()) == ".zip";
    const std::string stem = below.empty() || is_zip ? top.stem() : top;
    const std::string name = name_in(stem, problems);
    if (below.empty()) return {{name}, path};
    if (!problem_named_in(stem, problems)) return {{stem}, below};
    if (!name.empty()) return {{name}, path};
    // A folder for each problem, with the students inside.
    Ownership owner = owner_of(below, problems);
    owner.rest = top / owner.rest;
    return owner;
}

}  // namespace xorjudge
