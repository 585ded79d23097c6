#include <fmt/core.h>

#include "cli/context.hpp"
#include "engine/data_review.hpp"
#include "formats/package.hpp"
#include "report/json.hpp"

namespace xorjudge {
namespace {

struct GenerateOptions {
    std::string problem;
    std::string out;
    bool lock = false;
};

void write_out(const fs::path& path, const Content& content) {
    std::error_code missing;
    if (fs::equivalent(path, content.path(), missing))
        return;  // opening it to write would empty the package's own file
    fs::create_directories(path.parent_path());
    fs::remove(path);  // it may be a link to another case
    content.write_to(open_file(path, O_WRONLY | O_CREAT | O_EXCL).get());
}

void write_cases(const Problem& problem, const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw UsageError(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
    for (const Case& test : problem.cases) {
        write_out(folder / (test.name + ".in"), *test.input);
        write_out(folder / (test.name + ".ans"), *test.answer);
        for (const File& file : test.files) write_out(folder / (test.name + ".files") / file.name, file.content);
    }
}

std::string listing(const Problem& problem, const GenerateOptions& options) {
    std::string text;
    Bytes total;
    for (const Case& test : problem.cases) {
        total += test.input->size() + test.answer->size();
        if (options.out.empty() && !options.lock)
            text += fmt::format("{:>9}  {}\n", describe(test.input->size()), test.name);
    }
    text += fmt::format("{}: {}, {}", problem.id, counted(problem.cases.size(), "case"), describe(total));
    if (!options.out.empty()) text += ", written to " + options.out;
    if (options.lock) text += ", locked in " + hash_lock_path(problem).string();
    return printable(text) + "\n";
}

Exit generate_cases(const CommonOptions& common, const GenerateOptions& options) {
    Context context(common);
    const Prepared prepared =
        prepare(context.engine, open_problem(options.problem, context.engine.settings), Purpose::judging);
    if (options.lock) {
        require_own_folder(prepared.problem, "--lock");
        const Hashes hashes = generated_hashes(context.engine, prepared);
        if (hashes.empty()) throw UsageError("this problem generates no cases, so there is nothing to lock");
        write_hash_lock(prepared.problem, hashes);
    }
    if (!options.out.empty()) write_cases(prepared.problem, options.out);
    context.print(common.json ? generate_json(prepared.problem) : listing(prepared.problem, options));
    return Exit::ok;
}

}  // namespace

Subcommand generate_command() {
    const auto options = std::make_shared<GenerateOptions>();
    return {"generate",
            "Setting",
            "Generate a problem's cases, and list or write them",
            {{"PROBLEM", &options->problem, "The problem", {}, true},
             {"-o,--out", &options->out, "Write DIR/sample and DIR/secret", "DIR"},
             {"--lock", &options->lock, "Write the cases' hashes to generators/hashes.yaml in the package"}},
            [options](const CommonOptions& common) { return generate_cases(common, *options); }};
}

}  // namespace xorjudge
