// The channel between the two runs. Only the words get through: their length is fixed, their spacing is dropped, their
// order is shuffled, and each arrives once, so that there are no copies to compare. The messages wait in the feedback
// folder, which a submission never sees.
#include <fcntl.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "generators/checker.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

constexpr std::string_view sent_file = "sent.txt";

struct Sizes {
    std::size_t messages;
    std::size_t message_bits;
    std::size_t word_bits;
};

std::string read_bits(TokenReader& reader, std::string_view name, std::size_t length) {
    std::string bits = reader.word(name, length);
    reader.require(bits.size() == length && bits.find_first_not_of("01") == std::string::npos, name, ": ", quote(bits),
                   " is not ", length, " zeros and ones");
    return bits;
}

// FNV-1a of the words. The same words always meet the same flips, and a word changed to dodge them meets others.
std::uint64_t seed_from(const std::vector<std::string>& words) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::string& word : words) {
        for (const char bit : word) hash = (hash ^ static_cast<unsigned char>(bit)) * 0x100000001b3;
    }
    return hash;
}

void transmit(Checker& checker, const Sizes& sizes) {
    std::vector<std::string> messages(sizes.messages);
    std::vector<std::string> words(sizes.messages);
    for (std::string& message : messages) message = read_bits(checker.input, "a message", sizes.message_bits);
    for (std::string& word : words) word = read_bits(checker.output, "a word", sizes.word_bits);

    // Place 0 is no flip. The places are dealt in turn, so any m + 1 words in a row of the first run meet them all.
    Random random(seed_from(words));
    const auto places = random_permutation(random, sizes.word_bits + 1);
    Writer sent;
    Writer& next = checker.feedback.next_pass();
    next.line("decode", sizes.messages, sizes.message_bits, sizes.word_bits);
    for (const std::size_t index : random_permutation(random, sizes.messages)) {
        const std::size_t place = places[index % places.size()];
        std::string& word = words[index];
        if (place != 0) word[place - 1] = word[place - 1] == '0' ? '1' : '0';
        next.line(word);
        sent.line(messages[index], place);
    }
    write_file(checker.feedback.path(sent_file), sent.pending(), O_TRUNC);
}

void compare(Checker& checker, const Sizes& sizes) {
    const File file(checker.feedback.path(sent_file).c_str(), O_RDONLY);
    TokenReader sent(file.descriptor(), sent_file, Author::jury);
    for (std::size_t arrival = 1; arrival <= sizes.messages; ++arrival) {
        const std::string message = read_bits(sent, "a message", sizes.message_bits);
        const auto place = sent.integer<std::size_t>("a place");
        const std::string found = read_bits(checker.output, "a message", sizes.message_bits);
        std::size_t same = 0;
        while (same < message.size() && found[same] == message[same]) ++same;
        checker.output.require(same == message.size(), "word ", arrival, " arrived with ",
                               place == 0 ? "no bit" : concat("bit ", place), " flipped, and its message is ",
                               quote(message), ", not ", quote(found), "; they first differ in bit ", same + 1);
    }
}

int main(int argc, char** argv) {
    return run_checker(argc, argv, [](Checker& checker) {
        const bool is_first_run = checker.input.one_of("the run", {"encode", "decode"}) == "encode";
        Sizes sizes{};
        sizes.messages = checker.input.integer<std::size_t>("T", 1, {{max_t}});
        sizes.message_bits = checker.input.integer<std::size_t>("n", 1, {{max_n}});
        sizes.word_bits = checker.input.integer<std::size_t>("m", sizes.message_bits, 2 * sizes.message_bits + 1);
        if (is_first_run) {
            transmit(checker, sizes);
        } else {
            compare(checker, sizes);
        }
    });
}
