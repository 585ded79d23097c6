#include "statement/conversion.hpp"

#include <fmt/core.h>
#include <md4c.h>

#include <algorithm>
#include <boost/regex.hpp>

#include "base/json.hpp"
#include "formats/registry.hpp"
#include "report/markdown.hpp"

namespace xorjudge::statement {
namespace {

constexpr Bytes max_source_size = mib(1);
constexpr std::size_t max_findings = 20;

// Whether it has anything that md4c would show wrongly: raw HTML or LaTeX, an entity, a footnote or front matter.
bool needs_pandoc(const std::string& markdown) {
    static const boost::regex front_matter(R"(\A---[ \t]*\n[\w-]+:)");
    static const boost::regex footnote(R"(^\[\^[^\]\s]+\]:)");
    if (boost::regex_search(markdown, front_matter) || boost::regex_search(markdown, footnote)) return true;
    const auto stop_at_markup = [](MD_TEXTTYPE type, const char* start, MD_SIZE size, void*) {
        const std::string_view text(start, size);
        const bool is_latex = size > 3 && text[0] == '\\' && is_word_char(text[1]);
        const bool is_markup = type == MD_TEXT_NORMAL && (is_latex || has_substring(text, "<!--"));
        return is_markup || type == MD_TEXT_HTML || type == MD_TEXT_ENTITY ? -1 : 0;
    };
    const auto ignore = [](auto, void*, void*) { return 0; };
    const MD_PARSER parser{.flags = MD_FLAG_TABLES | MD_FLAG_LATEXMATHSPANS,
                           .enter_block = ignore,
                           .leave_block = ignore,
                           .enter_span = ignore,
                           .leave_span = ignore,
                           .text = stop_at_markup};
    return md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, nullptr) != 0;
}

void use_plain_markdown(const std::string& markdown, Conversion& conversion) {
    static const boost::regex sample_line(R"(^[ \t]*(\{\{(?:nextsample|remainingsamples)\}\})[ \t]*$)");
    conversion.markdown = conversion.own_markdown = markdown;
    conversion.html = report::markdown_html(boost::regex_replace(markdown, sample_line, "\n$1\n"));
}

// Polygon keeps each section in a file of its own, and also all of them in problem-properties.json.
PandocInput join_polygon_sections(const DocumentFiles& files, const std::string& main_text) {
    const fs::path& main_file = files.document().file;
    const bool is_json = main_file.extension() == ".json";
    const Json properties = is_json ? parse_json(main_text) : Json::object();
    PandocInput input{.kind = "polygon"};
    const auto add_section = [&](const char* name, const char* heading) {
        const fs::path file = main_file.parent_path() / (std::string(name) + ".tex");
        const std::string text = is_json                      ? normalize_newlines(text_member(properties, name))
                                 : files.dir().has_file(file) ? files.dir().text(file)
                                                              : "";
        if (trimmed(text).empty()) return;
        input.text += fmt::format("{}\n{}\n\n", heading, is_json ? text : fmt::format("\\input{{{}}}", name));
        if (!is_json) input.included.emplace_back(name);
    };
    add_section("legend", "");
    add_section("input", "\\InputFile");
    add_section("output", "\\OutputFile");
    add_section("interaction", "\\Interaction");
    add_section("scoring", "\\Scoring");
    input.text += "\\remainingsamples\n\n";
    add_section("notes", "\\Note");
    return input;
}

PandocInput read_main_file(const DocumentFiles& files, Conversion& conversion) {
    const Problem& problem = files.problem();
    const std::string text = read_source(files, files.document().file, conversion);
    switch (files.document().kind) {
        case DocumentKind::polygon_sections: return join_polygon_sections(files, text);
        case DocumentKind::polygon_latex: return {"polygon", text};
        case DocumentKind::latex: return {"latex", text};
        case DocumentKind::html: return {"html", text};
        case DocumentKind::text: return {"markdown", report::markdown_code_block(text)};
        case DocumentKind::markdown:
        case DocumentKind::pdf: break;
    }
    const auto& known = formats::package_formats();
    const auto format = std::ranges::find(known, problem.format_name, &formats::PackageFormat::name);
    const bool has_dialect = format != known.end() && format->statement_to_markdown != nullptr;
    return {"markdown", has_dialect ? format->statement_to_markdown(text, problem.constants) : text};
}

// A command does not count where it is the start of a longer one.
std::size_t find_clue(const std::string& text, const std::string& clue) {
    const bool is_command = clue.starts_with('\\') && is_word_char(clue.back());
    std::size_t at = text.find(clue);
    const auto is_letter = [](char c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; };
    while (is_command && at != std::string::npos && is_letter(text[at + clue.size()])) at = text.find(clue, at + 1);
    return at;
}

}  // namespace

void Conversion::report(Severity severity, const Strings& clues, std::string message) {
    if (findings.size() >= max_findings) return;
    for (const std::string& clue : clues) {
        for (const SourceText& source : sources) {
            const std::size_t offset = clue.empty() ? std::string::npos : find_clue(source.text, clue);
            if (offset != std::string::npos) return report_at(severity, source, offset, std::move(message));
        }
    }
    report_at(severity, sources.at(0), std::string::npos, std::move(message));
}

void Conversion::report_at(Severity severity, const SourceText& source, std::size_t offset, std::string message) {
    if (findings.size() >= max_findings) return;
    const bool has_line = offset != std::string::npos && source.file.extension() != ".json";
    const auto lines_before = std::ranges::count(std::string_view(source.text).substr(0, offset), '\n');
    const Position position{source.file, has_line ? static_cast<int>(lines_before) + 1 : 0};
    const auto is_same = [&](const Diagnostic& earlier) {
        return earlier.message == message && earlier.position.line == position.line;
    };
    if (std::ranges::none_of(findings, is_same)) findings.push_back({severity, position, std::move(message)});
}

Conversion convert_document(engine::Engine& engine, const DocumentFiles& files, PandocUse use) {
    const fs::path main_file = files.dir().locate(files.document().file);
    Conversion conversion{.sources = {{main_file}}};
    const auto fail = [&](Diagnostic finding) {
        const std::string what = "this text, because " + finding.message;
        conversion.markdown = markdown_placeholder(what) + "\n";
        conversion.html = "<p>" + html_placeholder(what) + "</p>\n";
        conversion.has_failed = true;
        conversion.findings.push_back(std::move(finding));
    };
    try {
        const PandocInput input = read_main_file(files, conversion);
        if (input.kind == "markdown" && use == PandocUse::if_needed && !needs_pandoc(input.text)) {
            conversion.sources.front().text = input.text;
            use_plain_markdown(input.text, conversion);
        } else {
            convert_with_pandoc(engine, files, input, conversion);
        }
    } catch (const BadInput& error) {
        fail(error.diagnostics().front());
    } catch (const UsageError& error) {
        fail({Severity::warning, {main_file}, error.what()});
    } catch (const toolchain::MissingTool& missing) {
        fail({Severity::warning, {main_file}, missing.what()});
    }
    return conversion;
}

std::string read_source(const DocumentFiles& files, const fs::path& path, Conversion& conversion) {
    const PackageDir& dir = files.dir();
    if (dir.has_file(path) && dir.file(path).size() > max_source_size)
        dir.fail(path, "this file is larger than " + describe(max_source_size));
    const SourceText source{dir.locate(path), replace_all(normalize_newlines(dir.text(path)), "\r", "\n")};
    std::size_t offset = 0;
    for (const std::string& line : is_utf8(source.text) ? Strings{} : split(source.text, '\n')) {
        if (!is_utf8(line)) {
            conversion.report_at(Severity::warning, source, offset, "this line is not UTF-8; save the file as UTF-8");
            break;
        }
        offset += line.size() + 1;
    }
    const Constants& constants = files.problem().constants;
    const std::string text = substitute_constants(repair_utf8(source.text), constants);
    return files.document().kind == DocumentKind::latex ? substitute_latex_constants(text, constants) : text;
}

std::string substitute_latex_constants(const std::string& latex, const Constants& constants) {
    static const boost::regex command(R"(\\constant\s*\{\s*([\w.]+)\s*\})");
    return boost::regex_replace(latex, command, [&](const boost::smatch& use) {
        const auto constant = constants.find(use.str(1));
        if (constant == constants.end()) return use.str();
        // Braces keep `10^\constant{k}` and `\le\constant{k}` right.
        const char before = use[0].first == latex.begin() ? ' ' : *std::prev(use[0].first);
        return before == '^' || is_word_char(before) ? "{" + constant->second + "}" : constant->second;
    });
}

std::string html_placeholder(std::string_view what) {
    return "<span class=\"placeholder\">[not shown: " + escape_html(what) + "]</span>";
}

std::string markdown_placeholder(std::string_view what) {
    return report::escape_markdown(fmt::format("[not shown: {}]", what));
}

}  // namespace xorjudge::statement
