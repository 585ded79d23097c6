#include "engine/advice/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "problem/default_checker.hpp"
#include "toolchain/source_text.hpp"

namespace xorjudge::engine {
namespace {

constexpr Bytes max_scanned_source = kib(512);
constexpr Bytes max_compared_output = kib(64);

bool contains_any(std::string_view text, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view one) { return text.find(one) != std::string_view::npos; });
}

bool is_data_file_name(const std::string& literal) {
    const std::size_t dot = literal.rfind('.');
    return dot != std::string::npos && literal.size() < 200 && !contains_any(literal, {"\\n"}) &&
           is_one_of(lowercase(literal.substr(dot)), {".txt", ".in", ".out", ".inp", ".dat", ".ans"});
}

// Such as "Enter n: " or "Sum = ".
bool looks_like_prompt(const std::string& text) {
    const auto is_letter = [](char c) {
        return (is_word_char(c) && !is_digit(c)) || static_cast<unsigned char>(c) >= 0x80;
    };
    const std::string lower = lowercase(text);
    const bool ends_open = text.ends_with(':') || text.ends_with('?') || text.ends_with('=') || lower.ends_with(" is");
    return text.size() < 200 && std::ranges::any_of(text, is_letter) &&
           (ends_open || contains_any(lower, {"enter ", "input ", "please ", "press "}));
}

// One failed run, and the questions to ask about it. Each returns a line of advice, or nothing.
class FailedRun {
public:
    FailedRun(Engine& engine, const Problem& problem, const toolchain::Program& program, const TestCase& test,
              const Content& output, const TestResult& result)
        : engine_(engine),
          problem_(problem),
          program_(program),
          test_(test),
          result_(result),
          language_(engine.toolchain.languages().find_by_name(program.language)),
          output_(output.head(max_compared_output)),
          printed_nothing_(!problem.interactive && trimmed(output_).empty()) {
        for (const File& file : program.sources) {
            const bool is_source = program.sources.size() == 1 || language_.is_source_file(file.name);
            if (!is_source || file.content.size() > max_scanned_source) continue;
            const toolchain::SourceScan scan = toolchain::scan_source(file.content.text(), language_);
            source_.code += scan.code + "\n";
            source_.literals.insert(source_.literals.end(), scan.literals.begin(), scan.literals.end());
        }
    }

    // What the runtime itself reported comes first, and then what only the source suggests.
    std::string advice() const {
        for (const auto rule : {&FailedRun::name_for_driver, &FailedRun::other_interpreter, &FailedRun::runtime_message,
                                &FailedRun::missing_problem_files, &FailedRun::unwanted_files,
                                &FailedRun::windows_format, &FailedRun::missing_return, &FailedRun::exit_code,
                                &FailedRun::prompt, &FailedRun::literal_encoding, &FailedRun::no_output}) {
            if (std::string line = (this->*rule)(); !line.empty()) return line;
        }
        return {};
    }

private:
    bool stderr_contains(std::initializer_list<std::string_view> phrases) const {
        return contains_any(result_.stderr_tail, phrases);
    }

    bool has_any_code(std::initializer_list<std::string_view> pieces) const {
        return std::ranges::any_of(pieces, [&](std::string_view piece) { return source_.has_code(piece); });
    }

    // As in split(','), with no split at spaces anywhere.
    bool splits_only_at_other_text() const {
        const auto means_spaces = [](const std::string& literal) {
            return contains_any(literal, {"\\s", "[ "}) || literal == " " || literal == " +";
        };
        return source_.has_code(".split(\"s\"") && !has_any_code({".split()", "StringTokenizer"}) &&
               std::ranges::none_of(source_.literals, means_spaces);
    }

    // The problem's driver imports the submission by a name that the submission's file does not have.
    std::string name_for_driver() const {
        if (problem_.included_files.empty()) return {};
        for (const std::string_view lead : {"No module named '", "Cannot find module './"}) {
            const std::size_t at = result_.stderr_tail.rfind(lead);
            if (at == std::string::npos) continue;
            const std::string rest = result_.stderr_tail.substr(at + lead.size());
            const std::string name = rest.substr(0, rest.find_first_of(".'"));
            const auto imports_it = [&](const std::string& literal) { return literal.starts_with("./" + name); };
            if (source_.has_word(name) || std::ranges::any_of(source_.literals, imports_it)) continue;
            return fmt::format(
                "The problem's own code imports {0}, which is missing. If that is your program, name its file {0}{1}.",
                printable_line(name), language_.extensions.front());
        }
        return {};
    }

    std::string other_interpreter() const {
        if (language_.code != "python3") return {};
        if (stderr_contains({"No module named 'msvcrt'", "No module named 'winsound'", "No module named 'winreg'"}))
            return "This module exists only on Windows, and the judge runs on Linux. Remove it.";
        if (stderr_contains({"NameError: name 'raw_input'", "NameError: name 'xrange'"}))
            return "This is Python 2. In Python 3, raw_input is input and xrange is range.";
        const bool lacks_module = stderr_contains({"ModuleNotFoundError"});
        const bool may_need_newer = stderr_contains(
            {"ImportError", "AttributeError: module '", "AttributeError: type object '", "no attribute 'bit_count'",
             "no attribute 'is_integer'", "'Counter' object has no attribute", "unexpected keyword argument",
             "takes no keyword arguments", "for |: 'type'", "for |: '_GenericAlias'", "for |: 'GenericAlias'",
             "'byteorder'", "to_bytes() missing", "name 'ExceptionGroup'", "SyntaxError", "re.error: multiple repeat"});
        const bool is_slow = result_.verdict == Verdict::TLE;
        if (!lacks_module && !may_need_newer && !is_slow) return {};

        const std::string own = engine_.toolchain.full_name(language_);
        const bool is_pypy = contains_any(own, {"PyPy"});
        if (is_slow && is_pypy) return {};
        const toolchain::Language* other = other_implementation(engine_, language_);
        if (is_slow)
            return other == nullptr
                       ? ""
                       : "PyPy is often several times faster. To try it, " + how_to_choose(engine_, *other);
        if (!is_pypy && !stderr_contains({"'__pypy__'", "'pypyjit'"})) {
            return lacks_module ? fmt::format(
                                      "{} has no such module. The judge sees the packages of that installation "
                                      "or of the active virtualenv, but not those of `pip install --user`.",
                                      own)
                                : "";
        }
        const char* need = !is_pypy       ? "PyPy"
                           : lacks_module ? "a package that pip installed, or a newer Python"
                                          : "a newer Python";
        return fmt::format("The program ran as {}. If it needs {}, {}", own, need,
                           other != nullptr ? how_to_choose(engine_, *other) : "install that and put it on PATH.");
    }

    std::string runtime_message() const {
        if (stderr_contains({"EOFError", "NoSuchElementException: No line found"}) ||
            (stderr_contains({"NoSuchElementException"}) && stderr_contains({"Scanner.throwFor"}))) {
            if (!problem_.input_file.empty() || problem_.interactive) return {};
            return std::string("The program reads more input than there is. Do not wait for a key at the end") +
                   (language_.is_python() ? "." : ", and make only one Scanner.");
        }
        if (stderr_contains({"prompt is not defined", "readline is not defined", "document is not defined",
                             "alert is not defined", "print is not defined"}))
            return "Node.js does not have this. Read with require('fs').readFileSync(0, 'utf8'), and write with "
                   "console.log.";
        if (stderr_contains({"HeadlessException", "libawt_xawt", "no display name"}))
            return "The judge has no screen. Read from standard input, and write to standard output.";
        if (stderr_contains({"NullPointerException"}) && source_.has_code("System.console()"))
            return "System.console() is null when the input is not a terminal. Read from System.in.";
        if (stderr_contains({"no main manifest attribute"}))
            return "The program must have exactly one `fun main()`, outside any class.";
        if (stderr_contains({"IndexError"}) && stderr_contains({"argv["}) && test_.settings->arguments.empty())
            return "The program gets no arguments. Its input is on standard input.";
        if (stderr_contains({"Index 0 out of bounds for length 0"}) && source_.has_code("args[0]") &&
            test_.settings->arguments.empty())
            return "The program gets no arguments. Its input is on standard input.";
        for (const std::string_view lead : {"int() with base 10: '", "string to float: '", "For input string: \""}) {
            const std::size_t at = result_.stderr_tail.rfind(lead);
            if (at == std::string::npos) continue;
            const std::string text = result_.stderr_tail.substr(at + lead.size());
            const Strings words = split_words(text.substr(0, text.find_first_of("'\"\\\n")));
            if (words.size() < 2 || !parse_float(words.front())) continue;
            return std::string("The program reads several values as one number. ") +
                   (splits_only_at_other_text() ? "They are separated by spaces, but its split() has another separator."
                                                : "Split the line at its spaces, and convert each value by itself.");
        }
        if (stderr_contains({"RecursionError"}) && source_.has_word("setrecursionlimit"))
            return "The recursion does not end, or it goes deeper than the program's own sys.setrecursionlimit() "
                   "allows.";
        return {};
    }

    std::string missing_problem_files() const {
        const auto names = [&](const std::string& file) {
            const std::string stem = fs::path(file).stem();
            return file.empty() || is_one_of(file, source_.literals) || is_one_of(stem, source_.literals);
        };
        if (names(problem_.input_file) && names(problem_.output_file)) return {};
        return fmt::format("In this problem a program must read from {} and write to {}.",
                           problem_.input_file.empty() ? "standard input" : "the file " + problem_.input_file,
                           problem_.output_file.empty() ? "standard output" : "the file " + problem_.output_file);
    }

    std::string unwanted_files() const {
        if (!problem_.input_file.empty() || !problem_.output_file.empty()) return {};
        const auto name = std::ranges::find_if(source_.literals, [&](const std::string& literal) {
            return is_data_file_name(literal) && find_file(program_.files, literal) == nullptr &&
                   find_file(test_.files, literal) == nullptr;
        });
        const bool is_named = name != source_.literals.end();
        const bool is_whole_name = is_named && !name->starts_with('.');
        const bool was_refused =
            stderr_contains({"FileNotFound", "NoSuchFile", "ENOENT", "EROFS", "No such file or directory",
                             "no such file or directory", "Read-only file system"});
        // Many templates open a file only where it exists, or only in a function that they do not call.
        const bool is_guarded = has_any_code({"if(fopen(", "if(FILE", "if(ifstream", "if(std::ifstream", "access(",
                                              "exists", "isfile(", "ONLINE_JUDGE"});
        const bool opens =
            is_named && !is_guarded && has_any_code({"open(", "open_s(", "fstream", "File", "Open(", "Create("});
        const bool fails_silently = language_.is_c_or_cpp() && is_whole_name && !problem_.allow_file_writing;
        if (!was_refused && !(opens && (printed_nothing_ || fails_silently))) return {};
        if (was_refused && !is_named && !test_.files.empty()) return {};
        return fmt::format(
            "The program opens {}, but this problem has no such file. Read from standard input, and write to standard "
            "output.{}",
            is_whole_name ? "the file " + replace_all(*name, "\\\\", "\\") : "a file",
            source_.has_word("freopen") ? " Remove freopen, or put it inside #ifndef ONLINE_JUDGE." : "");
    }

    std::string windows_format() const {
        const auto uses_it = [](const std::string& literal) { return contains_any(literal, {"%I64"}); };
        if (!language_.is_c_or_cpp() || std::ranges::none_of(source_.literals, uses_it)) return {};
        return "%I64d works only on Windows, and the judge runs on Linux. Write %lld.";
    }

    std::string missing_return() const {
        if (language_.code != "cpp") return {};
        for (const std::string& line : split(program_.warnings, '\n')) {
            const bool never_returns = contains_any(line, {"no return statement in function returning non-void",
                                                           "non-void function does not return a value ["});
            const bool may_not_return = contains_any(line, {"[-Wreturn-type]"}) && result_.verdict == Verdict::RTE;
            if (!never_returns && !may_not_return) continue;
            const Strings place = split(line, ':');
            if (place.size() < 2 ||
                find_file(program_.sources, place[0].starts_with("./") ? place[0].substr(2) : place[0]) == nullptr)
                continue;
            return fmt::format(
                "The function that ends at {}:{} can end without returning a value. In C++ that can crash or loop "
                "forever. Return a value, or make the function void.",
                place[0], place[1]);
        }
        return {};
    }

    std::string exit_code() const {
        if (result_.verdict != Verdict::RTE || !contains_any(result_.message, {"exited with code"})) return {};
        if (language_.is_c_or_cpp() && source_.has_code("voidmain("))
            return "`void main` leaves the exit code to chance. Write `int main`, and return 0.";
        if (!trimmed(result_.stderr_tail).empty()) return {};
        return "A program must end with the exit code 0, even if its output is right.";
    }

    // The case's own answer or a sample's. Never another secret one: a team sees this advice on the samples.
    bool is_in_an_answer(const std::string& word) const {
        const auto has_it = [&](const TestCase& test) {
            return test.answer && contains_any(lowercase(test.answer->head(max_compared_output)), {word});
        };
        const auto is_sample = [](const TestCase& test) { return test.group == sample_group; };
        return has_it(test_) || std::ranges::any_of(problem_.cases, [&](const TestCase& test) {
                   return is_sample(test) && has_it(test);
               });
    }

    std::string prompt() const {
        if (result_.verdict != Verdict::WA) return {};
        if (language_.is_python() && source_.has_code("input(\"s\")") && problem_.interactive)
            return "The text in input(\"...\") is printed, and the interactor reads it. Write input() with no prompt.";
        if (problem_.interactive) return {};
        // As in "The sum is 3", where the answer is "3".
        const bool precedes_answer = !result_.expected.focus.empty() && parse_float(result_.expected.focus) &&
                                     !parse_float(result_.got.focus) &&
                                     is_one_of(result_.expected.focus, split_words(result_.got.after));
        for (const std::string& literal : source_.literals) {
            const std::string unescaped = replace_all(literal, "\\n", "\n");
            const std::string text(trimmed(unescaped.substr(0, unescaped.find_first_of("%{$\\"))));
            const bool is_label =
                precedes_answer && text.size() < 200 && !text.empty() && text.starts_with(result_.got.focus);
            if (!(is_label || looks_like_prompt(text)) || !contains_any(output_, {text})) continue;
            if (is_in_an_answer(lowercase(split_words(text).front()))) continue;
            return fmt::format(
                "The program prints \"{}\", which is not in the expected output. Print only what the "
                "statement asks for, with no prompts or labels.",
                printable_line(text));
        }
        return {};
    }

    std::string literal_encoding() const {
        if (result_.verdict != Verdict::WA || std::ranges::all_of(source_.literals, toolchain::is_utf8)) return {};
        return "The source file is not saved as UTF-8, so the special letters in its strings may be wrong. Save it as "
               "UTF-8.";
    }

    std::string no_output() const {
        if (result_.verdict != Verdict::WA || !printed_nothing_ || !problem_.output_file.empty()) return {};
        if (has_any_code({"PrintWriter", "BufferedWriter", "bufio.NewWriter"}) && !has_any_code({"lush(", ".close("}))
            return "The program printed nothing. Flush its buffered writer before it ends.";
        if (language_.is_python() && source_.has_code("defmain(") &&
            split(replace_all(source_.code, "main", "\1"), '\1').size() == 2)
            return "The program printed nothing. It defines main(), but never calls it.";
        return {};
    }

    Engine& engine_;
    const Problem& problem_;
    const toolchain::Program& program_;
    const TestCase& test_;
    const TestResult& result_;
    const toolchain::Language& language_;
    std::string output_;
    bool printed_nothing_;
    toolchain::SourceScan source_;
};

}  // namespace

void add_advice(Engine& engine, const Problem& problem, const toolchain::Program& program, const TestCase& test,
                const Content& output, TestResult& result) {
    if (result.verdict == Verdict::AC || result.verdict == Verdict::JE || program.language.empty()) return;
    const std::string advice = FailedRun(engine, problem, program, test, output, result).advice();
    if (!advice.empty()) result.message = fmt::format("{}\n{}", trimmed(result.message), advice);
}

const toolchain::Language* other_implementation(Engine& engine, const toolchain::Language& language) {
    for (const std::string& id : language.alternatives) {
        try {
            const toolchain::Language& other = engine.toolchain.languages().find_by_name(id);
            const std::string version = engine.toolchain.version(other);
            if (version != "unknown" && version != engine.toolchain.version(language)) return &other;
        } catch (const toolchain::UnknownLanguage&) {
            continue;
        } catch (const toolchain::MissingTool&) {
            continue;
        }
    }
    return nullptr;
}

std::string how_to_choose(Engine& engine, const toolchain::Language& language) {
    return fmt::format(
        "choose {0}: with `--language {1}`, from a contest's list of languages, or for every file with "
        "`languages: {{{1}: {{extensions: {2}}}}}` in languages.yaml.",
        engine.toolchain.full_name(language), language.id, language.extensions.front());
}

}  // namespace xorjudge::engine
