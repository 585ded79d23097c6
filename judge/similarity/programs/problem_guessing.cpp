#include "similarity/programs/problem_guessing.hpp"

#include <algorithm>
#include <boost/regex.hpp>
#include <map>
#include <set>

#include "classroom/layouts/file_owners.hpp"
#include "similarity/comparison/comparison.hpp"
#include "similarity/comparison/fingerprint_index.hpp"

namespace xorjudge::similarity {
namespace {

// The same for "Problem_1", "q1" and "q1_final". It is empty for a name that says nothing, such as "Main".
std::string problem_key(std::string_view name) {
    static const WordSet general_words = make_word_set(
        "answer app code copy ex exercise final index java kotlin main prob problem program py q question sol soln "
        "solution solutions solve source src submission submissions task untitled");
    std::string key;
    for (std::size_t start = 0, end = 0; start < name.size(); start = end) {
        const auto is_letter = [&](std::size_t at) { return to_lower(name[at]) >= 'a' && to_lower(name[at]) <= 'z'; };
        const auto is_capital = [&](std::size_t at) { return to_lower(name[at]) != name[at]; };
        ++end;
        while (end < name.size() && is_letter(start) && is_letter(end) && (!is_capital(end) || is_capital(end - 1)))
            ++end;
        const std::string word = lowercase(name.substr(start, end - start));
        const bool is_separator = !is_letter(start) && !is_digit(word[0]) && static_cast<unsigned char>(word[0]) < 0x80;
        if (!is_separator && !general_words.contains(word)) key += word;
    }
    return key;
}

// How the class uses the names that have one key.
struct NameUse {
    std::map<std::size_t, std::set<std::string>> paths;  // of the programs, by author
    std::map<std::string, std::size_t> spellings;        // with their counts
    std::size_t author_count = 0;                        // 0 unless the name can tell one problem from another
    bool is_in_every_path = false;
};
using NameUses = std::map<std::string, NameUse>;

// The folders of the program's path, from the outermost, and then the name that the student gave to its main file.
Strings names_in_path(const Program& program) {
    Strings names = split(program.origin, '/');
    names.back() = fs::path(program.files.back().name).stem();
    return names;
}

NameUses count_name_uses(const std::vector<Program>& programs) {
    NameUses uses;
    std::set<std::string> all_paths;
    for (const Program& program : programs) {
        all_paths.insert(program.origin);
        for (const std::string& name : names_in_path(program)) {
            NameUse& use = uses[problem_key(name)];
            use.paths[program.author].insert(program.origin);
            ++use.spellings[name];
        }
    }
    for (auto& [key, use] : uses) {
        std::size_t with_one_program = 0;
        std::size_t path_count = 0;
        for (const auto& [author, paths] : use.paths) {
            with_one_program += paths.size() == 1 ? 1 : 0;
            path_count += paths.size();
        }
        use.is_in_every_path = path_count == all_paths.size();
        const bool is_problem = !key.empty() && use.paths.size() >= 2 && 2 * with_one_program >= use.paths.size();
        use.author_count = is_problem && !use.is_in_every_path ? use.paths.size() : 0;
    }
    return uses;
}

// For each program, the key in its path that the most authors use, or else an empty one.
Strings choose_problem_keys(const std::vector<Program>& programs, const NameUses& uses) {
    Strings keys;
    for (const Program& program : programs) {
        std::string& best = keys.emplace_back();
        std::size_t best_count = 0;
        for (const std::string& name : names_in_path(program)) {
            const std::string key = problem_key(name);
            if (uses.at(key).author_count <= best_count) continue;
            best = key;
            best_count = uses.at(key).author_count;
        }
    }
    return keys;
}

bool keys_name_problems(const std::vector<Program>& programs, const Strings& keys) {
    std::map<std::size_t, std::set<std::string>> keys_by_author;
    std::size_t named = 0;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        std::set<std::string>& own = keys_by_author[programs[i].author];
        if (keys[i].empty()) continue;
        own.insert(keys[i]);
        ++named;
    }
    std::size_t with_several = 0;
    for (const auto& [author, own] : keys_by_author) with_several += own.size() > 1 ? 1 : 0;
    return 4 * with_several >= keys_by_author.size() || 10 * named >= 9 * programs.size();
}

// Gives a program without a key that of the nearest program which has one. A key that few students use may be a second
// name of a problem, so its program moves to another problem if it is similar to a program there.
Strings with_nearest_keys(const std::vector<Program>& programs, const Strings& keys, const NameUses& uses) {
    std::size_t most_authors = 0;
    for (const auto& [key, use] : uses) most_authors = std::max(most_authors, use.author_count);
    const auto is_doubtful = [&](const std::string& key) {
        return key.empty() || 4 * uses.at(key).author_count < most_authors;
    };
    if (std::ranges::none_of(keys, is_doubtful)) return keys;
    std::set<std::string> distinct(keys.begin(), keys.end());
    distinct.erase("");
    if (distinct.size() == 1) return Strings(keys.size(), *distinct.begin());
    std::vector<FingerprintedProgram> fingerprinted;
    fingerprinted.reserve(programs.size());
    for (const Program& program : programs)
        fingerprinted.push_back({program.author, take_fingerprints(normalize_program(program.files), {})});
    FingerprintIndex index(std::move(fingerprinted));
    Strings completed = keys;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        if (!is_doubtful(keys[i])) continue;
        const auto is_example = [&](std::size_t other) {
            if (keys[i].empty()) return !keys[other].empty();
            if (is_doubtful(keys[other]) || uses.at(keys[other]).paths.contains(programs[i].author)) return false;
            return index.similarity(i, other) >= default_threshold;
        };
        const std::vector<std::size_t> neighbours = index.find_neighbours(i);
        const auto example = std::ranges::find_if(neighbours, is_example);
        if (example != neighbours.end()) completed[i] = keys[*example];
    }
    return completed;
}

// The problems in names such as q1, ada_q1 or Problem-2-ada. Empty unless every name has one.
Strings numbered_problems(const Strings& names, bool are_files) {
    static const std::string numbered =
        R"(((?:q|ex|hw|lab|question|exercise)[-_ ]?\d{1,2}[a-z]?|(?:task|problem)(?:[-_ ]?\d+[a-z]?|[-_ ][a-z])))";
    static const boost::regex folder_name(numbered, boost::regex::icase);
    static const boost::regex file_name("(?|.+[-_]" + numbered + "|" + numbered + "[-_].+)", boost::regex::icase);
    std::map<std::string, std::string> spellings;  // by their letters and digits
    for (const std::string& name : names) {
        boost::smatch match;
        if (!boost::regex_match(name, match, are_files ? file_name : folder_name)) return {};
        std::string key = lowercase(match.str(1));
        std::erase_if(key, [](char c) { return c == '-' || c == '_' || c == ' '; });
        spellings.emplace(key, match[1]);
    }
    Strings problems;
    for (const auto& [key, spelling] : spellings) problems.push_back(spelling);
    return problems;
}

// The first or the last parts of names such as ada_q1, if there are few of them and each is used again.
Strings repeated_name_parts(const Strings& names, bool takes_first) {
    std::map<std::string, std::size_t> counts;
    for (const std::string& name : names) {
        const Strings parts = split(name, '_');
        if (parts.size() < 2) return {};
        ++counts[takes_first ? parts.front() : parts.back()];
    }
    Strings found;
    for (const auto& [part, count] : counts) {
        if (count < 2 || part.empty()) return {};
        found.push_back(part);
    }
    return found.size() >= 2 ? found : Strings();
}

}  // namespace

std::vector<ProblemPrograms> divide_into_problems(std::vector<Program> programs, const std::string& default_name) {
    if (programs.empty()) return {};
    const NameUses uses = count_name_uses(programs);
    std::string shared_name = default_name;
    for (const std::string& name : names_in_path(programs.front())) {
        const std::string key = problem_key(name);
        if (!key.empty() && uses.at(key).is_in_every_path) shared_name = name;
    }
    Strings keys = choose_problem_keys(programs, uses);
    keys = keys_name_problems(programs, keys) ? with_nearest_keys(programs, keys, uses) : Strings(programs.size());
    std::map<std::string, std::vector<Program>> by_key;
    for (std::size_t i = 0; i < programs.size(); ++i) by_key[keys[i]].push_back(std::move(programs[i]));
    std::vector<ProblemPrograms> problems;
    for (auto& [key, members] : by_key) {
        ProblemPrograms& problem = problems.emplace_back(ProblemPrograms{shared_name, std::move(members)});
        if (key.empty()) continue;
        const auto count_of = [](const auto& spelling) { return spelling.second; };
        problem.name = std::ranges::max_element(uses.at(key).spellings, {}, count_of)->first;
    }
    return problems;
}

Strings find_problems_in_top_names(const Strings& top_names, bool are_files, const Strings& known) {
    classroom::ProblemNames known_names;
    for (const std::string& id : known) known_names.push_back({id});
    std::set<std::string> mentioned;
    for (const std::string& name : top_names) {
        const std::optional<std::size_t> problem = classroom::find_problem_in_name(name, known_names);
        if (!problem) {
            mentioned.clear();
            break;
        }
        mentioned.insert(known[*problem]);
    }
    if (!mentioned.empty()) return {mentioned.begin(), mentioned.end()};
    if (Strings numbered = numbered_problems(top_names, are_files); !numbered.empty() || !are_files) return numbered;
    const Strings first_parts = repeated_name_parts(top_names, true);
    const Strings last_parts = repeated_name_parts(top_names, false);
    const bool prefers_first = last_parts.empty() || (!first_parts.empty() && first_parts.size() < last_parts.size());
    return prefers_first ? first_parts : last_parts;
}

}  // namespace xorjudge::similarity
