// `judge contest marks` writes the marks and the feedback of a course, for a course site.
#include <fmt/core.h>

#include <algorithm>

#include "cli/context.hpp"
#include "contest/export/snapshot.hpp"
#include "contest/marks/marks_export.hpp"

namespace xorjudge::cli {
namespace {

struct CourseMarksOptions {
    std::string folder;
    std::string set;
    std::string roster;
    classroom::RosterOptions roster_options;
    std::string out;
};

std::string exported_marks_text(const contest::MarksExport& exported, const Strings& files, const fs::path& out) {
    std::string text = fmt::format("The marks are for {}.\n", join(exported.problems, ", "));
    const auto add_notes = [&](const char* kind, const std::vector<contest::ExportedMark>& rows) {
        for (const auto& [name, username, mark, note] : rows) {
            const std::string account = username.empty() ? "" : " (" + username + ")";
            if (!note.empty()) text += fmt::format("{}  {}{}: {}\n", kind, name, account, note);
        }
    };
    add_notes("check", exported.students);
    add_notes("unmatched", exported.unplaced);
    const auto marked = std::ranges::count_if(exported.students, [](const auto& row) { return row.mark.has_value(); });
    for (const std::string& warning : exported.warnings) text += "note: " + warning + "\n";
    if (!exported.unexplained.empty())
        text += fmt::format(
            "note: failures that have no explanation in the feedback: {}. The page Return marks can ask for them.\n",
            exported.unexplained.size());
    return printable(text + fmt::format("Wrote {} in {}, with marks for {} of {}, out of {}.\n", join(files, ", "),
                                        out.string(), marked, pluralize(exported.students.size(), "student"),
                                        exported.full_mark));
}

ExitCode write_course_marks(const CommonOptions& common, CourseMarksOptions options) {
    require_contest_folder(options.folder);
    const contest::ContestConfig config = contest::read_contest_config(options.folder);
    if (!config.settings.is_course())
        throw UsageError("this is a contest, and not a course; `judge contest standings --csv` gives its results");
    if (!contest::has_database(options.folder))
        throw UsageError("there are no marks, since the course was never served");
    contest::MarksRequest request{
        .feedback = {.level = config.feedback, .offers_explanations = config.offers_explanations}};
    if (!options.set.empty()) {
        request.set = options.set;
        options.roster_options.titles = {options.set};
    }
    if (!options.roster.empty()) request.roster = classroom::read_roster(options.roster, options.roster_options);
    const contest::ContestState state = contest::read_snapshot(options.folder, false).state;
    contest::require_loaded_course(state, config);
    const contest::MarksExport exported =
        contest::export_marks(state, contest::EventStore(options.folder), request, state.last_event_at);

    const fs::path out = options.out.empty() ? fs::path(options.folder) / "marks" : fs::path(options.out);
    OutputFolder output(out, {"contest marks", common.force});
    output.remove(output.earlier_files());  // Marks from an earlier run must not be uploaded by mistake.
    Strings names;
    for (const File& file : exported.files) {
        output.add(file.name, file.content, 0600);
        names.push_back(file.name);
    }
    output.commit();
    Json json = contest::marks_export_to_json(exported);
    json.update({{"folder", out.string()}, {"files", names}});
    print(common.json ? dump_json(json) + "\n" : exported_marks_text(exported, names, out));
    return ExitCode::ok;
}

}  // namespace

Subcommand contest_marks_command() {
    const auto options = std::make_shared<CourseMarksOptions>();
    return {.name = "contest marks",
            .summary = "Write a course's marks and feedback, for a course site",
            .options = {{"DIR", &options->folder, "The course's folder", "DIR", true},
                        {"--set", &options->set, "The set to mark (default: all problems that are past due)", "NAME"},
                        {"--roster", &options->roster,
                         "Fill in Moodle's grading worksheet, Canvas's gradebook export or a list of students", "FILE"},
                        {"--column", &options->roster_options.column, "The roster's column for the marks", "HEADING"},
                        {"--encoding", &options->roster_options.encoding,
                         "The roster's encoding (default: UTF-8, or Windows-1252)", "NAME"},
                        {"-o,--out", &options->out, "Where to write the files (default: marks/ in the course)", "DIR"}},
            .run = [options](const CommonOptions& common) { return write_course_marks(common, *options); },
            .common_options = with_json | with_force};
}

}  // namespace xorjudge::cli
