#include <bit>
#include <cstdint>

#include "generators/interactor.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_interactor(argc, argv, [](Interactor& interactor) {
        const auto secret = interactor.input.integer<std::uint64_t>("x");
        for (int asked = 1; interactor.output.one_of("a move", {"?", "!"}) == "?"; ++asked) {
            interactor.output.require(asked <= 60, "too many questions");
            const auto mask = interactor.output.integer<std::uint64_t>("m", 1, (std::uint64_t{1} << 60) - 1);
            interactor.send(std::popcount(secret & mask) % 2);
        }
        interactor.output.require(interactor.output.integer<std::uint64_t>("the guess") == secret, "x is ", secret);
    });
}
