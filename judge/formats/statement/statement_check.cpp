// Finds mistakes that contestants would see in a package's statements, in Markdown or LaTeX and in any language. The
// checks use regular expressions on the statement's text, after its comments are removed.
#include "formats/statement/statement.hpp"

#include <fmt/core.h>
#include <md4c.h>

#include <boost/regex.hpp>

#include "formats/icpc/version.hpp"
#include "formats/statement/comments.hpp"
#include "problem/package_dir.hpp"
#include "problem/samples.hpp"

namespace xorjudge::formats {
namespace {

constexpr std::size_t max_reports = 20;  // in one file
constexpr std::size_t max_latex_inputs = 50;
constexpr std::size_t max_uses_checked = 2000;  // of one kind in one file
constexpr Bytes max_statement_size = mib(1);

// Checks the statement in one language: its main file, and the files that it names with \input.
class StatementChecker {
public:
    StatementChecker(const Problem& problem, Diagnostics& diagnostics)
        : problem_(problem), dir_(problem), diagnostics_(diagnostics) {
        for (const auto& [name, value] : problem.constants) constants_.push_back(name);
    }

    void check(const fs::path& path) {
        path_ = path;
        text_ = normalize_newlines(dir_.text(path));
        if (text_.size() > max_statement_size.count)
            dir_.fail(path, "this file is larger than " + describe(max_statement_size) + ", so it cannot be shown");
        reported_ = 0;
        check_encoding();
        if (path.extension() == ".tex") {
            text_ = without_latex_comments(text_, StatementUse::check);
            check_latex();
        } else {
            text_ = without_markdown_comments(text_, StatementUse::check);
            check_markdown();
        }
    }

    // The next file that was named with \input, and that is not checked yet.
    std::optional<fs::path> next_input() {
        return inputs_done_ < inputs_.size() ? std::optional(inputs_[inputs_done_++]) : std::nullopt;
    }

private:
    template <class OnMatch>
    void for_each_match(const boost::regex& pattern, const OnMatch& on_match) const {
        boost::sregex_iterator at(text_.begin(), text_.end(), pattern);
        for (std::size_t done = 0; at != boost::sregex_iterator() && done < max_uses_checked; ++at, ++done)
            on_match(*at, static_cast<std::size_t>(at->position()));
    }

    void report(bool is_certain, std::size_t offset, std::string message) {
        if (++reported_ > max_reports) return;
        const std::string_view before = std::string_view(text_).substr(0, offset);
        const int line = offset > text_.size() ? 0 : static_cast<int>(std::ranges::count(before, '\n')) + 1;
        diagnostics_.push_back({is_certain && is_icpc_2025(problem_) ? Severity::error : Severity::warning,
                                {dir_.locate(path_), line},
                                std::move(message)});
    }

    void check_encoding() {
        std::size_t offset = 0;
        for (const std::string& line : split(text_, '\n')) {
            if (!is_utf8(line)) return report(false, offset, "this line is not UTF-8; save the file as UTF-8");
            offset += line.size() + 1;
        }
    }

    void report_constant(bool is_certain, std::size_t offset, const std::string& name) {
        const std::string advice =
            constants_.empty() ? "add it under 'constants' in problem.yaml" : did_you_mean(name, constants_);
        report(is_certain, offset, fmt::format("there is no constant '{}'; {}", name, advice));
    }

    // Double braces are also right in TeX, as in 2^{{k}}, and may be meant as they are in an example.
    void check_braces(bool is_latex) {
        static const boost::regex braces(R"(\{\{( *)([A-Za-z_][\w.\-]{0,99})( *)\}\})");
        const Strings commands{"nextsample", "remainingsamples"};
        for_each_match(braces, [&](const boost::smatch& use, std::size_t offset) {
            const std::string name = use[2];
            if (problem_.constants.contains(name) || is_one_of(name, commands)) {
                if (use.length(1) + use.length(3) > 0 && !is_latex)
                    report(true, offset, fmt::format("write {{{{{}}}}} without spaces, or it is not filled in", name));
                return;
            }
            const char before = offset > 0 ? text_[offset - 1] : ' ';
            const bool may_be_tex = is_latex || is_word_char(before) || before == '^' || before == '}';
            if (may_be_tex && name.size() <= 2) return;
            const bool is_near =
                closest_match(name, constants_) || problem_.constants.contains(split(name, '.').front());
            const auto command = closest_match(name, commands);
            if (command && !is_near && !is_latex && name.size() >= 8)
                return report(true, offset, fmt::format("there is no {{{{{}}}}}; did you mean '{}'?", name, *command));
            if (is_near || (!is_latex && reported_ < max_reports && !is_in_code(offset)))
                report_constant(is_near, offset, name);
        });
    }

    bool is_in_code(std::size_t offset) const {
        return std::ranges::count(std::string_view(text_).substr(0, offset), '`') % 2 == 1;
    }

    void check_sample_placeholders(const boost::regex& next_sample) {
        const auto is_displayed = [&](const TestCase* test) { return !displayed_files(problem_, *test).empty(); };
        const auto samples =
            static_cast<std::size_t>(std::ranges::count_if(statement_order_samples(problem_), is_displayed));
        std::size_t used = 0;
        for_each_match(next_sample, [&](const boost::smatch&, std::size_t offset) {
            if (++used != samples + 1) return;
            const std::string shown = pluralize(samples, "sample");
            report(true, offset, fmt::format("this asks for sample {}, but the problem shows {}", used, shown));
        });
    }

    // Returns the path of the first name that exists, in `folders` and with `extensions`.
    std::optional<fs::path> require_file(const std::string& name, const char* what, std::size_t offset,
                                         const Strings& folders, const Strings& extensions) {
        if (reported_ > max_reports) return std::nullopt;
        const fs::path top = problem_.statement.parent_path();
        for (const std::string& folder : folders) {
            for (const std::string& extension : extensions) {
                fs::path path = (top / folder / (name + extension)).lexically_normal();
                if (path.is_absolute() || *path.begin() == ".." || !dir_.has_file(path)) continue;
                if (dir_.locate(path).filename() != path.filename()) {
                    report(true, offset,
                           fmt::format("the {} '{}' is named '{}', and letter case matters; rename one of them", what,
                                       name, dir_.locate(path).filename().string()));
                }
                return path;
            }
        }
        const auto intended = closest_match(name, dir_.names(top));
        report(true, offset,
               fmt::format("the {} '{}' is not in {}/; {}", what, name, top.string(),
                           intended ? fmt::format("did you mean '{}'?", *intended) : "add it, or correct the name"));
        return std::nullopt;
    }

    void check_markdown() {
        static const boost::regex next_sample(R"(^[ \t]*\{\{nextsample\}\}[ \t]*$)");
        static const boost::regex html_image(R"re(<img\s[^<>]{0,500}?src\s*=\s*["']([^"'<>]{1,500})["'])re",
                                             boost::regex::icase);
        check_braces(false);
        check_sample_placeholders(next_sample);
        Strings figures = figures_in_markdown(text_);
        for_each_match(html_image, [&](const boost::smatch& use, std::size_t offset) {
            if (!is_in_code(offset)) figures.push_back(use[1]);
        });
        for (const std::string& figure : std::set(figures.begin(), figures.end())) {
            if (figure.starts_with("data:") || reported_ > max_reports) continue;
            if (has_substring(figure, "://")) {
                report(true, text_.find(figure),
                       fmt::format("the figure '{}' is on the web, and is not shown; put it beside the statement",
                                   figure));
            } else {
                const std::string name = substitute_constants(replace_all(figure, "%20", " "), problem_.constants);
                require_file(name, "figure", text_.find(figure), {""}, {""});
            }
        }
    }

    void check_latex() {
        static const boost::regex constant(R"(\\constant\s*\{\s*([^{}\s]{0,100})\s*\})");
        static const boost::regex next_sample(R"(\\nextsample\b)");
        static const boost::regex search_path(R"(\\graphicspath\s*\{([^\n]{1,500})\})");
        static const boost::regex figure(
            R"(\\(?:includegraphics\*?\s*(?:\[[^\]]{0,500}\]\s*)?|illustration\s*(?:\[[^\]]{0,500}\]\s*)?\{[^{}]{0,100}\}\s*)\{([^{}#\\]{1,500})\})");
        static const boost::regex input(R"(\\(?:input|include)\s*\{([^{}#\\]{1,500})\})");
        check_braces(true);
        check_sample_placeholders(next_sample);
        for_each_match(constant, [&](const boost::smatch& use, std::size_t offset) {
            const bool is_parameter = use.str(1).find_first_of("#\\") != std::string::npos;
            if (!is_parameter && !problem_.constants.contains(use.str(1))) report_constant(true, offset, use[1]);
        });
        for_each_match(search_path, [&](const boost::smatch& use, std::size_t) {
            for (const std::string& folder : split(replace_all(use.str(1), "{", ""), '}')) {
                if (figure_folders_.size() < 20) figure_folders_.push_back(folder);
            }
        });
        for_each_match(figure, [&](const boost::smatch& use, std::size_t offset) {
            require_file(std::string(trimmed(use.str(1))), "figure", offset, figure_folders_,
                         {"", ".pdf", ".png", ".jpg", ".jpeg", ".eps", ".mps"});
        });
        for_each_match(input, [&](const boost::smatch& use, std::size_t offset) {
            const auto path = require_file(std::string(trimmed(use.str(1))), "file", offset, {""}, {".tex", ""});
            if (path && path->extension() == ".tex" && inputs_.size() < max_latex_inputs &&
                std::ranges::count(inputs_, *path) == 0)
                inputs_.push_back(*path);
        });
    }

    const Problem& problem_;
    PackageDir dir_;
    Diagnostics& diagnostics_;
    Strings constants_;
    Strings figure_folders_{""};
    std::vector<fs::path> inputs_;
    std::size_t inputs_done_ = 0;
    fs::path path_;  // this and the next two members are for the file that is being checked
    std::string text_;
    std::size_t reported_ = 0;
};

void check_samples(const Problem& problem, Diagnostics& diagnostics) {
    const std::vector<const TestCase*> samples = statement_order_samples(problem);
    const char* no_sample = "the statement has no sample; add data/sample/1.in and 1.ans";
    if (samples.empty()) diagnostics.push_back({Severity::warning, {problem.folder / "data/sample"}, no_sample});
    for (const TestCase* test : samples) {
        const auto has = [&](const char* extension) { return test->overrides.contains(extension); };
        const auto warn = [&](const char* message) {
            diagnostics.push_back({Severity::warning, test->origin, test->name + message});
        };
        // Legacy packages often keep their sample interactions under names of their own.
        if (is_interactive(problem) && test->overrides.empty() && problem.statement_samples.empty()) {
            warn(" is not shown, since only the interactor reads its input; add a .interaction file");
        } else if (has(".interaction") && (has(".in.statement") || has(".ans.statement"))) {
            warn(" has both a .interaction and a .statement file, and only the first is shown; remove one");
        } else if (test->output && has(".ans.statement") && is_icpc_2025(problem)) {
            warn(" has both a .out and a .ans.statement file, and only the second is shown; remove one");
        }
    }
}

}  // namespace

Strings figures_in_markdown(std::string_view markdown) {
    const auto on_span = [](MD_SPANTYPE type, void* detail, void* targets) {
        if (type != MD_SPAN_IMG) return 0;
        const MD_ATTRIBUTE& target = static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
        static_cast<Strings*>(targets)->emplace_back(std::string_view(target.text, target.size));
        return 0;
    };
    const auto ignore = [](auto...) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS | MD_FLAG_NOHTML,
                           .enter_block = ignore,
                           .leave_block = ignore,
                           .enter_span = on_span,
                           .leave_span = ignore,
                           .text = ignore};
    Strings figures;
    if (md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &figures) != 0)
        throw InternalError("cannot parse Markdown");
    return figures;
}

Diagnostics check_statements(const Problem& problem) {
    Diagnostics diagnostics;
    if (problem.statement.empty()) return diagnostics;
    Diagnostics unreadable;
    collect_errors(unreadable, [&] {
        const fs::path folder = problem.statement.parent_path();
        for (const fs::path name : PackageDir(problem).names(folder)) {
            const std::string extension = lowercase(name.extension().string());
            if (!lowercase(name.string()).starts_with("problem.") || !is_one_of(extension, {".md", ".tex"})) continue;
            StatementChecker checker(problem, diagnostics);
            std::optional path = folder / fs::path(name).replace_extension(extension);
            for (; path; path = checker.next_input()) collect_errors(unreadable, [&] { checker.check(*path); });
        }
    });
    for (Diagnostic& diagnostic : unreadable) {
        if (!is_icpc_2025(problem)) diagnostic.severity = Severity::warning;
        diagnostics.push_back(std::move(diagnostic));
    }
    check_samples(problem, diagnostics);
    return diagnostics;
}

}  // namespace xorjudge::formats
