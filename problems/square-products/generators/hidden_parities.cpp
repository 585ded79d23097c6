// Gives each prime a random label of `bits` bits, and each number the XOR of the labels of its prime factors. The n
// numbers have the label 0, so their rank is lower than a count of numbers and primes suggests. The exceptions are
// `outliers` numbers with other labels, which a sample misses. Each of those has a large prime that many others share.
#include "generators/generator.hpp"
#include "generators/sequences.hpp"

using namespace xorjudge::setter;

int main(int argc, char** argv) {
    return run_generator(argc, argv, [](Arguments& arguments, Random& random, Writer& out) {
        constexpr std::size_t high = {{max_value}};
        const auto count = arguments.integer<std::size_t>("n", 1, {{max_n}});
        const auto bits = arguments.integer<int>("bits", 1, 10);
        const auto outliers = arguments.integer_or<std::size_t>("outliers", 0, count, 0);

        std::vector<std::size_t> largest_prime(high + 1);
        std::vector<std::uint64_t> label(high + 1);
        std::vector<std::size_t> usual;
        std::vector<std::size_t> unusual;
        for (std::size_t number = 2; number <= high; ++number) {
            if (largest_prime[number] == 0) {
                for (std::size_t multiple = number; multiple <= high; multiple += number)
                    largest_prime[multiple] = number;
            }
        }
        for (std::size_t number = 2; number <= high; ++number) {
            const std::size_t prime = largest_prime[number];
            label[number] = prime == number ? random.draw((1U << bits) - 1) : label[prime] ^ label[number / prime];
            if (label[number] == 0) {
                usual.push_back(number);
            } else if (prime * prime > high && prime < high / 300) {
                unusual.push_back(number);
            }
        }

        std::vector<std::size_t> vouchers;
        while (vouchers.size() < count) vouchers.push_back(random.pick(vouchers.size() < outliers ? unusual : usual));
        shuffle(random, vouchers);
        out.line(count);
        out.line(vouchers);
    });
}
