// The members fall into two random halves. Of a million pairs, about `across` are friends between the halves, and
// about `inside` within a half. Equal values give a uniform graph. A large `across` and a tiny `inside` give many
// friendships with no common friend, or with only one.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::uint64_t million = 1'000'000;
        const auto members = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto across = arguments.integer<std::uint64_t>("across", 0, million);
        const auto inside = arguments.integer<std::uint64_t>("inside", 0, million);

        const auto places = random_permutation(random, members);
        const std::size_t digits = (members + 3) / 4;
        std::vector<std::string> rows(members, std::string(digits, '\0'));
        const auto add_friend = [&](std::size_t member, std::size_t other) {
            char& digit = rows[member][digits - 1 - other / 4];
            digit = static_cast<char>(digit | 1 << (other % 4));
        };
        for (std::size_t member = 0; member < members; ++member) {
            for (std::size_t other = 0; other < member; ++other) {
                const bool same_half = places[member] % 2 == places[other] % 2;
                if (!random.chance(same_half ? inside : across, million)) continue;
                add_friend(member, other);
                add_friend(other, member);
            }
        }
        out.line(members);
        for (std::string& row : rows) {
            for (char& digit : row) digit = "0123456789abcdef"[static_cast<std::size_t>(digit)];
            out.line(row);
        }
    });
}
