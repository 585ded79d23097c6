// Many contests print their TPS statements through a LaTeX template that lies outside the task. This fills in the
// commands that those templates define: \subtasks, \testfile{0-01.in} and page breaks.
#include "formats/tps/reader.hpp"
#include "formats/tps/task.hpp"

namespace xorjudge::formats {
namespace {

// The judge shows a sample's output together with its input, so the heading above the output goes too.
void remove_last_heading(Strings& lines) {
    while (!lines.empty() && trimmed(lines.back()).empty()) lines.pop_back();
    if (!lines.empty() && lines.back().starts_with('#')) lines.pop_back();
}

}  // namespace

std::string tps_statement(std::string_view text, const Constants& constants) {
    const auto table = constants.find(tps::subtask_table_constant);
    Strings lines;
    for (const std::string& line : split(text, '\n')) {
        const std::string_view bare = trimmed(line);
        const bool is_test_file = bare.starts_with("\\testfile{");
        if (is_test_file && bare.ends_with(".in}")) {
            lines.emplace_back("\n{{nextsample}}\n");
        } else if (is_test_file && bare.ends_with(".out}")) {
            remove_last_heading(lines);
        } else if (bare == "\\subtasks" && table != constants.end()) {
            lines.push_back("\n" + table->second);
        } else if (bare != "\\clearpage" && bare != "\\newpage") {
            lines.push_back(line);
        }
    }
    return join(lines, "\n");
}

}  // namespace xorjudge::formats
