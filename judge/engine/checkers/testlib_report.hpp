// How programs that use testlib report their results.
//
// By default testlib prints its result to standard error, among whatever the program logs or echoes from the
// submission. Given two more arguments, a file and `-appes`, it writes the result alone to that file, as XML.
#pragma once

#include "problem/test_case.hpp"

namespace xorjudge::engine {

// What a checker or an interactor said. The exit code gives the verdict.
struct TestlibReport {
    std::string message;  // with testlib's usual first words, such as "wrong answer"
    std::optional<double> points;
    bool is_partial = false;          // from _pc(n), whose exit code is n and so can look like any verdict
    bool needs_plain_report = false;  // from quit(_points, ...), which testlib cannot write as XML
};

TestlibReport read_xml_report(std::string_view xml);
// The file that testlib writes without `-appes`. It holds only the message, whose first word is the points.
TestlibReport read_plain_report(std::string_view text);
// For a program that wrote no report. There are no points if its lines disagree about them.
TestlibReport read_report_in_log(std::string_view log);

}  // namespace xorjudge::engine
