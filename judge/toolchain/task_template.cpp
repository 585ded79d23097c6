#include "toolchain/task_template.hpp"

#include "toolchain/source_layout.hpp"

namespace xorjudge::toolchain {

const File* find_template(const Problem& problem, const Language& language) {
    const Grader grader = grader_for(problem, language.icpc_code);
    const bool has_main = !find_grader_entry(grader, language).empty();
    for (const File& file : problem.attachments) {
        const fs::path path = file.name;
        if (!language.is_source_file(path) || find_file(grader.files, path.filename().string()) != nullptr) continue;
        const bool is_named = has_main && is_one_of(path.stem().string(), {grader.submission_name, problem.id});
        if (is_named || *path.begin() == "templates") return &file;
    }
    return nullptr;
}

}  // namespace xorjudge::toolchain
