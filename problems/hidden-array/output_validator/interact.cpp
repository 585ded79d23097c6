// A case holds n, k and q, and then the values. The submission is sent only the first line.
#include <cstdint>
#include <vector>

#include "generators/interactor.hpp"

using namespace xorjudge::setter;

std::uint64_t answer_question(TokenReader& output, const std::vector<std::uint64_t>& values, std::size_t crowd) {
    std::vector<bool> named(values.size());
    std::uint64_t reply = 0;
    for (std::size_t read = 0; read < crowd; ++read) {
        const auto position = output.integer<std::size_t>("a position", 1, values.size());
        output.require(!named[position - 1], "position ", position, " is named twice in one question");
        named[position - 1] = true;
        reply ^= values[position - 1];
    }
    return reply;
}

int main(int argc, char** argv) {
    return run_interactor(argc, argv, [](Interactor& interactor) {
        const auto count = interactor.input.integer<std::size_t>("n", 2, {{max_n}});
        const auto crowd = interactor.input.integer<std::size_t>("k", 1, count - 1);
        const auto allowed = interactor.input.integer("q");
        const auto values = interactor.input.integers<std::uint64_t>("a value", count);

        TokenReader& output = interactor.output;
        interactor.send(count, crowd, allowed);
        for (std::int64_t asked = 1; output.one_of("the start of a line", {"?", "!"}) == "?"; ++asked) {
            output.require(asked <= allowed, "more than ", allowed, " questions");
            interactor.send(answer_question(output, values, crowd));
        }
        for (std::size_t place = 0; place < count; ++place) {
            const auto found = output.integer<std::uint64_t>("a value");
            output.require(found == values[place], "value ", place + 1, " is ", values[place], ", not ", found);
        }
    });
}
