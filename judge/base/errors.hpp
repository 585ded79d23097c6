// The failures that are not a submission's verdict. They never mix: the setter fixes a Diagnostic, the user fixes a
// UsageError, and an InternalError is a failure of the judge or of the host.
#pragma once

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace xorjudge {

namespace fs = std::filesystem;

struct InternalError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Throws an InternalError that reads "cannot <action>: <the system's reason>".
[[noreturn]] void throw_system_error(std::string_view action, int error = errno);

// Passes on the result of a system call, unless it is negative.
template <class Result>
Result check_syscall(Result result, std::string_view action) {
    if (result < 0) throw_system_error(action);
    return result;
}

// A place in a file, for a diagnostic.
struct Position {
    fs::path file;
    int line = 0;  // from 1; 0 means the file as a whole
};

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    Position position;
    std::string message;
};
using Diagnostics = std::vector<Diagnostic>;

std::string_view to_string(Severity severity);
std::string describe(const Position& position);
bool has_errors(const Diagnostics& diagnostics);

// A package or a settings file that cannot be used as it is.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(Diagnostics diagnostics);
    BadInput(Position position, std::string message);
    const Diagnostics& diagnostics() const { return diagnostics_; }

private:
    Diagnostics diagnostics_;
};

// Runs `step` and adds what it finds wrong to `found`, so that one mistake does not hide the next.
template <class Step>
void collect_errors(Diagnostics& found, const Step& step) {
    try {
        step();
    } catch (const BadInput& error) {
        found.insert(found.end(), error.diagnostics().begin(), error.diagnostics().end());
    }
}

}  // namespace xorjudge
