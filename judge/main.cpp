// The judge's entry point. cli/ does all the work.
#include "cli/command.hpp"

int main(int count, char** arguments) {
    return xorjudge::cli::judge_main(count, arguments);
}
