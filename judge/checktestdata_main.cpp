// The executable that runs .ctd validators. engine/prepare/checktestdata.cpp embeds it, and starts it in the sandbox.
//
//   checktestdata SCRIPT                        Checks the script. Exits with 0, or prints "LINE MESSAGE".
//   checktestdata SCRIPT CODE [ARGUMENT...]     Exits with CODE if the standard input, which is a file, is valid.
//
// The arguments are those that the package gives to all its validators, so unknown ones are ignored.
#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <system_error>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"
#include "checktestdata/interpreter.hpp"

namespace {

using namespace xorjudge;
using namespace xorjudge::checktestdata;

constexpr int invalid_input_code = 43;
constexpr int failure_code = 2;

// The bytes stay until the process ends.
std::string_view map_file(int descriptor) {
    struct stat status {};
    if (descriptor < 0 || ::fstat(descriptor, &status) < 0) throw std::system_error(errno, std::generic_category());
    const auto size = static_cast<std::size_t>(status.st_size);
    if (size == 0 && S_ISREG(status.st_mode)) return "";
    const void* bytes = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (bytes == MAP_FAILED) throw std::system_error(errno, std::generic_category());
    return {static_cast<const char*>(bytes), size};
}

int run_script(const Strings& arguments) {
    const bool only_checks = arguments.size() == 1;
    try {
        const Script script = parse_script(map_file(::open(arguments.at(0).c_str(), O_RDONLY)));
        if (only_checks) return 0;
        const bool is_lenient = is_one_of("--whitespace-ok", arguments);
        const std::string_view input = map_file(STDIN_FILENO);
        if (script.commands.size() == 1 && !trimmed(input).empty())
            throw ScriptError("the script has no commands, so it describes only an empty input", 1);
        validate(script, input, is_lenient ? Whitespace::lenient : Whitespace::exact);
        return std::stoi(arguments[1]);
    } catch (const InvalidInput& error) {
        fmt::print(stderr, "{} (line {} of the script)\n", error.what(), error.line);
        return invalid_input_code;
    } catch (const ScriptError& error) {
        fmt::print(stderr, fmt::runtime(only_checks ? "{} {}\n" : "line {} of the script: {}\n"), error.line,
                   error.what());
        return failure_code;
    }
}

}  // namespace

int main(int count, char** words) {
    try {
        return run_script({words + 1, words + count});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "cannot run the script: %s\n", error.what());
        return failure_code;
    }
}
