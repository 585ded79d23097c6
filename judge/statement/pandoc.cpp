// Runs pandoc with the filter in templates/statement/. pandoc is given no file of the package. The filter instead names
// the files that the document includes, and is run again with those that DocumentFiles allows.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/json.hpp"
#include "statement/conversion.hpp"
#include "statement/tool.hpp"

namespace xorjudge::statement {
namespace {

constexpr std::size_t max_included_files = 100;
constexpr int max_inclusion_depth = 8;

std::string lua_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        quoted += byte < ' ' || c == '"' || c == '\\' ? fmt::format("\\{:03}", byte) : std::string(1, c);
    }
    return quoted + "\"";
}

// One document's runs of pandoc, and the files that it has asked for.
class PandocConverter {
public:
    PandocConverter(engine::Engine& engine, const DocumentFiles& files, const PandocInput& input,
                    Conversion& conversion)
        : engine_(engine), files_(files), input_(input), conversion_(conversion) {}

    void convert() {
        Strings wanted = input_.included;
        for (int depth = 0; depth <= max_inclusion_depth; ++depth) {
            for (const std::string& name : wanted) include(name);
            const Json result = run();
            if (const std::string failure = text_member(result, "failure"); !failure.empty()) fail(failure);
            wanted = result.at("wanted").get<Strings>();
            if (wanted.empty()) return take(result);
        }
        fail(fmt::format("its included files nest more than {} deep", max_inclusion_depth));
    }

private:
    struct Included {
        FoundFile file;
        std::string text;
    };

    [[noreturn]] void fail(const std::string& message) const {
        throw BadInput({{Severity::warning, {conversion_.sources.front().file}, message}});
    }

    void include(const std::string& name) {
        if (included_.contains(name)) return;
        if (included_.size() == max_included_files)
            fail(fmt::format("it includes more than {} files", max_included_files));
        const FoundFile file = files_.find("file", name, {}, {".tex", ""});
        included_[name] = {file, file.path ? read_source(files_, *file.path, conversion_) : ""};
    }

    std::string request() const {
        std::string texts;
        for (const auto& [name, included] : included_)
            texts +=
                fmt::format("[{}] = {},\n", lua_string(name), included.file.path ? lua_string(included.text) : "false");
        const auto& time_limit = files_.problem().limits.time;
        const bool names_limit = has_substring(input_.text, "\\timelimit") || has_substring(texts, "\\timelimit");
        return fmt::format(
            "return {{pandoc = {}, kind = {}, language = {}, title = {}, time_limit = {}, is_editorial = {}, "
            "text = {}, files = {{{}}}}}",
            lua_string(find_tool("pandoc", "pandoc").string()), lua_string(input_.kind),
            lua_string(files_.document().language), lua_string(files_.problem().title),
            time_limit && names_limit ? lua_string(fmt::format("{}", to_seconds(*time_limit))) : "nil",
            files_.role() == DocumentRole::editorial, lua_string(input_.text), texts);
    }

    Json run() const {
        ToolCall call{.program = "pandoc",
                      .package = "pandoc",
                      .arguments = {"--quiet", "--from=commonmark", "--to=json", "--lua-filter=convert.lua"},
                      .files = converter_scripts(engine_),
                      .readable = {"/usr/share/pandoc"},
                      .output_file = "result.json"};
        call.files.push_back({"request.lua", Content::from_string(request())});
        const ToolResult result = run_tool(engine_, call);
        if (!result.failure.empty()) fail(result.failure);
        return parse_json(repair_utf8(result.output.text()));
    }

    void take(const Json& result) {
        conversion_.title = text_member(result, "title");
        conversion_.markdown = text_member(result, "markdown");
        conversion_.html = text_member(result, "html");
        conversion_.latex = text_member(result, "latex");
        conversion_.own_markdown = text_member(result, "own_markdown");
        conversion_.figure_folders = result.at("figure_folders").get<Strings>();
        for (const Json& source : result.at("sources")) add_source(source);
        for (const Json& problem : result.at("problems")) report_problem(problem);
        for (const auto& [name, included] : included_) {
            if (included.file.path) conversion_.used_files[name] = *included.file.path;
            const bool is_used = included.file.path || is_one_of(name, result.at("unavailable").get<Strings>());
            if (is_used && !included.file.complaint.empty())
                conversion_.report(included.file.severity, {"{" + name + "}", name}, included.file.complaint);
        }
        take_examples(result.at("examples"));
    }

    void report_problem(const Json& problem) {
        const std::string message = text_member(problem, "message");
        if (!problem.contains("offset"))
            return conversion_.report(Severity::warning, {text_member(problem, "clue")}, message);
        const std::string name = text_member(problem, "source");
        const fs::path file =
            name.empty() ? conversion_.sources.front().file : files_.dir().locate(included_.at(name).file.path.value());
        const auto source = std::ranges::find(conversion_.sources, file, &SourceText::file);
        conversion_.report_at(Severity::warning, *source, problem.at("offset").get<std::size_t>(), message);
    }

    // The main file has no name. Of Polygon's sections it is only the list.
    void add_source(const Json& source) {
        const std::string name = text_member(source, "name");
        SourceText& main_source = conversion_.sources.front();
        if (!name.empty()) {
            const fs::path file = files_.dir().locate(included_.at(name).file.path.value());
            conversion_.sources.push_back({file, text_member(source, "text")});
        } else if (main_source.text.empty() && input_.included.empty()) {
            main_source.text = text_member(source, "text");
        }
    }

    // If a file of an example is not there, the problem's own samples take the places of the examples.
    void take_examples(const Json& examples) {
        bool are_complete = true;
        const auto read = [&](const Json& example, const char* text_key, const char* file_key) {
            const std::string name = text_member(example, file_key);
            if (name.empty()) return text_member(example, text_key);
            const FoundFile file = files_.find("example", name, {}, {""});
            if (file.path) return files_.dir().file(*file.path).head(mib(1));
            are_complete = false;
            if (sample_count(files_.problem()) < examples.size())
                conversion_.report(Severity::warning, {name}, file.complaint);
            return std::string();
        };
        if (examples.size() > max_included_files) fail(fmt::format("it has more than {} examples", max_included_files));
        for (const Json& example : examples)
            conversion_.examples.push_back(
                {read(example, "input", "input_file"), read(example, "output", "output_file")});
        if (!are_complete) conversion_.examples.clear();
    }

    engine::Engine& engine_;
    const DocumentFiles& files_;
    const PandocInput& input_;
    Conversion& conversion_;
    std::map<std::string, Included> included_;
};

}  // namespace

void convert_with_pandoc(engine::Engine& engine, const DocumentFiles& files, const PandocInput& input,
                         Conversion& conversion) {
    PandocConverter(engine, files, input, conversion).convert();
}

}  // namespace xorjudge::statement
