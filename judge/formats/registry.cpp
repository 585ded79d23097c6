// The list of package formats.
#include "formats/registry.hpp"

#include "formats/cms/reader.hpp"
#include "formats/icpc/reader_steps.hpp"
#include "formats/library_checker/reader.hpp"
#include "formats/polygon/reader.hpp"
#include "formats/tps/reader.hpp"

namespace xorjudge::formats {

const std::vector<PackageFormat>& package_formats() {
    const auto has = [](const char* name) {
        return [name](const fs::path& folder) { return has_entry(folder, name); };
    };
    static const std::vector<PackageFormat> formats{
        {"icpc", has("problem.yaml"), read_icpc},
        {"polygon", has("problem.xml"), read_polygon},
        {"library-checker", has("info.toml"), read_library_checker, library_checker_statement},
        {"tps", is_tps_task, read_tps, tps_statement},
        {"cms", is_cms_task, read_cms},
        {"domjudge", has("domjudge-problem.ini"), read_icpc},  // a legacy package with no problem.yaml
    };
    return formats;
}

bool has_entry(const fs::path& folder, const std::string& name) {
    std::error_code missing;
    if (fs::exists(fs::symlink_status(folder / name, missing))) return true;
    return std::ranges::any_of(fs::directory_iterator(folder, missing), [&](const fs::directory_entry& entry) {
        return lowercase(entry.path().filename().string()) == name;
    });
}

void errors_as_warnings(Problem& problem, const std::function<void()>& step) {
    if (is_icpc_2025(problem)) return step();
    Diagnostics errors;
    collect_errors(errors, step);
    for (Diagnostic& error : errors) problem.warn(std::move(error.position), std::move(error.message));
}

}  // namespace xorjudge::formats
