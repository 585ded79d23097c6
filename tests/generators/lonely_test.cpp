#include "generators/lonely.hpp"

#include <map>
#include <vector>

#include "generators/random.hpp"
#include "generators/sequences.hpp"
#include "tests/generators/support.hpp"

namespace xorjudge::setter::test {
namespace {

TEST(LonelyLists, RepeatAllButTheFirstValues) {
    std::vector<std::int64_t> values{7, 8, 9};
    repeat_all_but_lonely(values, 1, 3);
    EXPECT_THAT(values, ::testing::ElementsAre(7, 8, 9, 8, 9, 8, 9));
    EXPECT_EQ(fault_of([&] { repeat_all_but_lonely(values, 8, 2); }), "cannot leave 8 of 7 values lonely");
}

TEST(LonelyLists, InRoundsHaveTheLonelyValueBeforeTheMiddle) {
    Random random(1);
    const auto distinct = distinct_values<std::int64_t>(random, 101, 0, 1000);
    const auto values = shuffled_rounds(random, distinct, 1, 2);
    EXPECT_EQ(lonely_flaw(values, 1, 2), "");
    const auto place = std::ranges::find(values, distinct.back()) - values.begin();
    EXPECT_GE(place, 88);
    EXPECT_LE(place, 98);
}

TEST(LonelyLists, HaveAFlawExactlyWhenCountingFindsOne) {
    Random random(1);
    for (std::size_t round = 0; round < 500; ++round) {
        const auto values = random_array(random, round % 9, -2, 1);
        std::map<std::int64_t, std::size_t> counts;
        for (const std::int64_t value : values) ++counts[value];
        std::map<std::size_t, std::size_t> with_count;
        for (const auto& [value, count] : counts) ++with_count[count];
        for (const std::size_t copies : {2U, 3U}) {
            for (std::size_t lonely = 0; lonely < 3; ++lonely) {
                const bool valid = with_count[1] == lonely && lonely + with_count[copies] == counts.size();
                ASSERT_EQ(lonely_flaw(values, lonely, copies).empty(), valid) << ::testing::PrintToString(values);
            }
        }
    }
}

TEST(LonelyLists, NameTheirFlaw) {
    EXPECT_EQ(lonely_flaw({5, 1, 5, 5}, 1, 2), "5 occurs 3 times");
    EXPECT_EQ(lonely_flaw({1, 2, 3}, 1, 2), "3 values occur once, but exactly 1 must");
}

}  // namespace
}  // namespace xorjudge::setter::test
