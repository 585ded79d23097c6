#include "http/url.hpp"

#include <gmock/gmock.h>

namespace xorjudge::http {
namespace {

TEST(Url, IsSplitAsPeopleTypeIt) {
    const Url url = parse_url(" HTTPS://ann:p%40ss@Cup.example:443/contest// ").value();
    EXPECT_EQ(url.user + " " + url.password + " " + url.host + " " + url.port, "ann p@ss cup.example 443");
    EXPECT_EQ(url.text(), "https://Cup.example:443/contest");
    EXPECT_EQ(parse_url("localhost:8080").value().scheme, "");
    EXPECT_EQ(parse_url("localhost:8080").value().location, "localhost:8080");
    EXPECT_EQ(parse_url("http://[::1]/a@b").value().host, "[::1]");
    for (const char* text : {"", "http://", "cup:port", "cup:99999", "two words"})
        EXPECT_FALSE(parse_url(text)) << text;
}

TEST(Url, OnlyThisComputerIsLoopback) {
    for (const char* host : {"localhost", "127.0.0.2", "[::1]"}) EXPECT_TRUE(is_loopback_host(host));
    for (const char* host : {"127.0.0.1.example", "10.0.0.1", ""}) EXPECT_FALSE(is_loopback_host(host));
}

}  // namespace
}  // namespace xorjudge::http
