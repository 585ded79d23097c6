#include "generators/validator.hpp"

using namespace xorjudge::setter;

int main() {
    return run_validator([](Validator& in) {
        in.one_of("the run", {"encode"});
        const auto messages = in.integer("T", 1, {{max_t}});
        const auto bits = in.integer<std::size_t>("n", 1, {{max_n}});
        std::size_t length = bits + 1;
        while (std::size_t{1} << (length - bits) <= length) ++length;
        in.integer<std::size_t>("m", length, length);
        in.newline();
        for (std::int64_t message = 0; message < messages; ++message) {
            in.word("a message", bits, bits, "01");
            in.newline();
        }
    });
}
