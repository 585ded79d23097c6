// The order of names with numbers in them.
#include <gtest/gtest.h>

#include "base/text.hpp"

namespace xorjudge::testing {
namespace {

TEST(NaturalOrder, ComparesNumbersByValueAndIgnoresLetterCase) {
    const Strings names =
        split_words("0 01 1 1-2 1-10 1a 2 10 99999999999999999999 100000000000000000000 A a a2 A10 b");
    for (std::size_t i = 0; i < names.size(); ++i) {
        for (std::size_t j = 0; j < names.size(); ++j)
            EXPECT_EQ(natural_less(names[i], names[j]), i < j) << names[i] << " " << names[j];
    }
}

}  // namespace
}  // namespace xorjudge::testing
