#include "statement/figures.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>
#include <map>

#include "base/hash.hpp"
#include "formats/export/parts.hpp"
#include "problem/git_lfs.hpp"
#include "report/markdown.hpp"
#include "statement/pdf.hpp"
#include "statement/safe_html.hpp"

namespace xorjudge::statement {
namespace {

constexpr std::size_t max_figures = 100;
constexpr Bytes max_size_of_figures = mib(64);

std::string percent_decoded(const std::string& text) {
    static const boost::regex escape("%((?!00)[0-9A-Fa-f]{2})");
    return boost::regex_replace(text, escape, [](const boost::smatch& match) {
        return std::string(1, static_cast<char>(std::stoi(match.str(1), nullptr, 16)));
    });
}

// The groups of these two patterns are what comes before a file's name, the name, and what comes after it.
const boost::regex& file_in_markdown() {
    static const boost::regex pattern(
        R"re((?|(!\[[^\]\n]{0,1000}\]\()(?|<([^<>\n]+)>|([^()<>\s]+))([^()\n]{0,1000}\)))re"
        R"re(|^( {0,3}\[[^\]\n]{1,1000}\]:[ \t]*)(?|<([^<>\n]+)>|([^<>\s]+))())re"
        R"re(|(<img\s[^<>]{0,1000}?src=["'])([^"'<>]+)(["'])))re");
    return pattern;
}

// A name with no extension may also be a word, so it counts only after a command that takes a file.
const boost::regex& file_in_latex() {
    static const boost::regex pattern(
        R"((?|(\\(?:include\w*|input|subfile|[vV]erbatim[iI]nput|lstinputlisting|illustration\s*\{[^{}]{0,100}\}))"
        R"(\*?\s*(?:\[[^\]]{0,200}\])?\s*\{)([^{}]{1,1000})(\})|(\{)([^{}\n]{1,255}\.\w{2,4})(\})))");
    return pattern;
}

// The figures of one document. It remembers what each has become, since one may be shown many times.
class FigureResolver {
public:
    FigureResolver(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion,
                   Files neighbours)
        : engine_(engine), files_(files), medium_(medium), conversion_(conversion), taken_(std::move(neighbours)) {}

    Files resolve() {
        conversion_.html = make_html_safe(conversion_.html, [&](const std::string& source) {
            const std::string& name = picture_name(percent_decoded(source));
            return ImageReplacement{name, html_placeholder(describe_figure(percent_decoded(source)))};
        });
        static const boost::regex in_latex(R"((\\includegraphics\[[^\]]{0,100}\]\{)([^{}]+)(\}))");
        rename_in(conversion_.markdown, file_in_markdown(), markdown_placeholder);
        rename_in(conversion_.latex, in_latex, [](std::string_view) { return std::string("[not shown: a figure]"); });
        return std::move(pictures_);
    }

private:
    static std::string describe_figure(const std::string& written) {
        return "the figure " + truncate_text(written, 100);
    }

    // The pattern's groups are what comes before the name, the name, and what comes after it.
    void rename_in(std::string& text, const boost::regex& pattern, std::string (*placeholder)(std::string_view)) const {
        text = boost::regex_replace(text, pattern, [&](const boost::smatch& use) {
            const auto name = names_.find(percent_decoded(use.str(2)));
            if (name == names_.end()) return use.str();
            if (name->second.empty()) return placeholder(describe_figure(name->first));
            // A terminal shows only the description.
            const std::string description = name->first.starts_with("data:") ? name->second : name->first;
            const std::string start =
                use.str(1) == "![](" ? "![" + report::escape_markdown(description) + "](" : use.str(1);
            return start + name->second + use.str(3);
        });
    }

    // Empty if the figure cannot be shown.
    const std::string& picture_name(const std::string& written) {
        const auto [entry, is_new] = names_.try_emplace(written);
        if (!is_new) return entry->second;
        std::optional<File> picture = written.starts_with("data:") ? decode_picture(written) : load_picture(written);
        if (!picture) return entry->second;
        if (pictures_.size() == max_figures || total_size(pictures_) + picture->content.size() > max_size_of_figures) {
            complain(Severity::warning, written,
                     fmt::format("only {} figures with {} in all are shown; make the figures smaller", max_figures,
                                 describe(max_size_of_figures)));
            return entry->second;
        }
        picture->name = free_name(taken_, *picture);
        put_file(taken_, *picture);
        put_file(pictures_, *picture);
        return entry->second = picture->name;
    }

    std::nullopt_t complain(Severity severity, const std::string& written, std::string message) {
        conversion_.report(severity, {"{" + written + "}", "(" + written, written}, std::move(message));
        return std::nullopt;
    }

    std::optional<File> decode_picture(const std::string& url) {
        for (const std::string name : {"figure.png", "figure.jpg", "figure.gif", "figure.webp", "figure.svg"}) {
            const std::string start = "data:" + picture_type(name) + ";base64,";
            const auto bytes = url.starts_with(start) ? from_base64(url.substr(start.size())) : std::nullopt;
            if (bytes) return File{name, Content::from_string(*bytes)};
        }
        return complain(Severity::warning, url.substr(0, 30), "this data: URL is not a picture in base64");
    }

    std::optional<File> load_picture(const std::string& written) {
        if (has_substring(written, "://")) {
            return complain(
                Severity::error, written,
                fmt::format("the figure '{}' is on the web, and is not shown; put it beside the statement", written));
        }
        if (names_.size() > 2 * max_figures) return std::nullopt;
        Strings extensions{""};
        if (files_.document().kind != DocumentKind::markdown)
            extensions = {"", ".pdf", ".png", ".jpg", ".jpeg", ".svg", ".eps", ".mps"};
        const FoundFile found = files_.find("figure", written, conversion_.figure_folders, extensions);
        if (!found.complaint.empty()) complain(found.severity, written, found.complaint);
        if (!found.path) return std::nullopt;
        conversion_.used_files[written] = *found.path;
        File file{formats::sanitize_name(found.path->filename()), files_.dir().file(*found.path)};
        if (is_lfs_pointer(file.content)) {
            return complain(Severity::warning, written,
                            fmt::format("Git LFS has not downloaded the figure '{}'; run `git lfs pull`", written));
        }
        if (!picture_type(file.name).empty()) return file;
        if (document_kind(file.name) != DocumentKind::pdf) {
            return complain(
                Severity::warning, written,
                fmt::format("the figure '{}' cannot be shown; save it as a PNG, JPEG, SVG or PDF file", written));
        }
        if (medium_ == Medium::terminal) return file;
        const ToolResult picture = render_pdf_figure(engine_, file.content);
        if (picture.failure.empty()) return File{file.name + ".png", picture.output};
        return complain(Severity::warning, written,
                        fmt::format("the figure '{}' is not shown: {}", written, picture.failure));
    }

    engine::Engine& engine_;
    const DocumentFiles& files_;
    Medium medium_;
    Conversion& conversion_;
    std::map<std::string, std::string> names_;  // of the pictures, by what the document calls them
    Files pictures_;
    Files taken_;  // the pictures and their neighbours
};

}  // namespace

Files resolve_figures(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion,
                      const Files& neighbours) {
    return FigureResolver(engine, files, medium, conversion, neighbours).resolve();
}

std::string free_name(const Files& taken, const File& file) {
    std::string name = file.name;
    for (int number = 2;; ++number) {
        const File* other = find_file(taken, name);
        if (other == nullptr) return name;
        if (other->content.size() == file.content.size() && other->content.text() == file.content.text()) return name;
        name = fmt::format("{}-{}", number, file.name);
    }
}

std::string rename_files(const std::string& text, DocumentKind kind, const NewNames& names) {
    if (names.empty()) return text;
    const boost::regex& pattern = kind == DocumentKind::latex ? file_in_latex() : file_in_markdown();
    return boost::regex_replace(text, pattern, [&](const boost::smatch& use) {
        const auto name = names.find(percent_decoded(replace_all(trimmed(use.str(2)), "\"", "")));
        return name == names.end() ? use.str() : use.str(1) + name->second + use.str(3);
    });
}

}  // namespace xorjudge::statement
