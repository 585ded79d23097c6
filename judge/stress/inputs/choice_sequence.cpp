// The judge's side of the protocol that generators/tape.hpp describes, where a ChoiceSequence is called a tape.
#include "stress/inputs/choice_sequence.hpp"

#include <cstring>

namespace xorjudge::stress {
namespace {

constexpr std::uint64_t trailer_magic = 0x3165706174726f78;
constexpr std::size_t word_size = sizeof(std::uint64_t);

bool pop_words(std::string& bytes, std::uint64_t count, std::vector<std::uint64_t>& words) {
    if (count > bytes.size() / word_size) return false;
    const std::size_t start = bytes.size() - count * word_size;
    words.resize(count);
    if (count > 0) std::memcpy(words.data(), bytes.data() + start, count * word_size);
    bytes.resize(start);
    return true;
}

}  // namespace

std::string encode_request(const ChoiceRequest& request) {
    const auto& [argument_offsets, draws] = request.choices;
    std::vector<std::uint64_t> words{request.is_random ? 1U : 0U, request.salt, request.edge_percent, request.max_draws,
                                     argument_offsets.size()};
    words.insert(words.end(), argument_offsets.begin(), argument_offsets.end());
    words.insert(words.end(), draws.begin(), draws.end());
    return {reinterpret_cast<const char*>(words.data()), words.size() * word_size};
}

std::optional<ChoiceSequence> extract_choices(std::string& output) {
    std::vector<std::uint64_t> trailer;
    ChoiceSequence choices;
    if (!pop_words(output, 3, trailer) || trailer[2] != trailer_magic ||
        !pop_words(output, trailer[1], choices.draws) || !pop_words(output, trailer[0], choices.argument_offsets))
        return std::nullopt;
    return choices;
}

}  // namespace xorjudge::stress
