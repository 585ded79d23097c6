#include "contest/judging/public_files.hpp"

#include <algorithm>

#include "formats/zip.hpp"
#include "problem/samples.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t max_attachments_without_zip = 3;

std::vector<statement::Rendering> render_each_language(engine::Engine& engine, const Problem& problem) {
    const Strings languages = statement::list_languages(problem.statements);
    if (languages.empty()) {
        const Diagnostic warning{Severity::warning, {problem.origin}, "this problem has no statement"};
        return {{.title = problem.title, .warnings = {warning}}};
    }
    std::vector<statement::Rendering> statements(languages.size());
    for (std::size_t i = 0; i < languages.size(); ++i) {
        const Document& document = *std::ranges::find(problem.statements, languages[i], &Document::language);
        engine.jobs.add([&, i] { statements[i] = statement::render_statement(engine, problem, document); });
    }
    engine.jobs.run();
    for (statement::Rendering& statement : statements) {
        if (statement.language.empty() && statements.size() > 1) statement.language = "und";
    }
    return statements;
}

// The inputs of an output-only task can be large, so this zip is not made in memory.
Content zip_attachments(engine::Engine& engine, const Files& attachments) {
    engine::CacheKey key("attachments", "zip the attachments");
    for (const File& file : attachments) key.with("the file " + file.name, engine.cache.digest(file.content));
    const TemporaryFolder folder(engine.cache.scratch_folder());
    return engine.cached_file(key, [&] {
        formats::write_zip(folder.path() / "attachments.zip", attachments);
        return Content::from_file(folder.path() / "attachments.zip");
    });
}

}  // namespace

const statement::Rendering& PublicFiles::statement_in(const std::string& language) const {
    const auto found = std::ranges::find(statements, language, &statement::Rendering::language);
    return found != statements.end() ? *found : statements.front();
}

Files PublicFiles::downloads_for(const statement::Rendering& statement) const {
    Files files;
    if (statement.pdf) files.push_back({statement_pdf_name, *statement.pdf});
    for (const File& file : downloads) {
        if (!statement.pdf || file.name != statement_pdf_name) files.push_back(file);
    }
    return files;
}

Diagnostics PublicFiles::warnings() const {
    Diagnostics all;
    for (const statement::Rendering& statement : statements)
        all.insert(all.end(), statement.warnings.begin(), statement.warnings.end());
    return all;
}

PublicFiles collect_public_files(engine::Engine& engine, const Problem& problem) {
    PublicFiles files{.statements = render_each_language(engine, problem)};
    const Files attachments = files_for_contestants(problem);
    const auto is_free = [&](const char* name) { return find_file(attachments, name) == nullptr; };
    Files samples;
    for (const TestCase* test : statement_order_samples(problem))
        std::ranges::move(named_downloads(problem, *test), std::back_inserter(samples));
    if (!samples.empty() && is_free("samples.zip"))
        files.downloads.push_back({"samples.zip", Content::from_string(formats::zip_to_bytes(samples))});
    if (attachments.size() > max_attachments_without_zip && is_free("attachments.zip"))
        files.downloads.push_back({"attachments.zip", zip_attachments(engine, attachments)});
    files.downloads.insert(files.downloads.end(), attachments.begin(), attachments.end());
    return files;
}

}  // namespace xorjudge::contest
