// Reads how often a solution runs on each test case, and which of its runs talk with the interactor.
#include <set>

#include "formats/polygon/problem_xml.hpp"

namespace xorjudge::formats {
namespace {

// Other judges use this tag with rules of their own, so it does not say what the second run and the checker read.
void reject_run_twice_tag(const ProblemXml& xml) {
    for (const Node tag : xml.root.child("tags").children("tag")) {
        std::string letters = lowercase(tag.attribute("value").value());
        std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
        if (letters == "runtwice")
            xml.fail(tag, "a problem with the tag run-twice must also have run-count=\"2\" in <judging>");
    }
}

bool is_second_run_interactive(const ProblemXml& xml, bool runs_twice) {
    const Node runs = xml.root.child("assets").child("interactor").child("runs");
    std::set<std::string> numbers;
    for (const Node run : runs.children("run")) {
        const std::string number(trimmed(run.child_value()));
        if (number != "1" && (number != "2" || !runs_twice))
            xml.fail(run, fmt::format("there is no run '{}'; check run-count in <judging>", truncate_text(number, 40)));
        numbers.insert(number);
    }
    if (numbers.contains("2") && !numbers.contains("1"))
        xml.fail(runs, "an interactor for only the second run is not judged; add <run>1</run>");
    return numbers.contains("2");
}

// In some judges such a checker also runs after the first run, and what it prints is the second run's input.
bool prints_to_standard_output(const Source& checker) {
    const Strings words{"cout", "stdout", " printf(", "\tprintf(", " puts(", "\tputs("};
    return std::ranges::any_of(words, [&](const std::string& word) { return source_contains(checker, word); });
}

}  // namespace

void read_polygon_runs(const ProblemXml& xml, Node judging, Problem& problem) {
    const std::string count(trimmed(judging.attribute("run-count").as_string("1")));
    if (count != "1" && count != "2")
        xml.fail(judging, fmt::format("'run-count' must be 1 or 2, not '{}'", truncate_text(count, 40)));
    const bool is_second_interactive = is_second_run_interactive(xml, count == "2");
    if (count == "1") return reject_run_twice_tag(xml);

    if (!is_interactive(problem) && problem.allow_file_writing)
        xml.fail(judging, "a run-twice problem must use standard input and output; remove the names of the files");
    if (!is_interactive(problem) && prints_to_standard_output(problem.checker.value())) {
        xml.fail(xml.root.child("assets").child("checker"),
                 "this checker prints to standard output, perhaps to make the input of the second run, and that is not "
                 "judged; make the input with an interactor");
    }
    problem.task =
        RunTwiceTask{.is_interactive = is_interactive(problem), .is_second_interactive = is_second_interactive};
    problem.answers_are_outputs = false;
}

}  // namespace xorjudge::formats
