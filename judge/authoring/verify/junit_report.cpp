#include <pugixml.hpp>
#include <sstream>
#include "authoring/verify/reports.hpp"
#include "report/style.hpp"

namespace xorjudge {
namespace {

void add_outcome(pugi::xml_node test, const char* kind, const std::string& message) {
    pugi::xml_node outcome = test.append_child(kind);
    outcome.append_attribute("message") = printable(split(message, '\n').front()).c_str();
    outcome.text() = printable(message).c_str();
}

void add_suite(pugi::xml_node suite, const Review& review) {
    const std::string id = printable_line(review.id);
    const auto add_test = [&](const std::string& name) {
        pugi::xml_node test = suite.append_child("testcase");
        test.append_attribute("classname") = id.c_str();
        test.append_attribute("name") = printable_line(name).c_str();
        return test;
    };
    const pugi::xml_node package = add_test("package");
    Diagnostics errors = review.diagnostics;
    std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::error; });
    if (!errors.empty()) add_outcome(package, review.is_broken ? "error" : "failure", Style().diagnostics(errors));
    if (errors.size() < review.diagnostics.size())
        pugi::xml_node(package).append_child("system-out").text() = Style().diagnostics(review.diagnostics).c_str();
    for (const ExampleReview& example : review.examples) {
        pugi::xml_node test = add_test(example.name);
        if (example.judgement)
            test.append_attribute("time").set_value(to_seconds(peak_of(example.judgement->cases).cpu), 6);
        if (!example.judgement) add_outcome(test, "skipped", example.not_run);
        if (!example.unmet.empty()) add_outcome(test, "failure", join(example.unmet, "\n"));
    }
    suite.append_attribute("name") = id.c_str();
}

void add_counts(pugi::xml_node node) {
    for (const auto& [name, query] : {std::pair{"tests", ".//testcase"},
                                      {"failures", ".//failure"},
                                      {"errors", ".//error"},
                                      {"skipped", ".//skipped"}})
        node.append_attribute(name) = node.select_nodes(query).size();
}

}  // namespace

std::string review_junit(const std::vector<Review>& reviews) {
    pugi::xml_document document;
    pugi::xml_node suites = document.append_child("testsuites");
    for (const Review& review : reviews) {
        add_suite(suites.append_child("testsuite"), review);
        add_counts(suites.last_child());
    }
    add_counts(suites);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace xorjudge
