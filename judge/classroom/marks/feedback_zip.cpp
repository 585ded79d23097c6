#include "classroom/marks/feedback_zip.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/case_folding.hpp"
#include "base/text.hpp"
#include "formats/zip.hpp"

namespace xorjudge::classroom {
namespace {

constexpr std::size_t max_feedback_name_width = 50;

// Moodle splits a path at underscores, and takes the second piece as the student's id. So a name may hold none. Windows
// forbids the other characters.
std::string safe_name_part(const std::string& text) {
    std::string name = printable_line(repair_utf8(text));
    std::ranges::replace_if(
        name,
        [](char c) {
            return has_substring("_/\\:*?\"<>|", {&c, 1});
        },
        ' ');
    name.erase(0, name.find_first_not_of(". "));
    name = join(split_words(fit_to_width(name, max_feedback_name_width)), " ");
    return name.empty() ? "Student" : name;
}

// `copy` tells apart two students who would get the same path.
std::string feedback_path(const Student& student, const std::string& copy) {
    const std::string name = safe_name_part(student.name);
    if (student.id.empty()) return fmt::format("{}{}.txt", name, copy);
    const std::string id = safe_name_part(student.id);
    if (student.site != CourseSite::moodle) return fmt::format("{} ({}){}.txt", name, id, copy);
    // Moodle before 4.1 needs the last underscore, and later versions allow it.
    return fmt::format("{}{}_{}_assignsubmission_file_/feedback.txt", name, copy, id);
}

}  // namespace

std::string feedback_zip(const std::vector<StudentFeedback>& feedback) {
    Files files;
    std::set<std::string> taken;  // folded, since Windows and macOS ignore the letter case
    for (const auto& [student, text] : feedback) {
        std::string path = feedback_path(student, "");
        for (int copy = 2; !taken.insert(fold_case_and_accents(path)).second; ++copy)
            path = feedback_path(student, fmt::format(" {}", copy));
        // The mark tells a browser and an editor that the text is UTF-8.
        files.push_back({path, Content::from_string(std::string(byte_order_mark) + text)});
    }
    return formats::zip_to_bytes(files);
}

}  // namespace xorjudge::classroom
