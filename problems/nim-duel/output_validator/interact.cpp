// A case holds n, the piles, and a last line that the submission never sees: the champion's style and seed. She plays
// a winning move if there is one, and otherwise in her style. Each move takes a stone, so every dialogue ends.
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "generators/interactor.hpp"
#include "generators/random.hpp"
#include "solutions/nim.hpp"

using namespace xorjudge::setter;
using xorjudge::NimMove;

using Piles = std::vector<std::uint64_t>;

std::vector<std::size_t> piles_with_stones(const Piles& piles) {
    std::vector<std::size_t> places;
    for (std::size_t pile = 0; pile < piles.size(); ++pile) {
        if (piles[pile] > 0) places.push_back(pile);
    }
    return places;
}

NimMove champions_move(const Piles& piles, const std::string& style, Random& random) {
    if (const auto winning = xorjudge::winning_nim_move(piles)) return *winning;
    if (style == "one_stone") return {static_cast<std::size_t>(std::ranges::max_element(piles) - piles.begin()), 1};
    const std::vector<std::size_t> choices = piles_with_stones(piles);
    if (style == "whole_pile") return {choices.front(), piles[choices.front()]};
    const std::size_t pile = random.pick(choices);
    return {pile, random.any_magnitude<std::uint64_t>(1, piles[pile])};
}

NimMove read_move(TokenReader& output, const Piles& piles) {
    const auto pile = output.integer<std::size_t>("the pile", 1, piles.size());
    output.require(piles[pile - 1] > 0, "pile ", pile, " is empty");
    return {pile - 1, output.integer<std::uint64_t>("the number of stones taken", 1, piles[pile - 1])};
}

int main(int argc, char** argv) {
    return run_interactor(argc, argv, [](Interactor& interactor) {
        const auto count = interactor.input.integer<std::size_t>("n", 1, {{max_n}});
        Piles piles = interactor.input.integers<std::uint64_t>("a pile", count, 0, {{max_pile}});
        const std::string style = interactor.input.one_of("the style", {"one_stone", "whole_pile", "random"});
        Random random(interactor.input.integer<std::uint32_t>("the champion's seed"));

        interactor.send(count);
        interactor.send(piles);
        bool champions_turn = interactor.output.one_of("the choice", {"First", "Second"}) == "Second";
        for (; !piles_with_stones(piles).empty(); champions_turn = !champions_turn) {
            const NimMove move =
                champions_turn ? champions_move(piles, style, random) : read_move(interactor.output, piles);
            piles[move.pile] -= move.take;
            if (champions_turn) interactor.send(move.pile + 1, move.take);
        }
        interactor.output.require(champions_turn, "the champion wins: no stones are left on your turn");
    });
}
