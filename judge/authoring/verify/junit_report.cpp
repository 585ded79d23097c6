// The result of `verify --junit`, for CI systems.
#include <pugixml.hpp>
#include <sstream>
#include "authoring/verify/verification.hpp"

namespace xorjudge::authoring {
namespace {

void add_outcome(pugi::xml_node test, const char* kind, const std::string& message) {
    pugi::xml_node outcome = test.append_child(kind);
    outcome.append_attribute("message") = printable(split(message, '\n').front()).c_str();
    outcome.text() = printable(message).c_str();
}

void add_suite(pugi::xml_node suite, const Verification& verification) {
    const std::string id = printable_line(verification.id);
    const auto add_test = [&](const std::string& name) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = id.c_str();
        test.append_attribute("name") = printable_line(name).c_str();
        return test;
    };
    const report::Style plain;
    pugi::xml_node package = add_test("package");
    Diagnostics errors = verification.diagnostics;
    std::erase_if(errors, [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::error; });
    if (!errors.empty()) add_outcome(package, verification.is_broken ? "error" : "failure", plain.diagnostics(errors));
    if (errors.size() < verification.diagnostics.size())
        package.append_child("system-out").text() = plain.diagnostics(verification.diagnostics).c_str();
    for (const SolutionResult& solution : verification.solutions) {
        pugi::xml_node test = add_test(solution.name);
        if (solution.judgement)
            test.append_attribute("time").set_value(to_seconds(report::peak_usage(solution.judgement->cases).cpu), 6);
        if (!solution.judgement) add_outcome(test, "skipped", solution.skip_reason);
        if (!solution.failures.empty()) add_outcome(test, "failure", join(solution.failures, "\n"));
    }
    suite.append_attribute("name") = id.c_str();
}

void add_counts(pugi::xml_node node) {
    node.append_attribute("tests") = node.select_nodes(".//testcase").size();
    node.append_attribute("failures") = node.select_nodes(".//failure").size();
    node.append_attribute("errors") = node.select_nodes(".//error").size();
    node.append_attribute("skipped") = node.select_nodes(".//skipped").size();
}

}  // namespace

std::string verification_junit(const std::vector<Verification>& verifications) {
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    for (const Verification& verification : verifications) {
        add_suite(suites.append_child("testsuite"), verification);
        add_counts(suites.last_child());
    }
    add_counts(suites);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace xorjudge::authoring
