#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        const auto members = in.integer<std::size_t>("n", 1, {{max_n}});
        in.newline();
        const std::size_t digits = (members + 3) / 4;
        std::vector<std::string> rows;
        const auto is_friend = [&](std::size_t member, std::size_t other) {
            const char digit = rows[member][digits - 1 - other / 4];
            const int value = digit <= '9' ? digit - '0' : digit - 'a' + 10;
            return (value >> (other % 4) & 1) != 0;
        };
        for (std::size_t member = 0; member < members; ++member) {
            rows.push_back(in.word("a row", digits, digits, "0123456789abcdef"));
            in.require(!is_friend(member, member), "member ", member, " is their own friend");
            for (std::size_t other = members; other < 4 * digits; ++other) {
                in.require(!is_friend(member, other), "there is no member ", other);
            }
            for (std::size_t other = 0; other < member; ++other) {
                if (is_friend(member, other) != is_friend(other, member))
                    in.reject("the friendship of ", member, " and ", other, " goes only one way");
            }
            in.newline();
        }
    });
}
