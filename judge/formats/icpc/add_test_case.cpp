// A test case gets a settings file of its own only if the other test cases of its folder have different settings.
#include "formats/icpc/add_test_case.hpp"
#include "base/hash.hpp"
#include "base/output_files.hpp"
#include "formats/icpc/case_listing.hpp"
#include "formats/icpc/case_settings.hpp"

namespace xorjudge::formats {

fs::path add_test_case(const Problem& problem, const TestCase& test, bool force) {
    const std::string folder = test.settings_from.starts_with("secret/") ? parent_path(test.settings_from) : "secret";
    const std::string base =
        fs::path("data") / folder / (std::string(added_case_prefix) + compute_digest(*test.input).substr(0, 8));
    Files files{{".ans", *test.answer}};
    for (const File& file : test.files) files.push_back({".files/" + file.name, file.content});
    const auto differs = [&](const TestCase& other) {
        return parent_path(other.name) == folder && other.settings != test.settings;
    };
    const YamlMap settings = settings_yaml(*test.settings);
    if (!settings.empty() && std::ranges::any_of(problem.cases, differs))
        files.push_back({".yaml", Content::from_string(settings.text())});
    files.push_back({".in", *test.input});  // last, since this is what makes it a test case
    OutputFolder output(problem.folder, {"audit --fix", force});
    for (const File& file : files) {
        const fs::path path = problem.folder / (base + file.name);
        if (!is_within(fs::weakly_canonical(path), fs::canonical(problem.folder)))
            throw BadInput({path}, "a link leads this out of the package, so no test case is added there");
        output.add(base + file.name, file.content);
    }
    output.commit_untracked();
    return problem.folder / (base + ".in");
}

}  // namespace xorjudge::formats
