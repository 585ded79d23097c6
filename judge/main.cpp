#include "cli/command.hpp"
#include "sandbox/sandbox.hpp"

int main(int count, char** arguments) {
    if (count == 2 && arguments[1] == xorjudge::sandbox::helper_argument) return xorjudge::sandbox::helper_main();
    return xorjudge::cli::judge_main(count, arguments);
}
