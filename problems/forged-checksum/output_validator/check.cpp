// Makes the flips, and runs the statement's rounds. Only for "-1" is the jury's answer needed.
#include <string>

#include "generators/checker.hpp"

using namespace xorjudge::setter;

struct Task {
    std::int64_t number = 0;
    std::int64_t top = 0;  // 2^w
    std::int64_t key = 0;
    std::int64_t target = 0;
    std::string bits;
    std::string marks;
};

// Returns false for "-1", and true for flips that work.
bool read_flips(TokenReader& reader, const Task& task) {
    const auto count = reader.integer("the number of flips", -1, std::ssize(task.bits));
    if (count == -1) return false;
    reader.require(count % 2 == 0, "file ", task.number, ": the number of flips is odd");
    std::string bits = task.bits;
    for (std::int64_t flip = 0; flip < count; ++flip) {
        const auto position = reader.integer<std::size_t>("a position", 1, bits.size());
        char& bit = bits[position - 1];
        reader.require(task.marks[position - 1] == 'Y', "file ", task.number, ": bit ", position, " is not marked");
        reader.require(bit == task.bits[position - 1], "file ", task.number, ": bit ", position, " is flipped twice");
        bit = bit == '0' ? '1' : '0';
    }
    std::int64_t checksum = 0;
    for (const char bit : bits) {
        checksum = 2 * checksum + (bit - '0');
        if (checksum >= task.top) checksum ^= task.key;
    }
    reader.require(checksum == task.target, "file ", task.number, ": the checksum is ", checksum, ", not ",
                   task.target);
    return true;
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const auto files = checker.input.integer("T", 1, {{max_t}});
        for (Task task{.number = 1}; task.number <= files; ++task.number) {
            const auto length = checker.input.integer<std::size_t>("n", 1, {{max_total}});
            task.top = std::int64_t{1} << checker.input.integer("w", 1, {{max_w}});
            task.key = checker.input.integer("g");
            task.target = checker.input.integer("t");
            task.bits = checker.input.word("the file", length);
            task.marks = checker.input.word("the marks", length);

            const bool is_possible = read_flips(checker.answer, task);
            const bool is_found = read_flips(checker.output, task);
            checker.output.require(is_found || !is_possible, "file ", task.number, " can get the wanted checksum");
            checker.answer.require(is_possible || !is_found, "file ", task.number, " has an answer after all");
        }
    });
}
