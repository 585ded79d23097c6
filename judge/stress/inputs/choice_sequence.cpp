#include "stress/inputs/choice_sequence.hpp"

#include <cstring>

namespace xorjudge {
namespace {

constexpr std::uint64_t tape_mark = 0x3165706174726f78;
constexpr std::size_t word_size = sizeof(std::uint64_t);

bool take_words(std::string& bytes, std::uint64_t count, std::vector<std::uint64_t>& words) {
    if (count > bytes.size() / word_size) return false;
    const std::size_t start = bytes.size() - count * word_size;
    words.resize(count);
    if (count > 0) std::memcpy(words.data(), bytes.data() + start, count * word_size);
    bytes.resize(start);
    return true;
}

}  // namespace

std::string encode(const TapeRequest& request) {
    const auto& [ranks, draws] = request.recording;
    std::vector<std::uint64_t> words{request.fresh ? 1U : 0U, request.salt, request.edge_percent, request.most_draws,
                                     ranks.size()};
    words.insert(words.end(), ranks.begin(), ranks.end());
    words.insert(words.end(), draws.begin(), draws.end());
    return {reinterpret_cast<const char*>(words.data()), words.size() * word_size};
}

std::optional<Recording> take_recording(std::string& output) {
    std::vector<std::uint64_t> end;
    Recording recording;
    if (!take_words(output, 3, end) || end[2] != tape_mark || !take_words(output, end[1], recording.draws) ||
        !take_words(output, end[0], recording.ranks))
        return std::nullopt;
    return recording;
}

}  // namespace xorjudge
