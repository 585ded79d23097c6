// What a contest consists of: problems, languages, teams, accounts and submissions.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "base/text.hpp"
#include "contest/model/course/assignment.hpp"
#include "problem/extra_time.hpp"
#include "problem/verdict.hpp"

namespace xorjudge::contest {

// What a fitted time limit replaced, and what it was derived from. A reload compares these with the contest's files.
struct TimeLimitFit {
    Millis stated_limit{};      // In problems.yaml or in the package. It is zero if they state none.
    std::string inputs_digest;  // Covers the problem's content, its jury solutions and the languages' extra time.

    bool operator==(const TimeLimitFit&) const = default;
};

// What the contest's log records about a problem. The package itself stays on disk.
struct ContestProblem {
    std::string id;
    std::string label;
    std::string name;
    std::string color;
    std::string rgb;
    Millis time_limit{};
    std::size_t test_case_count = 0;
    std::optional<double> max_score;
    std::string data_digest;      // Identifies the content in version().
    std::string subtasks_digest;  // Covers the groups and their points.
    bool is_time_limit_inferred = false;
    // Covers everything that decides a verdict, except the time limit. It is empty in version 1 of the log.
    std::string content_digest;
    bool is_output_only = false;      // Teams submit output files, in the language `outputs_language`.
    std::optional<TimeLimitFit> fit;  // Set if the time limit is fitted.
    Assignment assignment;            // Only a course uses this.

    bool operator==(const ContestProblem&) const = default;
    bool is_full_score(double score) const { return max_score && score > 0 && score >= *max_score - 1e-6; }
    Millis time_limit_with(const ExtraTime& extra_time) const {
        return std::chrono::round<Millis>(extra_time.applied_to(time_limit));
    }
    // Each result records this, with the extra time of its language. So the jury can find the results from before a
    // change to the problem.
    std::string version(const ExtraTime& extra_time = {}) const {
        return data_digest + "/" + std::to_string(time_limit_with(extra_time).count());
    }
};

// A language that teams may submit in.
struct ContestLanguage {
    std::string id;
    std::string name;
    std::vector<std::string> extensions;
    ExtraTime extra_time;

    bool operator==(const ContestLanguage&) const = default;
};

// A team as accounts.yaml or the jury describes it.
struct TeamInfo {
    std::string id;
    std::string name;
    std::string organization;
    Strings groups;    // Their names. A group exists for as long as a team is in it.
    std::string seat;  // Where the staff find the team. The public does not see it.
    // In a course, what finds the student's row in a roster, such as an email address. Only the jury sees and sets
    // these.
    Strings identifiers;

    bool operator==(const TeamInfo&) const = default;
    bool is_in(const std::string& group) const { return is_one_of(group, groups); }
};

struct Team : TeamInfo {
    bool is_hidden = false;
    bool was_added_after_end = false;
    bool is_disqualified = false;
    std::optional<Time> virtual_start;
    Millis extension{};  // The extra time that the jury has given the team, after the contest's duration.
    std::vector<std::size_t> submissions;
    std::optional<TeamInfo> as_in_config;          // As accounts.yaml last gave it, without the jury's changes.
    std::map<std::string, StudentRecord> records;  // In a course, by the problem's id.
};

enum class Role { visitor, team, staff, jury };

struct Account {
    std::string id;
    std::string username;
    std::string type;          // As CLICS names it: team, judge, admin, analyst or staff.
    std::string team;          // Empty unless the type is team.
    bool from_config = false;  // The account is in accounts.yaml, and was not added on the jury's page.

    bool operator==(const Account&) const = default;
    Role role() const {
        return type == "team" ? Role::team : type == "admin" || type == "judge" ? Role::jury : Role::staff;
    }
};

// Scores, by the name of the subtask.
using SubtaskScores = std::map<std::string, double>;

// The verdict and score of a submission, as the contest's log stores them.
struct JudgingResult {
    int round = 0;  // See Submission::round.
    Verdict verdict = Verdict::JE;
    double score = 0;
    SubtaskScores subtasks;
    bool is_partial = false;  // The verdict is AC, with less than the full score.
    Time started{};
    Time ended{};
    // These two are the problem's, at the time of judging.
    std::string problem_version;
    std::string subtasks_digest;

    bool operator==(const JudgingResult&) const = default;
};

struct Submission {
    std::size_t id = 0;  // Ids start at 1, and have a gap where a backup was restored.
    std::string team;
    std::string problem;
    std::string language;
    std::string entry_point;
    Time time{};
    std::string digest;  // Covers the problem, the language, the entry point and the files.
    bool is_ignored = false;
    bool is_late = false;  // It was sent after an end that was later moved, and the jury has not chosen to count it.
    int round = 1;         // Each rejudging starts a new round. Only the first result of the latest round is accepted.
    bool awaits_result = true;
    std::optional<JudgingResult> result;
    // The result from the open rejudging, which the jury has not applied yet. Nearly all submissions have none.
    std::shared_ptr<const JudgingResult> proposed;
    Strings keys;  // The digests of the Idempotency-Keys with which it was sent.

    bool operator==(const Submission&) const = default;
    bool has_judging_error() const { return result && result->verdict == Verdict::JE && !is_ignored; }
};

enum class SignUpMode { closed, with_approval, open };
constexpr std::array<std::string_view, 3> sign_up_mode_names{"closed", "approval", "open"};

// Whether people may make their own accounts, through a link that has the key.
struct SignUpSettings {
    SignUpMode mode = SignUpMode::closed;
    std::string key;
};

enum class PrintStatus { waiting, printed, failed, delivered };
constexpr std::array<std::string_view, 4> print_status_names{"waiting", "printed", "failed", "delivered"};

// A file that a team wants on paper. Its text stays in the database.
struct PrintJob {
    std::size_t id = 0;  // Ids count from 1.
    std::string team;
    std::string filename;
    std::size_t pages = 0;
    Time time{};
    PrintStatus status = PrintStatus::waiting;
    std::string error;  // What the print command said when it failed.
};

}  // namespace xorjudge::contest
