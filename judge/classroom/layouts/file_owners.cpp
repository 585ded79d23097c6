// A student's name is what remains of a file's or a folder's name without the problem's name and a version suffix.
#include "classroom/layouts/file_owners.hpp"
#include <boost/regex.hpp>

namespace xorjudge::classroom {
namespace {

// The place in a text where it names a problem.
struct ProblemMention {
    std::size_t problem = 0;
    std::size_t start = 0;
    std::size_t end = 0;
    std::size_t letters = 0;  // the length without separators
};

bool is_separator(char c) {
    return static_cast<unsigned char>(c) < 0x80 && (!is_word_char(c) || c == '_');
}

// There is also a boundary inside "XorSwap" and inside "nim2".
bool is_word_boundary(std::string_view text, std::size_t at) {
    if (at == 0 || at == text.size() || is_separator(text[at - 1]) || is_separator(text[at])) return true;
    return is_digit(text[at - 1]) != is_digit(text[at]) ||
           (to_lower(text[at - 1]) == text[at - 1] && to_lower(text[at]) != text[at]);
}

std::optional<ProblemMention> longest_mention(std::string_view text, const ProblemNames& problems) {
    std::string letters;
    std::vector<std::size_t> offsets;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (is_separator(text[i])) continue;
        letters += to_lower(text[i]);
        offsets.push_back(i);
    }
    std::optional<ProblemMention> best;
    for (std::size_t problem = 0; problem < problems.size(); ++problem) {
        for (const std::string& problem_name : problems[problem]) {
            std::string name = lowercase(problem_name);
            std::erase_if(name, is_separator);
            for (std::size_t at = 0; !name.empty() && (at = letters.find(name, at)) != std::string::npos; ++at) {
                const ProblemMention mention{problem, offsets[at], offsets[at + name.size() - 1] + 1, name.size()};
                // Of two equally long mentions the later one wins, since a student's name comes first.
                const bool is_better =
                    !best || std::pair(mention.letters, mention.start) > std::pair(best->letters, best->start);
                if (is_better && is_word_boundary(text, mention.start) && is_word_boundary(text, mention.end))
                    best = mention;
            }
        }
    }
    return best;
}

std::string without_outer_separators(std::string_view text) {
    const auto is_outer = [](char c) { return is_separator(c) && c != '(' && c != ')'; };
    while (!text.empty() && is_outer(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_outer(text.back())) text.remove_suffix(1);
    return std::string(text);
}

std::string without_problem_name(const std::string& stem, const std::optional<ProblemMention>& mention) {
    if (!mention) return without_outer_separators(stem);
    const std::string before = without_outer_separators(stem.substr(0, mention->start));
    const std::string after = without_outer_separators(stem.substr(mention->end));
    return before + (before.empty() || after.empty() ? "" : "_") + after;
}

// True for "ada_nim" or "Ada - nim", and false for "Anna Max" or "John A. Smith".
bool is_delimited_by_dashes(std::string_view folder, const ProblemMention& mention) {
    const std::string_view before = trimmed(folder.substr(0, mention.start));
    const std::string_view after = trimmed(folder.substr(mention.end));
    const auto is_dash = [](char c) { return c == '-' || c == '_'; };
    return (before.empty() || is_dash(before.back())) && (after.empty() || is_dash(after.front()));
}

}  // namespace

std::optional<std::size_t> find_problem_in_name(std::string_view text, const ProblemNames& problems) {
    const auto mention = longest_mention(text, problems);
    return mention ? std::optional(mention->problem) : std::nullopt;
}

FileOwner find_owner(const fs::path& path, const ProblemNames& problems, const SiteNames& sites, int wrapper_depth) {
    const fs::path top = *path.begin();
    const fs::path below = top == path ? fs::path() : path.lexically_relative(top);
    const auto owner_below = [&] {
        FileOwner owner = find_owner(below, problems, sites, wrapper_depth - 1);
        owner.own_path = top / owner.own_path;
        return owner;
    };
    if (wrapper_depth > 0) return below.empty() ? FileOwner{{}, path} : owner_below();
    if (const auto named = sites.find(top); named != sites.end()) {
        FileOwner owner = named->second;
        if (!below.empty()) owner.own_path /= below;
        return owner;
    }
    const bool is_a_file = below.empty() || lowercase(top.extension().string()) == ".zip";
    // Two students must never become one, so this removes only what is surely no part of a name.
    static const boost::regex version(R"(((^|[-_])(solution|main|submission|final|v\d+)| ?\(\d+\)| - copy)+$)",
                                      boost::regex::icase);
    const std::string stem = is_a_file ? boost::regex_replace(top.stem().string(), version, "") : top.string();
    const auto mention = longest_mention(stem, problems);
    const std::string name = without_problem_name(stem, mention);
    if (below.empty()) return {{name}, path};
    if (!mention || !is_delimited_by_dashes(stem, *mention)) return {{stem}, below};
    // With no name it is a folder for one problem, with the students inside.
    return name.empty() ? owner_below() : FileOwner{{name}, path};
}

int count_wrapper_folders(const std::vector<fs::path>& programs, const ProblemNames& problems, const SiteNames& sites) {
    if (programs.empty()) return 0;
    int wrapper_depth = 0;
    const Strings first = split(programs.front().string(), '/');
    std::string prefix;
    for (std::size_t depth = 0; depth + 1 < first.size() && !sites.contains(first[depth]); ++depth) {
        prefix += first[depth] + "/";
        if (!std::ranges::all_of(programs, [&](const fs::path& path) { return path.string().starts_with(prefix); }))
            break;
        std::set<std::pair<std::string, std::string>> students;
        for (const fs::path& path : programs) {
            const Student student = find_owner(path, problems, sites, static_cast<int>(depth) + 1).student;
            if (!student.name.empty()) students.emplace(student.name, student.id);
        }
        if (students.size() > 1 || sites.contains(first[depth + 1])) wrapper_depth = static_cast<int>(depth) + 1;
    }
    return wrapper_depth;
}

}  // namespace xorjudge::classroom
