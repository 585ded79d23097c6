#include "formats/writing.hpp"
#include <fmt/core.h>
#include <algorithm>
#include "base/hash.hpp"
#include "formats/latex.hpp"
#include "formats/prose.hpp"
#include "formats/settings_writing.hpp"
#include "formats/tree.hpp"

namespace xorjudge {
namespace {

std::string legacy_validation(const Problem& problem) {
    const bool scores =
        problem.grading ? problem.checker_gives_scores : needs_scoring_script(problem, Format::icpc_legacy);
    return fmt::format("custom{}{}", problem.interactive ? " interactive" : "", scores ? " score" : "");
}

std::string limits_yaml(const Problem& problem, bool is_legacy) {
    const ProblemLimits& limits = problem.limits;
    const ProblemLimits usual;
    Bytes code = limits.code;
    for (const Example& example : problem.examples) {
        for (const File& file : example.source.files) code = std::max(code, file.content.size() + kib(1));
    }
    std::string text = "limits:\n";
    if (is_legacy) {
        text += fmt::format("  time_multiplier: {}\n  time_safety_margin: {}\n", limits.accepted_margin,
                            limits.too_slow_margin);
    } else {
        const bool fits = *limits.time % limits.time_resolution == Duration::zero();
        text += fmt::format(
            "  time_limit: {:#}\n  time_resolution: {:#}\n  time_multipliers:\n    ac_to_time_limit: {:#}\n    "
            "time_limit_to_tle: {:#}\n",
            to_seconds(*limits.time), to_seconds(fits ? limits.time_resolution : *limits.time),
            std::max(limits.accepted_margin, 1.0), limits.too_slow_margin);
    }
    text += fmt::format("  memory: {}\n  output: {}\n", limits.memory.whole_mib(), limits.output.whole_mib());
    const auto unless_usual = [&](const char* key, auto value, auto usual_value) {
        if (value != usual_value) text += fmt::format("  {}: {}\n", key, value);
    };
    const auto seconds = [](Duration time) { return std::chrono::ceil<std::chrono::seconds>(time).count(); };
    unless_usual("code", code.whole_kib(), usual.code.whole_kib());
    unless_usual("compilation_time", seconds(limits.compilation_time), seconds(usual.compilation_time));
    unless_usual("compilation_memory", limits.compilation_memory.whole_mib(), usual.compilation_memory.whole_mib());
    unless_usual("validation_time", seconds(limits.validation_time), seconds(usual.validation_time));
    unless_usual("validation_memory", limits.validation_memory.whole_mib(), usual.validation_memory.whole_mib());
    unless_usual("validation_output", limits.validation_output.whole_mib(), usual.validation_output.whole_mib());
    unless_usual("validation_passes", problem.multi_pass ? limits.passes : 1, 1);
    return text;
}

// "sv" of problem.sv.tex.
std::string statement_language(const Problem& problem) {
    const std::string dotted = problem.statement.stem().extension();
    return dotted.empty() || problem.uses_testlib() ? "en" : dotted.substr(1);
}

std::string metadata_yaml(const Problem& problem, bool is_legacy) {
    const Credits& credits = problem.credits;
    std::string text = is_legacy ? "" : "problem_format_version: 2025-09\n";
    const auto add = [&](const char* key, const std::string& value) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, yaml_quoted(value));
    };
    Words types{problem.scoring ? "scoring" : "pass-fail"};
    if (problem.interactive && !is_legacy) types.emplace_back("interactive");
    if (problem.multi_pass) types.emplace_back("multi-pass");
    text += "type: " + (types.size() == 1 ? types.front() : "[" + join(types, ", ") + "]") + "\n";
    const std::string language = statement_language(problem);
    text += is_legacy || language == "en"
                ? "name: " + yaml_quoted(problem.title) + "\n"
                : fmt::format("name: {{{}: {}}}\n", yaml_quoted(language), yaml_quoted(problem.title));
    add("uuid", credits.uuid.empty() ? uuid_of(problem.id + "\n" + problem.title) : credits.uuid);
    if (is_legacy) add("author", join(credits.authors, ", "));
    if (!is_legacy && !credits.authors.empty()) text += "credits:\n  authors: " + yaml_list(credits.authors) + "\n";
    add("source", credits.source);
    add("license", credits.license);
    add("rights_owner", credits.rights_owner);
    Words keywords = problem.keywords;
    for (std::string& keyword : keywords) keyword = is_legacy ? replace_all(keyword, " ", "-") : keyword;
    if (is_legacy) add("keywords", join(keywords, " "));
    if (!is_legacy && !keywords.empty()) text += "keywords: " + yaml_list(keywords) + "\n";
    if (!is_legacy && !problem.languages.empty()) text += "languages: " + yaml_list(problem.languages) + "\n";
    if (!is_legacy && problem.allow_file_writing) text += "allow_file_writing: true\n";
    if (is_legacy && problem.checker) add("validation", legacy_validation(problem));
    if (is_legacy && has_common_checker_arguments(problem))
        add("validator_flags", join(problem.cases.front().settings->checker_arguments, " "));
    if (is_legacy && problem.scoring)
        text += fmt::format("grading:\n  objective: {}\n  show_test_data_groups: true\n",
                            problem.grading && problem.grading->minimizes ? "min" : "max");
    return text + limits_yaml(problem, is_legacy);
}

void copy_folder(const Problem& problem, const fs::path& from, const std::string& to, WrittenPackage& package) {
    Diagnostics flaws;
    collect(flaws, [&] {
        for (File file : Tree(problem).files_under(from)) {
            const std::string extension = fs::path(file.name).extension();
            const bool is_statement = from == problem.statement.parent_path() && file.name.starts_with("problem.") &&
                                      is_among(extension, {".md", ".tex", ".pdf"});
            // A statement in another language would need a title in that language.
            if (is_statement || file.name.starts_with("hints.") ||
                !std::ranges::all_of(split(file.name, '/'), is_valid_name))
                continue;
            if (extension == ".md" || extension == ".tex")
                file.content = Content::of(substitute_constants(file.content.text(), problem.constants));
            package.files.push_back({to + "/" + file.name, file.content});
        }
    });
    for (const Diagnostic& flaw : flaws)
        package.notes.push_back(fmt::format("{}/ is left out: {}", from.string(), flaw.message));
}

void write_statement(const Problem& problem, WrittenPackage& package) {
    if (problem.statement.empty()) return package.notes.push_back("there is no statement, which the format requires");
    const std::string folder = package.is_legacy() ? "problem_statement" : "statement";
    const std::string base = folder + "/problem." + statement_language(problem);
    const std::string extension = problem.uses_testlib() ? ".md" : problem.statement.extension();
    if (extension == ".pdf") {
        package.files.push_back({base + extension, Tree(problem).file(problem.statement)});
    } else if (extension == ".tex") {
        std::string text = Tree(problem).text(problem.statement);
        for (const auto& [name, value] : problem.constants)
            text = replace_all(text, fmt::format("\\constant{{{}}}", name), value);
        package.add(base + extension, substitute_constants(text, problem.constants));
    } else if (package.is_legacy()) {
        package.add(base + ".tex", latex_from_markdown(*statement_body(problem), problem.title));
    } else {
        package.add(base + extension, *statement_body(problem));
    }
    if (!problem.uses_testlib()) copy_folder(problem, problem.statement.parent_path(), folder, package);
}

bool mentions(const Source& source, std::string_view text) {
    return std::ranges::any_of(
        source.files, [&](const File& file) { return file.content.head(mib(1)).find(text) != std::string::npos; });
}

}  // namespace

void WrittenPackage::refuse(const std::string& what) const {
    throw UsageError(fmt::format("the format {} cannot express {}, so nothing was written", name_of(format), what));
}

void require_expressible(const Problem& problem, Format format) {
    const WrittenPackage package{format};
    if (!problem.input_file.empty() || !problem.output_file.empty()) package.refuse("input or output in a named file");
    if (problem.multi_pass && package.is_legacy()) package.refuse("a multi-pass problem (2025-09 can)");
    if (!problem.uses_testlib()) {
        if (!problem.further_checkers.empty() && !package.is_legacy()) package.refuse("several checkers (legacy can)");
        return;
    }
    const auto gives_points = [](const Source& checker) {
        return mentions(checker, "quitp") || mentions(checker, "_pc(");
    };
    if (gives_points(*problem.checker) || std::ranges::any_of(problem.further_checkers, gives_points))
        package.refuse("points from a testlib checker");
}

WrittenPackage write_package(const Problem& problem, const std::vector<std::optional<Judgement>>& judgements,
                             Format format) {
    require_expressible(problem, format);
    WrittenPackage package{format};
    package.add("problem.yaml", metadata_yaml(problem, package.is_legacy()));
    if (package.is_legacy()) {
        // The format itself has no time limit. DOMjudge reads the first of these, and BAPCtools either.
        package.add("domjudge-problem.ini", fmt::format("timelimit = '{}'\n", to_seconds(*problem.limits.time)));
        package.add(".timelimit", fmt::format("{}\n", to_seconds(*problem.limits.time)));
        if (!problem.languages.empty()) package.notes.emplace_back("the list of allowed languages is left out");
    } else if (problem.is_strict()) {
        copy_folder(problem, "solution", "solution", package);
    }
    write_statement(problem, package);
    copy_folder(problem, "attachments", "attachments", package);
    for (const auto& [language, files] : problem.included) {
        if (language == "default" && package.is_legacy()) package.refuse("include/default/ (2025-09 can)");
        for (const File& file : files) package.files.push_back({"include/" + language + "/" + file.name, file.content});
    }
    write_programs(problem, package);
    write_examples(problem, judgements, package);
    write_data(problem, package);
    // A reader passes over a case whose name the format does not allow.
    for (File& file : package.files) {
        Words parts = split(file.name, '/');
        std::ranges::transform(parts, parts.begin(), allowed_name);
        if (file.name.starts_with("data/") && file.name.find(".files/") == std::string::npos)
            file.name = join(parts, "/");
    }
    std::ranges::sort(package.files, {}, &File::name);
    const auto twice = std::ranges::adjacent_find(package.files, {}, &File::name);
    if (twice != package.files.end()) package.refuse("two files that would both be named " + twice->name);
    return package;
}

}  // namespace xorjudge
