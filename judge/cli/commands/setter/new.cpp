// `judge new`: creates a small working problem from templates/.
#include <fmt/core.h>
#include <random>
#include "base/hash.hpp"
#include "base/output_files.hpp"
#include "base/yaml_output.hpp"
#include "cli/context.hpp"
#include "cli/new_from.hpp"
#include "problem/package_dir.hpp"

namespace xorjudge::cli {
namespace {

struct NewOptions {
    std::string name;
    std::string type;
    std::string from;
};

// "xor-swap" becomes "Xor Swap".
std::string title_for(const std::string& name) {
    Strings words = split_words(replace_all(replace_all(name, "-", " "), "_", " "));
    for (std::string& word : words) word.front() = static_cast<char>(std::toupper(word.front()));
    return join(words, " ");
}

// The value of `type` in the problem.yaml of a template.
std::string icpc_type_for(const std::string& type) {
    if (type == "output-only") return "[scoring, submit-answer]";
    return type == "checker" || type == "grader" ? "pass-fail" : type;
}

Strings draft_template(const CommonOptions& common, const std::string& type, const NewPackageName& package,
                       OutputFolder& output) {
    PackageDir templates(fs::canonical(load_engine_settings(common).bundled_folder / "templates"));
    // The common files are those of an ICPC package, and a communication task is a TPS task.
    Files files = type == "communication" ? Files{} : templates.files_under("common");
    // A type's files replace the common ones. The scoring problem is the pass-fail problem with subtasks added.
    const Strings layers = type == "scoring" ? Strings{"pass-fail", "scoring"} : Strings{type};
    for (const std::string& layer : layers) {
        for (File& file : templates.files_under(layer)) put_file(files, std::move(file));
    }
    const Constants placeholders{
        {"title", yaml_quoted(package.title)}, {"type", icpc_type_for(type)}, {"uuid", package.uuid}};
    Strings names;
    for (const File& file : files) {
        output.add(file.name, Content::from_string(substitute_constants(file.content.text(), placeholders)));
        names.push_back(file.name);
    }
    return names;
}

// Many test cases get one line together.
std::string file_list(Strings names) {
    const auto is_data = [](const std::string& name) { return name.starts_with("data/"); };
    const auto count = static_cast<std::size_t>(std::ranges::count_if(names, is_data));
    if (count > 20) {
        std::erase_if(names, is_data);
        names.insert(names.begin(), "data/, with " + pluralize(count, "file"));
    }
    return join(names, "\n  ");
}

ExitCode make_problem(const CommonOptions& common, const NewOptions& options) {
    // This removes a trailing slash.
    const fs::path folder = (fs::path(options.name) / "x").lexically_normal().parent_path();
    const std::string name = folder.filename();
    if (!is_valid_name(name))
        throw UsageError("'" + options.name + "' is not a valid problem name; use letters, digits, '-' and '_'");
    if (!options.from.empty() && !options.type.empty()) throw UsageError("give only one of --from and --type");
    if (options.from.empty() && common.overrides != ProblemOverrides{})
        throw UsageError("limits and a tolerance need --from; without it, set them in the new problem.yaml");
    OutputFolder output(folder, {"new", common.force});
    output.require_new();

    std::random_device random;
    const NewPackageName package{
        .title = title_for(name),
        .uuid = stable_uuid(fmt::format("{} {} {} {}", random(), random(), random(), random()))};
    Strings names = options.from.empty()
                        ? draft_template(common, options.type.empty() ? "pass-fail" : options.type, package, output)
                        : draft_package_from(options.from, package, common, output);
    output.remove(output.earlier_files());
    output.commit_untracked();
    std::ranges::sort(names);
    print(common.json ? dump_json({{"problem", name}, {"folder", folder.string()}, {"files", names}}) + "\n"
                      : printable(fmt::format("Created {}/ with:\n  {}\nTo check it, run: judge verify {}\n",
                                              folder.string(), file_list(names), shell_quote(folder.string()))));
    return ExitCode::ok;
}

}  // namespace

Subcommand new_command() {
    const auto options = std::make_shared<NewOptions>();
    return {.name = "new",
            .summary = "Create a small working problem that you can change into your own",
            .options = {{"NAME", &options->name, "The folder to create", {}, true},
                        {"--from", &options->from,
                         "Start from a folder or zip of inputs and answers, such as 1.in and 1.out", "TESTS"},
                        choice_option(
                            "--type", &options->type,
                            "Default: pass-fail. Use `checker` if a test case can have several correct answers", "TYPE",
                            {"pass-fail", "checker", "scoring", "interactive", "multi-pass", "grader", "output-only",
                             "communication"})},
            .run = [options](const CommonOptions& common) { return make_problem(common, *options); },
            .common_options = with_json | with_force | with_overrides | without_named_files};
}

}  // namespace xorjudge::cli
