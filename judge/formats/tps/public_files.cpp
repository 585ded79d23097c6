// What contestants get of a TPS task: the attachments, the statements and the samples. The jury's graders and test data
// often hold secret words, with which a submission could pass its own output off as the grader's.
#include <fmt/core.h>

#include "formats/registry.hpp"
#include "formats/tps/task.hpp"
#include "formats/zip.hpp"

namespace xorjudge::formats::tps {
namespace {

constexpr Bytes max_unpacked_attachment_size = mib(16);
constexpr Bytes max_example_size = mib(1);

// The grader without its lines from BEGIN SECRET to END SECRET. As TPS does, it refuses a grader that may still have
// any.
std::string without_secret_parts(const std::string& text, const fs::path& file) {
    const std::string comment = language_code_of(file).starts_with("python") ? "#" : "//";
    const Strings markers{comment + " BEGIN SECRET", comment + " END SECRET"};
    const std::string advice = fmt::format(
        "contestants do not get this file, since its secret parts are unclear; put each between the lines '{}' and "
        "'{}'",
        markers[0], markers[1]);
    Strings kept;
    bool is_secret = false;
    Position position{file};
    for (const std::string& line : split(text, '\n')) {
        ++position.line;
        const std::string_view bare = trimmed(line);
        if (bare == markers[is_secret ? 1 : 0]) {
            is_secret = !is_secret;
            continue;
        }
        const bool is_like_marker =
            bare.starts_with(comment) && has_substring(lowercase(bare), "sec") && closest_match(bare, markers);
        if (is_like_marker || (!is_secret && has_substring(lowercase(line), "secret")))
            throw BadInput(position, advice);
        if (!is_secret) kept.push_back(line);
    }
    if (is_secret) throw BadInput({file}, advice);
    return join(kept, "\n");
}

void add_public_file(Task& task, const fs::path& name) {
    const fs::path path = "public" / name;
    if (!task.dir.has_file(path)) task.dir.fail(path, "public/files lists this file, but it is missing; add it");
    const Content content = task.dir.file(path);
    if (!language_code_of(name).empty() && has_substring(lowercase(content.head(mib(1))), "begin secret"))
        task.dir.fail(path, "contestants do not get this file, since it has a secret part; remove that part");
    put_file(task.problem.attachments, {name, content});
}

// One line of public/files.
void follow_public_line(Task& task, const Strings& words, const Position& position) {
    if (words.empty() || words.front().starts_with('#')) return;
    if (words.front() == "copy_test_inputs") return;  // contestants get the inputs of an output-only task anyway
    if (words.size() < 2 || !is_one_of(words.front(), {"public", "grader"}))
        throw BadInput(position, "this line is ignored; write 'public FILE' or 'grader FILE'");
    const fs::path name = fs::path(words[1]).lexically_normal();
    if (name.is_absolute() || name.string().starts_with(".."))
        throw BadInput(position, "this line is ignored; name a file inside the folder " + words.front());
    if (words.front() == "public") return add_public_file(task, name);
    const fs::path path = "grader" / name;
    const std::string text = without_secret_parts(read_text(task.dir, path), task.dir.locate(path));
    put_file(task.problem.attachments, {name, Content::from_string(text)});
}

// `tps make-public` makes one zip. Its files are offered singly, so that `judge start` finds the template among them.
void add_exported_attachment(Problem& problem, const File& file) {
    Files files{file};
    Diagnostics too_large;
    if (file.name.ends_with(".zip") && file.content.size() <= max_unpacked_attachment_size)
        collect_errors(too_large, [&] { files = unzip_in_memory(file.content.text(), max_unpacked_attachment_size); });
    for (File& part : files) put_file(problem.attachments, std::move(part));
}

// "pt-BR" for pt_BR. Nothing if the name is not that of a language.
std::optional<std::string> language_in_name(const std::string& stem) {
    const Strings parts = split(replace_all(stem, "-", "_"), '_');
    const auto is_small_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    if (parts.front().size() != 2 || !std::ranges::all_of(parts.front(), is_small_letter)) return std::nullopt;
    if (parts.size() > 3 || std::ranges::any_of(parts, [](const std::string& part) { return part.size() > 4; }))
        return std::nullopt;
    return parts.front() == "en" ? "en" : join(parts, "-");
}

// The viewer of TPS has the statement's language in index.json.
std::string declared_language(Task& task, const fs::path& folder) {
    std::string language;
    errors_as_warnings(task.problem, [&] {
        if (!task.dir.has_file(folder / "index.json")) return;
        const Yaml json = read_json(task.dir, folder / "index.json");
        if (const Yaml* name = json.find("language")) language = language_code(name->text());
    });
    return language;
}

// An index.html is only the viewer of index.md, and other PDF files may be figures.
void add_documents_in(Task& task, const fs::path& folder, Documents& documents) {
    const Strings main_names{"index", "statement", "editorial", "problem", lowercase(task.settings.name)};
    const std::string usual_language = declared_language(task, folder);
    for (const File& file : readable_files(task.dir, folder, false)) {
        const std::optional<DocumentKind> kind = document_kind(file.name);
        if (!kind || kind == DocumentKind::html || kind == DocumentKind::text) continue;
        const std::string stem = fs::path(file.name).stem();
        const auto language = is_one_of(lowercase(stem), main_names) ? usual_language : language_in_name(stem);
        if (language) add_document(documents, {.language = *language, .file = folder / file.name, .kind = *kind});
    }
}

// The pairs of files in public/examples or public/samples, as samples that only the statement shows.
std::vector<TestCase> public_examples(const Problem& problem) {
    std::vector<TestCase> examples;
    for (const File& input : problem.attachments) {
        const fs::path path = input.name;
        const bool is_in_examples = is_one_of(path.parent_path().filename().string(), {"examples", "samples"});
        if (!is_in_examples || path.extension() != ".in" || input.content.size() > max_example_size) continue;
        TestCase example{.name = "sample/" + path.stem().string(),
                         .kind = TestKind::sample,
                         .settings = std::make_shared<TestSettings>()};
        example.overrides[".in.statement"] = input.content;
        if (const File* answer = find_file(problem.attachments, fs::path(path).replace_extension(".out").string()))
            example.overrides[".ans.statement"] = answer->content;
        examples.push_back(std::move(example));
    }
    return examples;
}

// Whether the test case's input is the example's, perhaps after a secret first line.
bool is_same_example(const TestCase& test, const TestCase& example) {
    if (!test.input || test.input->size() > max_example_size || !example.overrides.contains(".ans.statement"))
        return false;
    const std::string real = normalize_newlines(test.input->text());
    const Strings shown = split_words(normalize_newlines(example.overrides.at(".in.statement").text()));
    return split_words(real) == shown || split_words(real.substr(real.find('\n') + 1)) == shown;
}

}  // namespace

void read_attachments(Task& task) {
    PackageDir& dir = task.dir;
    if (task.settings.is_exported) {
        for (const File& file : readable_files(dir, "attachments", true)) add_exported_attachment(task.problem, file);
    } else if (dir.has_file("public/files")) {
        std::string text = replace_all(read_text(dir, "public/files"), "PROBLEM_NAME_PLACE_HOLDER", task.settings.name);
        text = replace_all(text, "GRADER_NAME_PLACE_HOLDER", task.settings.grader_name);
        Position position{dir.locate("public/files")};
        for (const std::string& line : split(text, '\n')) {
            ++position.line;
            errors_as_warnings(task.problem, [&] { follow_public_line(task, split_words(line), position); });
        }
    } else {
        for (const File& file : readable_files(dir, "public", true)) {
            if (task.settings.kind == TaskKind::output_only && file.name.starts_with("tests/")) continue;
            errors_as_warnings(task.problem, [&] { add_public_file(task, file.name); });
        }
    }
}

void read_documents(Task& task) {
    for (const char* folder : {"statement", "statement/md", "statement/tex", "statements"})
        add_documents_in(task, folder, task.problem.statements);
    for (const char* folder : {"editorial", "editorial/md", "editorial/tex"})
        add_documents_in(task, folder, task.problem.editorials);
}

void protect_samples(Task& task) {
    Problem& problem = task.problem;
    std::vector<TestCase> examples = public_examples(problem);
    const bool has_header = task.dir.has_file("gen/input.header") || task.dir.has_file("gen/input.footer");
    const bool may_have_secrets =
        has_header || task.settings.has_grader || task.settings.kind == TaskKind::communication;
    if (!may_have_secrets && sample_count(problem) > 0) return;
    // A sample stays one only if a public example can be shown in its place, and it never shows the program's output.
    for (TestCase& test : problem.cases) {
        if (!is_sample(test)) continue;
        const auto example =
            std::ranges::find_if(examples, [&](const TestCase& shown) { return is_same_example(test, shown); });
        if (example == examples.end()) {
            test.kind = TestKind::secret;
            test.name = "secret/" + fs::path(test.name).filename().string();
            continue;
        }
        test.overrides = std::move(example->overrides);
        examples.erase(example);
        auto settings = std::make_shared<TestSettings>(*test.settings);
        settings->full_feedback = false;
        test.settings = settings;
    }
    problem.statement_samples = std::move(examples);
}

}  // namespace xorjudge::formats::tps
