#include <fmt/core.h>

#include "base/output_files.hpp"
#include "cli/context.hpp"
#include "authoring/verify/data_checks.hpp"
#include "formats/package.hpp"
#include "report/judgement_json.hpp"

namespace xorjudge {
namespace {

struct GenerateOptions {
    std::string problem;
    std::string out;
    bool lock = false;
};

// The files of the cases, except those that the package itself keeps at that very place. A file that is still to be
// generated is empty.
Files case_files(const Problem& problem, const fs::path& folder) {
    Files files;
    for (const Case& test : problem.cases) {
        files.push_back({test.name + ".in", test.input.value_or(Content())});
        files.push_back({test.name + ".ans", test.answer.value_or(Content())});
        for (const File& file : test.files) files.push_back({test.name + ".files/" + file.name, file.content});
    }
    std::erase_if(files, [&](const File& file) {
        std::error_code missing;
        return fs::equivalent(folder / file.name, file.content.path(), missing);
    });
    return files;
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
    Problem problem = open_problem(options.problem, context.engine.settings);
    if (options.lock) {
        require_own_folder(problem, "--lock");
        require_replaceable_hash_lock(problem, common.force);
    }
    std::optional<OutputFolder> output;
    if (!options.out.empty()) {
        Words names;
        for (const File& file : case_files(problem, options.out)) names.push_back(file.name);
        output.emplace(options.out, Writer{"generate", common.force}).require_replaceable(names);
    }
    const Prepared prepared = prepare(context.engine, std::move(problem), Purpose::judging);
    const Hashes hashes = options.lock ? generated_hashes(context.engine, prepared) : Hashes();
    if (options.lock && hashes.empty())
        throw UsageError("this problem generates no cases, so there is nothing to lock");
    if (output) {
        for (const File& file : case_files(prepared.problem, options.out)) output->add(file.name, file.content);
        output->commit();
    }
    if (options.lock) write_hash_lock(prepared.problem, hashes, common.force);
    context.print(common.json ? generate_json(prepared.problem) : listing(prepared.problem, options));
    return Exit::ok;
}

}  // namespace

Subcommand generate_command() {
    const auto options = std::make_shared<GenerateOptions>();
    return writing_files(
        {"generate",
         "Setting",
         "Generate a problem's cases, and list or write them",
         {{"PROBLEM", &options->problem, "The problem", {}, true},
          {"-o,--out", &options->out, "Write DIR/sample and DIR/secret", "DIR"},
          {"--lock", &options->lock, "Write the cases' hashes to generators/hashes.yaml in the package"}},
         [options](const CommonOptions& common) { return generate_cases(common, *options); }});
}

}  // namespace xorjudge
