#include "statement/figures.hpp"

#include <fmt/core.h>

#include <boost/regex.hpp>
#include <map>

#include "base/hash.hpp"
#include "formats/export/parts.hpp"
#include "problem/git_lfs.hpp"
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

// The figures of one document. It remembers what each has become, since one may be shown many times.
class FigureResolver {
public:
    FigureResolver(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion)
        : engine_(engine), files_(files), medium_(medium), conversion_(conversion) {}

    Files resolve() {
        conversion_.html = make_html_safe(conversion_.html, [&](const std::string& source) {
            const std::string& name = picture_name(percent_decoded(source));
            return ImageReplacement{name, html_placeholder(describe_figure(percent_decoded(source)))};
        });
        static const boost::regex in_markdown(R"((!\[[^\]\n]{0,1000}\]\()<?([^()<>\s]+)>?([^()\n]{0,1000}\)))");
        static const boost::regex in_latex(R"((\\includegraphics\[[^\]]{0,100}\]\{)([^{}]+)(\}))");
        rename_in(conversion_.markdown, in_markdown, markdown_placeholder);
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
            return name->second.empty() ? placeholder(describe_figure(name->first))
                                        : use.str(1) + name->second + use.str(3);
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
        if (find_file(pictures_, picture->name) != nullptr)
            picture->name = fmt::format("{}-{}", names_.size(), picture->name);
        pictures_.push_back(*picture);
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
        const File file{formats::sanitize_name(found.path->filename()), files_.dir().file(*found.path)};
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
};

}  // namespace

Files resolve_figures(engine::Engine& engine, const DocumentFiles& files, Medium medium, Conversion& conversion) {
    return FigureResolver(engine, files, medium, conversion).resolve();
}

}  // namespace xorjudge::statement
