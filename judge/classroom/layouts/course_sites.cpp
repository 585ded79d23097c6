// Reads the names that Moodle, Canvas and Blackboard give to the files of a download. The names of students,
// assignments and files can all hold digits and underscores. One name alone may therefore be ambiguous, so the names of
// the whole class are read together. A name belongs to the first site that knows it.

#include <boost/regex.hpp>

#include "classroom/layouts/file_owners.hpp"

namespace xorjudge::classroom {
namespace {

using NamedFiles = std::map<std::string, Content>;  // a folder has no content

// NAME_ID_assignsubmission_PLUGIN, as a folder or before a file's name. The default group has no id.
void read_moodle_names(const NamedFiles& names, SiteNames& found) {
    static const boost::regex moodle(R"((.+?)(?:_(\d+))?_assignsubmission_[a-z0-9]+_?(.*))");
    for (const auto& [name, content] : names) {
        if (boost::smatch match; boost::regex_match(name, match, moodle))
            found.emplace(name, FileOwner{{match[1], match[2], CourseSite::moodle}, match[3].str()});
    }
}

// [NAME_][LATE_]USER_ATTACHMENT_FILE. The name is a student's or a group's, of letters, digits and underscores. With
// anonymous grading there is no name, and the user is anon_XXXXX. A text or a link has no attachment.
std::optional<FileOwner> parse_canvas_name(const std::string& name) {
    static const boost::regex anonymous(R"((?:LATE_)?(anon_([A-Za-z0-9]{5}))_(?:\d+_(.*)|(text|link)\.html))");
    static const boost::regex quiz(R"(([^ ]*?)_?(\d+)_question_\d+_\d+_(.*))");
    static const boost::regex named(
        R"(([^ ]*?|[^_\d]+)(?:[-_](?:LATE|late))?_(\d+)_(?:\d{3,}_(.*)|(text|link)\.html))");
    for (const boost::regex* form : {&anonymous, &quiz, &named}) {
        boost::smatch match;
        if (!boost::regex_match(name, match, *form)) continue;
        const std::string between(match[1].second, std::max(match[1].second, match[2].first));
        return FileOwner{.student = {match[1].length() > 0 ? match[1] : match[2], match[2], CourseSite::canvas},
                         .own_path = match[3].str(),
                         .time = {.is_late = name.starts_with("LATE_") || has_substring(lowercase(between), "late")}};
    }
    return std::nullopt;
}

using CanvasFiles = std::vector<std::pair<std::string, FileOwner>>;  // the files of one student name and id

// In team_1_52001_8800011_main.py, the first number is the end of the name.
void move_number_into_name(CanvasFiles& files) {
    static const boost::regex shifted(R"(.*?_(\d+)_(?:LATE_)?(\d{3,})_(\d{3,})_(.*))");
    std::vector<boost::smatch> matches(files.size());
    std::set<std::string> second_numbers;
    for (std::size_t i = 0; i < files.size(); ++i) {
        if (!boost::regex_match(files[i].first, matches[i], shifted) || matches[i][1] != files[i].second.student.id)
            return;
        second_numbers.insert(matches[i][2]);
    }
    // No two attachments have one id.
    const bool repeats = second_numbers.size() < files.size();
    if (!repeats && (matches[0].length(1) > 2 || matches[0].length(3) < matches[0].length(2))) return;
    for (std::size_t i = 0; i < files.size(); ++i) {
        FileOwner& owner = files[i].second;
        owner.student = {owner.student.name + "_" + owner.student.id, matches[i][2], CourseSite::canvas};
        owner.own_path = matches[i].str(4);
        owner.time.is_late = std::string(matches[i][1].second, matches[i][2].first) == "_LATE_";
    }
}

void read_canvas_names(const NamedFiles& names, SiteNames& found) {
    std::map<std::pair<std::string, std::string>, CanvasFiles> students;
    std::map<std::string, std::set<std::string>> names_by_id;
    for (const auto& [name, content] : names) {
        const auto owner = found.contains(name) ? std::nullopt : parse_canvas_name(name);
        if (!owner) continue;
        students[{owner->student.name, owner->student.id}].emplace_back(name, *owner);
        names_by_id[owner->student.id].insert(owner->student.name);
    }
    for (auto& [key, files] : students) {
        const auto& [student, id] = key;
        move_number_into_name(files);
        // A teacher's own names may look alike: hw1_2024_1001_ada.py, or hw_1_20231234_nim.py for each student.
        std::set<fs::path> own_names;
        for (const auto& [name, owner] : files) own_names.insert(owner.own_path);
        const bool is_year = id.size() == 4 && id.starts_with("20") && files.front().second.student.id == id;
        const bool is_odd_name = student.find_first_of("_0123456789") != std::string::npos;
        const bool is_alone = students.size() == 1;
        if (is_year && (names_by_id[id].size() > 1 || (is_alone && is_odd_name))) continue;
        if (is_alone && own_names.size() < files.size()) continue;
        found.insert(files.begin(), files.end());
    }
}

// Blackboard writes ASSIGNMENT_USER_attempt_DATE_FILE. This finds the user in each prefix, which is the part
// before "_attempt". A field is a piece of a prefix between underscores.
class BlackboardUserFinder {
public:
    explicit BlackboardUserFinder(const ProblemNames& problems) : problems_(problems) {}

    // Each attempt comes with a receipt, whose first line is "Name: Ada King (ak12)", or "Name: Group 1".
    void add(const std::string& prefix, const std::string& receipt) {
        prefixes_.insert(prefix);
        const std::string line(trimmed(split(receipt, '\n').front()));
        const std::size_t start = line.ends_with(')') ? line.rfind('(') : line.find(": ");
        if (start == std::string::npos) return;
        const std::string user =
            line.ends_with(')') ? line.substr(start + 1, line.size() - start - 2) : line.substr(start + 2);
        if (!user.empty() && prefix.ends_with("_" + user)) users_from_receipts_[prefix] = user;
    }

    std::map<std::string, std::string> users_by_prefix() {
        std::vector<Strings> prefixes(prefixes_.size());
        std::ranges::transform(prefixes_, prefixes.begin(), [](const std::string& text) { return split(text, '_'); });
        partition_by_field(prefixes, 0);
        std::map<std::string, std::string> users = users_from_receipts_;
        for (const auto& [prefix, user] : users_from_receipts_) {
            const std::string assignment = prefix.substr(0, prefix.size() - user.size());
            if (!assignments_.insert(assignment).second) continue;
            for (const std::string& other : prefixes_) {
                if (other.starts_with(assignment) && !users_from_receipts_.contains(other))
                    users[other] = other.substr(assignment.size());
            }
        }
        // Take the longest user name that any assignment gives, since the users of a small assignment may share a start
        // by chance.
        for (const auto& [prefix, user] : users) guessed_users_.insert(user);
        for (const std::string& prefix : prefixes_) {
            for (std::size_t at = 0; !users.contains(prefix) && (at = prefix.find('_', at)) != std::string::npos;) {
                if (guessed_users_.contains(prefix.substr(++at))) users[prefix] = prefix.substr(at);
            }
            if (!users.contains(prefix)) users[prefix] = lone_users_.at(prefix);
        }
        return users;
    }

private:
    bool is_assignment_field(const std::string& field) const {
        static const boost::regex numbered(R"(\d{1,2}|(hw|lab|week|part|task|problem|assignment|ex|q) ?\d{1,2})",
                                           boost::regex::icase);
        return boost::regex_match(field, numbered) || find_problem_in_name(field, problems_);
    }

    // Whether the field tells assignments apart, and not users.
    bool separates_assignments(const std::vector<Strings>& prefixes, std::size_t field) const {
        std::set<std::string> values;
        std::map<Strings, int> rests;
        for (const Strings& prefix : prefixes) {
            if (field + 1 >= prefix.size()) return false;
            values.insert(prefix[field]);
            ++rests[Strings(prefix.begin() + static_cast<std::ptrdiff_t>(field) + 1, prefix.end())];
        }
        const auto is_capitalized = [](const std::string& text) { return lowercase(text) != text; };
        const auto is_shared_user = [&](const auto& rest) {
            return rest.second > 1 && !is_capitalized(rest.first.back());
        };
        return values.size() == 1 ||
               std::ranges::all_of(values, [&](const std::string& value) { return is_assignment_field(value); }) ||
               (std::ranges::all_of(values, is_capitalized) && std::ranges::any_of(rests, is_shared_user));
    }

    // The fields up to and including this one belong to the assignment's name.
    void partition_by_field(const std::vector<Strings>& prefixes, std::size_t field) {
        std::map<std::string, std::vector<Strings>> parts;
        for (const Strings& prefix : prefixes) parts[prefix[field]].push_back(prefix);
        for (const auto& [value, part] : parts) {
            const auto join_fields = [&](const Strings& prefix, std::size_t first) {
                return join({prefix.begin() + static_cast<std::ptrdiff_t>(first), prefix.end()}, "_");
            };
            if (part.size() == 1) {
                const Strings& prefix = part.front();
                std::size_t first = field + 1;
                while (first + 1 < prefix.size() && (prefixes_.size() == 1 || is_assignment_field(prefix[first])))
                    ++first;
                lone_users_[join(prefix, "_")] = join_fields(prefix, first);
            } else if (separates_assignments(part, field + 1)) {
                partition_by_field(part, field + 1);
            } else {
                for (const Strings& prefix : part) guessed_users_.insert(join_fields(prefix, field + 1));
            }
        }
    }

    const ProblemNames& problems_;
    std::set<std::string> prefixes_;
    std::set<std::string> assignments_;                       // those that a receipt confirms
    std::map<std::string, std::string> users_from_receipts_;  // by prefix
    std::map<std::string, std::string> lone_users_;           // by prefix, for the only user of an assignment
    std::set<std::string> guessed_users_;
};

// Reads "2026-01-02-03-04-05". Nothing if there is no such time.
std::optional<LocalTime> parse_attempt_time(const std::string& text) try {
    return parse_local_time(text.substr(0, 10) + " " + replace_all(text.substr(11), "-", ":"));
} catch (const UsageError&) {
    return std::nullopt;
}

void read_blackboard_names(const NamedFiles& names, const ProblemNames& problems, SiteNames& found) {
    static const boost::regex attempt(
        R"((.*?_.+?)_(?:attempt|poging|intento|tentative|tentativa|tentativo|versuch|forsøg|forsøk|försök)_)"
        R"((\d{4}(?:-\d\d){5})_?(.*))",
        boost::regex::icase);
    BlackboardUserFinder reader(problems);
    std::vector<boost::smatch> matches;
    for (const auto& [name, content] : names) {
        boost::smatch match;
        if (found.contains(name) || !boost::regex_match(name, match, attempt)) continue;
        reader.add(match[1], match[3] == ".txt" ? content.head(kib(1)) : "");
        matches.push_back(match);
    }
    const auto users = reader.users_by_prefix();
    for (const boost::smatch& match : matches) {
        const std::string prefix = match[1];
        const std::string& user = users.at(prefix);
        // The assignment may name the problem, and the files of one attempt belong together.
        const std::string assignment = "(" + prefix.substr(0, prefix.size() - user.size() - 1) + ")";
        const std::string time = replace_all(match.str(2), "-", "");
        found.emplace(match.str(), FileOwner{.student = {user},
                                             .own_path = fs::path(assignment) / time / match.str(3),
                                             .time = {.submitted = parse_attempt_time(match[2])}});
    }
}

}  // namespace

SiteNames read_site_names(const Files& files, const ProblemNames& problems) {
    NamedFiles names;
    for (const File& file : files) {
        // Inside a folder or a zip that a site has named, the names are the student's own.
        const Strings parts = split(file.name, '/');
        for (const std::string& part : parts) {
            names.emplace(part, &part == &parts.back() ? file.content : Content());
            if (has_substring(part, "_assignsubmission_") || parse_canvas_name(part)) break;
        }
    }
    SiteNames found;
    read_moodle_names(names, found);
    read_blackboard_names(names, problems, found);
    read_canvas_names(names, found);
    return found;
}

}  // namespace xorjudge::classroom
