#include "cli/command.hpp"

int main(int count, char** arguments) {
    return xorjudge::cli::judge_main(count, arguments);
}
