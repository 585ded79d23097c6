// What travels between machines, and how they are compared.
#include <gmock/gmock.h>

#include "contest/cluster/machine.hpp"
#include "contest/cluster/nats.hpp"
#include "contest/judging/problem_bundle.hpp"

namespace xorjudge::contest {
namespace {

TEST(NatsAddress, IsReadAsPeopleTypeIt) {
    EXPECT_EQ(nats::parse_address(" localhost ").url(), "nats://localhost:4222");
    EXPECT_EQ(nats::parse_address("NATS://[::1]:5/").url(), "nats://[::1]:5");
    const nats::Address address = nats::parse_address("tls://ann:p@ss:w/rd@Far.example");
    EXPECT_EQ(address.password, "p@ss:w/rd");
    EXPECT_EQ(address.public_url(), "tls://far.example:4222");
    for (const char* url :
         {"", "http://localhost", "localhost:0", "localhost:x", "a:\"@localhost", "10.0.0.1", "127.0.0.1.example"})
        EXPECT_THROW(nats::parse_address(url), UsageError) << url;
}

TEST(Machines, DifferOnlyInWhatCanChangeAVerdict) {
    const Machine first{"one", "namespaces", "x86_64", 500, 2, {{"cpp", {"g++ (Debian 12.2.0-14) 12.2.0", "1"}}}};
    Machine second{"two",    "namespaces",
                   "x86_64", 550,
                   8,        {{"cpp", {"g++-12 (Ubuntu 12.2.0-3) 12.2.0", "1"}}, {"go", {"go1.19", "2"}}}};
    EXPECT_EQ(machine_from_json(machine_to_json(second)), second);
    EXPECT_THAT(describe_differences({first, second}), ::testing::IsEmpty());
    second.languages["cpp"].definition = "3";
    EXPECT_THAT(describe_differences({first, second}),
                ::testing::ElementsAre(::testing::HasSubstr("languages.yaml defines cpp")));
    second = {"two", "landlock", "aarch64", 400, 2, {{"cpp", {"g++ (Debian 14.2.0-1) 14.2.0", "1"}}}};
    EXPECT_THAT(
        describe_differences({first, second}),
        ::testing::ElementsAre("one is 25% faster than two.", "The sandbox is namespaces on one and landlock on two.",
                               ::testing::HasSubstr("aarch64"), ::testing::HasSubstr("14.2.0")));
}

TEST(Machines, AreComparedWithTheServerOnlyIfTheirSpeedDiffers) {
    const Machine slow{.name = "slow", .speed = 250};
    const Machine alike{.name = "alike", .speed = 540};
    const Machine fast{.name = "fast", .speed = 1000};
    EXPECT_EQ(compare_speeds({}, 500), JudgingSpeeds{});
    EXPECT_EQ(compare_speeds({alike}, 500), JudgingSpeeds{});
    EXPECT_EQ(compare_speeds({alike, slow}, 500), (JudgingSpeeds{.slowest = {"slow", 2}}));
    EXPECT_EQ(compare_speeds({fast}, 500), (JudgingSpeeds{.slowest = {"fast", 0.5}, .fastest = {"fast", 0.5}}));
}

TEST(ProblemBundle, CarriesASourceByteForByte) {
    const std::string bytes("\xff\0\r\n", 4);
    const Source sent{"a", {{"\xe9/a.py", Content::from_string(bytes)}, {"b.py", {}}}, "pypy3", "b.py"};
    const auto [source, runs_all_tests, input] =
        deserialize_request(serialize_request({sent, true, Content::from_string(bytes)}));
    EXPECT_TRUE(runs_all_tests);
    EXPECT_EQ(input.value().text(), bytes);
    ASSERT_EQ(source.files.size(), 2);
    EXPECT_EQ(source.files[0].name, "\xe9/a.py");
    EXPECT_EQ(source.files[0].content.text(), bytes);
    EXPECT_EQ(source.language + " " + source.entry, "pypy3 b.py");
}

}  // namespace
}  // namespace xorjudge::contest
