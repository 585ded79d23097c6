#include "authoring/verify/proofreading.hpp"

#include <algorithm>
#include <set>

#include "booklet/page.hpp"

namespace xorjudge::authoring {
namespace {

constexpr Bytes max_shown_source_size = kib(64);

struct TextToRender {
    const Document* document = nullptr;
    bool is_editorial = false;
    bool is_preferred = false;
};

ProofreadingText render_for_proofreading(engine::Engine& engine, const Problem& problem, const TextToRender& wanted) {
    const Document& document = *wanted.document;
    ProofreadingText text{.heading = wanted.is_editorial ? "Editorial" : "Statement"};
    if (!document.language.empty()) text.heading += " (" + document.language + ")";
    // An olympiad's task has dozens of translations, and pictures of all their pages would make the report huge.
    if (document.kind == DocumentKind::pdf && !wanted.is_preferred) {
        text.note = "This translation is the file " + document.file.string() + ".";
        return text;
    }
    const statement::Rendering rendering = wanted.is_editorial ? statement::render_editorial(engine, problem, document)
                                                               : statement::render_statement(engine, problem, document);
    Diagnostics warnings;
    try {
        text.html = "<h1>" + escape_html(rendering.title) + "</h1>\n" +
                    booklet::self_contained_html(engine, rendering, problem.origin, warnings);
    } catch (const toolchain::MissingTool& missing) {
        text.note = missing.what();
    } catch (const UsageError& failure) {
        text.note = failure.what();
    }
    for (const Diagnostic& warning : warnings) text.note += warning.message;
    return text;
}

std::vector<ProofreadingText> render_all_texts(engine::Engine& engine, const Problem& problem) {
    std::vector<TextToRender> wanted;
    for (const Documents* documents : {&problem.statements, &problem.editorials}) {
        for (const std::string& language : statement::list_languages(*documents)) {
            const Document* document = &*std::ranges::find(*documents, language, &Document::language);
            wanted.push_back({.document = document,
                              .is_editorial = documents == &problem.editorials,
                              .is_preferred = document == &documents->front()});
        }
    }
    std::vector<ProofreadingText> texts(wanted.size());
    for (std::size_t i = 0; i < wanted.size(); ++i)
        engine.jobs.add([&, i] { texts[i] = render_for_proofreading(engine, problem, wanted[i]); });
    engine.jobs.run();
    return texts;
}

// Collects the files of programs. A file that several programs share is shown once.
class CodeCollector {
public:
    explicit CodeCollector(const Problem& problem) : problem_(problem) {}

    void add_program(const std::string& heading, const Source& source) {
        if (is_outputs(source)) return;
        const fs::path path =
            is_within(source.path, problem_.folder) ? source.path.lexically_relative(problem_.folder) : source.path;
        for (const File& file : source.files) {
            const bool is_whole_program = source.files.size() == 1 && path.has_extension();
            const fs::path folder = path.has_extension() ? path.parent_path() : path;
            add_file(heading, is_whole_program ? path : folder / file.name, file.content);
        }
    }

    void add_file(const std::string& heading, const fs::path& name, const Content& content) {
        if (name.filename() == "testlib.h" || !seen_.insert(name.filename().string() + compute_digest(content)).second)
            return;
        const std::string start = content.head(max_shown_source_size + kib(1));
        if (start.find('\0') != std::string::npos) return;
        if (code_.empty() || code_.back().heading != heading) code_.push_back({.heading = heading});
        code_.back().files.push_back({name, truncate_text(normalize_newlines(start), max_shown_source_size.count)});
    }

    const std::vector<ProofreadingCode>& code() const { return code_; }

private:
    const Problem& problem_;
    std::set<std::string> seen_;
    std::vector<ProofreadingCode> code_;
};

std::vector<ProofreadingCode> collect_code(const Problem& problem) {
    CodeCollector collector(problem);
    for (const JurySolution& solution : problem.jury_solutions) collector.add_program("Solutions", solution.source);
    for (const Source& source : problem.answer_solutions) collector.add_program("Solutions", source);
    for (const Source& source : problem.validators) collector.add_program("Input validators", source);
    if (problem.checker) collector.add_program(is_interactive(problem) ? "Interactor" : "Checker", *problem.checker);
    for (const Source& source : problem.extra_checkers) collector.add_program("Checker", source);
    for (const auto& [language, grader] : problem.graders) {
        for (const File& file : grader.files)
            collector.add_file("Graders", fs::path(language) / file.name, file.content);
    }
    if (problem.legacy_grader) collector.add_program("Graders", *problem.legacy_grader);
    for (const Source& source : problem.generators) collector.add_program("Generators", source);
    return collector.code();
}

}  // namespace

Proofreading collect_proofreading(engine::Engine& engine, const Problem& problem) {
    return {.texts = render_all_texts(engine, problem), .code = collect_code(problem)};
}

}  // namespace xorjudge::authoring
