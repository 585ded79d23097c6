// `judge grade`: judges the submissions of a class, and writes a gradebook, feedback and the marks for a course site.
#include <fmt/core.h>
#include <algorithm>
#include "base/output_files.hpp"
#include "classroom/feedback/student_feedback.hpp"
#include "classroom/gradebook.hpp"
#include "classroom/gradebook_json.hpp"
#include "classroom/roster_marks.hpp"
#include "classroom/weights.hpp"
#include "cli/context.hpp"
#include "cli/grade_options.hpp"

namespace xorjudge::cli {
namespace {

std::string upload_advice(const classroom::Roster& roster, const classroom::Gradebook& gradebook) {
    const auto marked =
        std::ranges::count_if(gradebook.roster, [](const auto& entry) { return entry.mark.has_value(); });
    const std::string scale = roster.max_mark ? ", out of " + report::format_score(*roster.max_mark) : "";
    std::string text =
        printable_line(fmt::format("roster.csv has marks for {} of {} in the column '{}'{}.", marked,
                                   pluralize(roster.students.size(), "student"), roster.mark_heading(), scale));
    if (roster.site == classroom::CourseSite::moodle) text += " In Moodle, choose 'Upload grading worksheet'.";
    if (roster.site == classroom::CourseSite::canvas) text += " In Canvas's gradebook, choose 'Import'.";
    return text + "\n";
}

ExitCode grade_submissions(const CommonOptions& common, const GradeOptions& options) {
    Context context(common);
    check_grade_options(options);
    const auto [problems, aliases] = open_assigned_problems(context.engine, options.problems);
    const std::optional<classroom::Roster> roster = open_class_roster(options, problems);
    classroom::TimeRules time = options.time;
    time.counts_last = options.count == "last";
    if (options.uses_file_times) time.dated_folder = options.folder;
    classroom::GradingOptions grading{.partial = options.partial,
                                      .cache = result_cache_mode(common),
                                      .counts_last = time.counts_last,
                                      .feedback = chosen_feedback_level(options)};
    if (!options.weights.empty())
        grading.weights =
            classroom::parse_weights(options.weights, classroom::list_matching_names(problems, aliases).names);
    if (!grading.weights.empty() || time.deadline || time.penalty || (roster && roster->max_mark))
        require_highest_scores(problems);

    OutputFolder output(options.out, {"grade", common.force});
    Strings names{"gradebook.csv", "gradebook.html", "unplaced.csv"};
    if (grading.feedback != classroom::FeedbackLevel::none) names.emplace_back("feedback.zip");
    if (roster) names.emplace_back("roster.csv");
    output.require_replaceable(names);
    // Marks or feedback from an earlier run must not be uploaded by mistake.
    output.require_replaceable(output.earlier_files());
    output.remove(output.earlier_files());

    const classroom::ClassFolder found = classroom::find_submissions(context.engine, options.folder, problems, aliases);
    std::vector<classroom::RosterMatch> matches;
    if (roster) matches = classroom::match_class(*roster, found.students, chosen_matches(options.students));
    grading.timings = classroom::time_submissions(found, time, roster ? &*roster : nullptr, matches);
    classroom::Gradebook gradebook = classroom::grade_class(context.engine, found, problems, grading);
    if (roster) gradebook = classroom::join_with_roster(gradebook, *roster, matches);

    const auto add = [&](const char* name, std::string bytes) {
        output.add(name, Content::from_string(std::move(bytes)));
    };
    add("gradebook.csv", classroom::gradebook_csv(gradebook));
    add("gradebook.html", classroom::gradebook_html(gradebook));
    add("unplaced.csv", classroom::unmatched_files_csv(gradebook));
    if (grading.feedback != classroom::FeedbackLevel::none)
        add("feedback.zip", classroom::feedback_zip(classroom::class_feedback(gradebook)));
    if (roster) add("roster.csv", classroom::filled_roster(*roster, classroom::roster_marks(gradebook)));
    output.commit();

    const std::string others = join({names.begin(), names.end() - 1}, ", ");
    std::string wrote = printable_line(fmt::format("Wrote {} and {} in {}", others, names.back(), options.out)) + "\n";
    if (roster) wrote += upload_advice(*roster, gradebook);
    context.print(common.json ? classroom::gradebook_json(gradebook)
                              : classroom::gradebook_text(gradebook, context.style) + wrote);
    return gradebook.count_without_score() > 0 ? ExitCode::internal_error : ExitCode::ok;
}

}  // namespace

Subcommand grade_command() {
    const auto options = std::make_shared<GradeOptions>();
    const Option::Setter set_deadline = [options](const std::string& text) {
        options->time.deadline = classroom::parse_deadline(text);
    };
    const Option::Setter set_penalty = [options](const std::string& text) {
        options->time.penalty = classroom::parse_late_penalty(text);
    };
    return {
        .name = "grade",
        .summary = "Judge a class's submissions, and write marks and feedback",
        .options = {{"CLASS",
                     &options->folder,
                     "A folder or zip, with a folder or a file name prefix for each student",
                     {},
                     true},
                    {"PROBLEM", &options->problems, "The problems; q1=nim also takes files named q1 for nim", {}, true},
                    {"-o,--out", &options->out, "Where to write the gradebook (default: grades)", "DIR"},
                    {"--partial", &options->partial, "In a pass-fail problem, give points for each test case passed"},
                    {"--weights", &options->weights, "The points of each problem, such as nim=30,xor-swap=70", "LIST"},
                    {"--roster", &options->roster,
                     "Fill in Moodle's grading worksheet, Canvas's gradebook export or a list of students", "FILE"},
                    {"--column", &options->roster_options.column, "The roster's column for the marks", "HEADING"},
                    {"--student", &options->students, "Say whose some files are, as in 'bob=Robert Smith'", "A=B"},
                    {"--encoding", &options->roster_options.encoding,
                     "The roster's encoding (default: UTF-8, or Windows-1252)", "NAME"},
                    {"--deadline", set_deadline, "Work after this time, such as '2026-03-28 23:59', is late", "TIME"},
                    {"--late-penalty", set_penalty, "What late work loses: 20%, 10%/day or 5%/hour (default: 100%)",
                     "RULE"},
                    choice_option("--count", &options->count, "Which submission counts (default: best)", "WHICH",
                                  {"best", "last"}),
                    {"--file-times", &options->uses_file_times,
                     "Take a file's modification time as when it was submitted"},
                    choice_option("--feedback", &options->feedback,
                                  "How much students are shown (default: samples, or counterexamples with --roster)",
                                  "LEVEL", feedback_levels())},
        .run = [options](const CommonOptions& common) { return grade_submissions(common, *options); },
        .common_options = with_judging_options | with_overrides | with_force};
}

}  // namespace xorjudge::cli
