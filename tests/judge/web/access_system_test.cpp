// How clients reach a contest's server: lost answers, sizes, accounts and guessed passwords.
#include <set>

#include "tests/support/lossy_proxy.hpp"
#include "tests/support/served.hpp"

namespace xorjudge::testing {
namespace {

class Access : public ServedTest {
protected:
    Words submit_through(const LossyProxy& proxy) {
        extra_environment = {"XORJUDGE_PASSWORD=pw-one"};
        return {
            "submit", files.write("a.c", xor_solution()), "--url", "http://127.0.0.1:" + proxy.port, "--user", "one",
            "--json"};
    }
    static std::set<std::string> keys_sent(LossyProxy& proxy) {
        std::set<std::string> keys;
        for (const std::string& line : split(proxy.sent(), '\n')) {
            if (line.starts_with("Idempotency-Key:")) keys.insert(line);
        }
        return keys;
    }
    static http::Answer sign_in(http::Client& browser, const std::string& name, const std::string& password) {
        return browser.send("POST", "/site/sign-in", Json{{"username", name}, {"password", password}}.dump());
    }
    static std::string cookie_in(const http::Answer& answer) {
        return split(answer.headers.at("set-cookie"), ';').front();
    }
};

TEST_F(Access, ASubmissionWhoseAnswersAreLostCountsOnceAlsoAfterCtrlC) {
    run_contest();
    LossyProxy proxy(port);
    const Words command = submit_through(proxy);
    proxy.answers_to_lose = 1000;
    {
        const Started interrupted(command_line(command), environment());
        ASSERT_TRUE(eventually([&] { return proxy.answers_lost >= 2; }));
    }
    proxy.answers_to_lose = proxy.answers_lost + 2;
    EXPECT_EQ(judge(command).json()["verdict"], "AC");
    EXPECT_EQ(keys_sent(proxy).size(), 1);

    EXPECT_EQ(judge(command).code, 0);
    EXPECT_EQ(keys_sent(proxy).size(), 2);
}

TEST_F(Access, SubmitWaitsAcrossRestartsForItsSubmissionAndItsVerdict) {
    run_contest();
    act("pause", {{"problem", "xor"}, {"on", true}});
    LossyProxy proxy(port);
    const Words command = submit_through(proxy);
    proxy.answers_to_lose = 1000;
    Started client(command_line(command), environment());
    ASSERT_TRUE(eventually([&] { return proxy.answers_lost > 0; }));
    server.reset();
    proxy.answers_to_lose = 0;
    serve();
    ASSERT_TRUE(eventually([&] { return client.errors_so_far().find("is taken") != std::string::npos; }));
    serve();
    act("pause", {{"problem", "xor"}, {"on", false}});
    EXPECT_EQ(Json::parse(client.wait().out)["verdict"], "AC");
}

TEST_F(Access, AChunkedBodyIsRefusedAsSoonAsItIsTooLarge) {
    run_contest();
    const auto answer_to_unfinished = [&](const std::string& head, std::size_t size) {
        return read_until(
            connection_saying(fmt::format("POST {}\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n",
                                          head, size, std::string(size, 'x'))),
            "}");
    };
    EXPECT_THAT(answer_to_unfinished("/site/sign-in HTTP/1.1", 5000), ::testing::StartsWith("HTTP/1.1 413"));
    EXPECT_THAT(answer_to_unfinished(api + "/submissions HTTP/1.1\r\nAuthorization: Basic b25lOnB3LW9uZQ==", 3 << 20),
                ::testing::AllOf(::testing::StartsWith("HTTP/1.1 413"), HasSubstr("at most 2 MiB")));
    EXPECT_EQ(post_code("one", xor_solution()).status, 201);
}

TEST_F(Access, APageThatShowsAnotherAccountIsRefused) {
    run_contest();
    http::Client browser = as("");
    browser.headers = {"X-Account: two"};
    const std::string cookie = "Cookie: " + cookie_in(sign_in(browser, "one", "pw-one"));
    const auto status_with = [&](const Words& headers) {
        browser.headers = headers;
        return browser.get("/site/state").status;
    };
    EXPECT_EQ(status_with({cookie, "X-Account: %6Fne"}), 200);
    EXPECT_EQ(status_with({cookie, "X-Account: two"}), 409);
    EXPECT_EQ(status_with({cookie, "X-Account;"}), 409);  // libcurl's way to write an empty header
    EXPECT_EQ(status_with({"X-Account: one"}), 409);
    EXPECT_EQ(status_with({"X-Account;"}), 200);
}

}  // namespace
}  // namespace xorjudge::testing
