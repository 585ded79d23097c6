#include "cli/command.hpp"
#include "sandbox/sandbox.hpp"

int main(int count, char** arguments) {
    if (count == 2 && arguments[1] == xorjudge::helper_argument) return xorjudge::helper_main();
    return xorjudge::judge_main(count, arguments);
}
