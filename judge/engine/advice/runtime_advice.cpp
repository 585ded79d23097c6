// Advice that follows from the error message of an interpreter or a virtual machine.

#include <fmt/core.h>

#include "engine/advice/advice.hpp"

namespace xorjudge::engine {
namespace {

// What follows the last `prefix` in the run's standard error, up to any of the characters in `ends`.
std::optional<std::string> stderr_after(const FailedRun& failed, std::string_view prefix, const char* ends) {
    const std::size_t at = failed.result.stderr_tail.rfind(prefix);
    if (at == std::string::npos) return std::nullopt;
    const std::string rest = failed.result.stderr_tail.substr(at + prefix.size());
    return rest.substr(0, rest.find_first_of(ends));
}

// The problem's driver imports the submission by a name that the submission's file does not have.
Advice wrong_name_for_driver(const FailedRun& failed) {
    if (failed.problem.graders.empty()) return {};
    for (const char* prefix : {"No module named '", "Cannot find module './"}) {
        const auto name = stderr_after(failed, prefix, ".'");
        const auto imports_it = [&](const std::string& literal) { return literal.starts_with("./" + *name); };
        if (!name || failed.source.has_word(*name) || std::ranges::any_of(failed.source.literals, imports_it)) continue;
        return fmt::format(
            "The problem's own code imports {0}, which is missing. If that is your program, name its file {0}{1}.",
            printable_line(*name), failed.language.extensions.front());
    }
    return {};
}

// The program failed in a call of input() after the problem's driver had started it.
Advice reads_input_before_driver(const FailedRun& failed) {
    if (failed.problem.graders.empty() || !failed.source.has_code("input()")) return {};
    if (!failed.stderr_has({"__main__.py"}) || !failed.stderr_has({"input()"})) return {};
    return "In this task the problem's own code reads the input, and calls your functions. Do not call input().";
}

Advice wrong_python(const FailedRun& failed) {
    if (failed.language.icpc_code != "python3") return {};
    if (failed.stderr_has({"No module named 'msvcrt'", "No module named 'winsound'", "No module named 'winreg'"}))
        return "This module exists only on Windows, and the judge runs on Linux. Remove it.";
    if (failed.stderr_has({"NameError: name 'raw_input'", "NameError: name 'xrange'"}))
        return "This is Python 2. In Python 3, raw_input is input and xrange is range.";
    const bool lacks_module = failed.stderr_has({"ModuleNotFoundError"});
    const bool may_need_newer = failed.stderr_has(
        {"ImportError", "AttributeError: module '", "AttributeError: type object '", "no attribute 'bit_count'",
         "no attribute 'is_integer'", "'Counter' object has no attribute", "unexpected keyword argument",
         "takes no keyword arguments", "for |: 'type'", "for |: '_GenericAlias'", "for |: 'GenericAlias'",
         "'byteorder'", "to_bytes() missing", "name 'ExceptionGroup'", "SyntaxError", "re.error: multiple repeat"});
    const bool is_slow = failed.result.verdict == Verdict::TLE;
    if (!lacks_module && !may_need_newer && !is_slow) return {};

    const std::string used = failed.engine.toolchain.full_name(failed.language);
    const bool is_pypy = contains_any(used, {"PyPy"});
    if (is_slow && is_pypy) return {};
    const Language* other = other_implementation(failed.engine, failed.language);
    if (is_slow && other == nullptr) return {};
    if (is_slow) return "PyPy is often several times faster. To try it, " + how_to_choose(failed.engine, *other);
    if (!is_pypy && !failed.stderr_has({"'__pypy__'", "'pypyjit'"})) {
        if (!lacks_module) return {};
        return used +
               " has no such module. The judge sees the packages of that installation or of the active virtualenv, but "
               "not those of `pip install --user`.";
    }
    const char* newer = lacks_module ? "a package that pip installed, or a newer Python" : "a newer Python";
    return fmt::format("The program ran as {}. If it needs {}, {}", used, is_pypy ? newer : "PyPy",
                       other != nullptr ? how_to_choose(failed.engine, *other) : "install that and put it on PATH.");
}

// As in split(','), with no split at spaces anywhere.
bool splits_only_at_other_text(const FailedRun& failed) {
    const auto means_spaces = [](const std::string& literal) {
        return contains_any(literal, {"\\s", "[ "}) || literal == " " || literal == " +";
    };
    return failed.source.has_code(".split(\"s\"") && !failed.has_any_code({".split()", "StringTokenizer"}) &&
           std::ranges::none_of(failed.source.literals, means_spaces);
}

Advice known_exception(const FailedRun& failed) {
    if (failed.stderr_has({"EOFError", "NoSuchElementException: No line found"}) ||
        (failed.stderr_has({"NoSuchElementException"}) && failed.stderr_has({"Scanner.throwFor"}))) {
        if (!io_file_names(failed.problem).input_file.empty() || is_interactive(failed.problem)) return {};
        if (failed.program.has_grader) return {};
        return std::string("The program reads more input than there is. Do not wait for a key at the end") +
               (failed.language.is_python() ? "." : ", and make only one Scanner.");
    }
    if (failed.stderr_has({"prompt is not defined", "readline is not defined", "document is not defined",
                           "alert is not defined", "print is not defined"}))
        return "Node.js does not have this. Read with require('fs').readFileSync(0, 'utf8'), and write with "
               "console.log.";
    if (failed.stderr_has({"HeadlessException", "libawt_xawt", "no display name"}))
        return "The judge has no screen. Read from standard input, and write to standard output.";
    if (failed.stderr_has({"NullPointerException"}) && failed.source.has_code("System.console()"))
        return "System.console() is null when the input is not a terminal. Read from System.in.";
    if (failed.stderr_has({"no main manifest attribute"}))
        return "The program must have exactly one `fun main()`, outside any class.";
    const bool python_reads_arguments = failed.stderr_has({"IndexError"}) && failed.stderr_has({"argv["});
    const bool java_reads_arguments =
        failed.stderr_has({"Index 0 out of bounds for length 0"}) && failed.source.has_code("args[0]");
    if ((python_reads_arguments || java_reads_arguments) && failed.test.settings->arguments.empty())
        return "The program gets no arguments. Its input is on standard input.";
    for (const char* prefix : {"int() with base 10: '", "string to float: '", "For input string: \""}) {
        const Strings words = split_words(stderr_after(failed, prefix, "'\"\\\n").value_or(""));
        if (words.size() < 2 || !parse_float(words.front())) continue;
        return std::string("The program reads several values as one number. ") +
               (splits_only_at_other_text(failed)
                    ? "They are separated by spaces, but its split() has another separator."
                    : "Split the line at its spaces, and convert each value by itself.");
    }
    if (failed.stderr_has({"RecursionError"}) && failed.source.has_word("setrecursionlimit"))
        return "The recursion does not end, or it goes deeper than the program's own sys.setrecursionlimit() allows.";
    return {};
}

}  // namespace

Advice advice_from_runtime(const FailedRun& failed) {
    for (const auto rule : {wrong_name_for_driver, reads_input_before_driver, wrong_python, known_exception}) {
        if (Advice advice = rule(failed)) return advice;
    }
    return {};
}

}  // namespace xorjudge::engine
