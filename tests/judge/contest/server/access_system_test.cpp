// How clients reach a contest's server: lost replies, sizes, accounts and guessed passwords.
#include <set>

#include "base/yaml.hpp"
#include "contest/model/times.hpp"
#include "tests/support/lossy_proxy.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class ServerAccess : public ServerTest {
protected:
    Strings submit_through(const LossyProxy& proxy) {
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
    static http::ClientResponse sign_in(http::Client& browser, const std::string& name, const std::string& password) {
        return browser.send("POST", "/site/sign-in", Json{{"username", name}, {"password", password}}.dump());
    }
    std::string saved_token() const { return Yaml::read(files / login_file).at("token").text(); }
    long status_with_token(const std::string& token) const {
        http::Client client({url});
        client.headers = {"Authorization: Bearer " + token};
        return client.get(api + "/account").status;
    }
    static constexpr const char* login_file = "config/xorjudge/login.yaml";

    static std::string response_cookie(const http::ClientResponse& answer) {
        return split(answer.headers.at("set-cookie"), ';').front();
    }
};

TEST_F(ServerAccess, ASubmissionWhoseRepliesAreLostCountsOnceAlsoAfterCtrlC) {
    serve_and_start();
    LossyProxy proxy(port);
    const Strings command = submit_through(proxy);
    proxy.answers_to_lose = 1000;
    {
        const Subprocess interrupted(command_line(command), environment());
        ASSERT_TRUE(eventually([&] { return proxy.answers_lost >= 2; }));
    }
    proxy.answers_to_lose = proxy.answers_lost + 2;
    EXPECT_EQ(judge(command).json()["verdict"], "AC");
    EXPECT_EQ(keys_sent(proxy).size(), 1);
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);

    EXPECT_EQ(judge(command).code, 0);
    EXPECT_EQ(keys_sent(proxy).size(), 2);
}

TEST_F(ServerAccess, SubmitWaitsAcrossRestartsForItsSubmissionAndItsVerdict) {
    serve_and_start();
    jury_action("pause", {{"problem", "xor"}, {"on", true}});
    LossyProxy proxy(port);
    const Strings command = submit_through(proxy);
    proxy.answers_to_lose = 1000;
    Subprocess client(command_line(command), environment());
    ASSERT_TRUE(eventually([&] { return proxy.answers_lost > 0; }));
    server.reset();
    proxy.answers_to_lose = 0;
    serve();
    ASSERT_TRUE(eventually([&] { return client.errors_so_far().find("was received") != std::string::npos; }));
    serve();
    jury_action("pause", {{"problem", "xor"}, {"on", false}});
    EXPECT_EQ(Json::parse(client.wait().out)["verdict"], "AC");
    EXPECT_EQ(get("jury", api + "/submissions").size(), 1);
}

TEST_F(ServerAccess, AChunkedBodyIsRefusedAsSoonAsItIsTooLarge) {
    serve_and_start();
    const auto response_to_unfinished = [&](const std::string& head, std::size_t size) {
        return read_until(send_raw(fmt::format("POST {}\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n",
                                               head, size, std::string(size, 'x'))),
                          "}");
    };
    EXPECT_THAT(response_to_unfinished("/site/sign-in HTTP/1.1", 5000), ::testing::StartsWith("HTTP/1.1 413"));
    EXPECT_THAT(response_to_unfinished(api + "/submissions HTTP/1.1\r\nAuthorization: Basic b25lOnB3LW9uZQ==", 3 << 20),
                ::testing::AllOf(::testing::StartsWith("HTTP/1.1 413"), HasSubstr("at most 2 MiB")));
    EXPECT_EQ(post_code("one", xor_solution()).status, 201);
}

TEST_F(ServerAccess, APageThatShowsAnotherAccountIsRefused) {
    serve_and_start();
    http::Client browser = client_for("");
    browser.headers = {"X-Account: two"};
    const std::string cookie = "Cookie: " + response_cookie(sign_in(browser, "one", "pw-one"));
    const auto status_with = [&](const Strings& headers) {
        browser.headers = headers;
        return browser.get("/site/state").status;
    };
    EXPECT_EQ(status_with({cookie, "X-Account: %6Fne"}), 200);
    EXPECT_EQ(status_with({cookie, "X-Account: two"}), 409);
    EXPECT_EQ(status_with({cookie, "X-Account;"}), 409);  // libcurl's way to write an empty header
    EXPECT_EQ(status_with({"X-Account: one"}), 409);
    EXPECT_EQ(status_with({"X-Account;"}), 200);
}

TEST_F(ServerAccess, SubmitKeepsATokenThatAResetOrSigningOutRevokes) {
    serve_and_start();
    jury_action("pause", {{"problem", "xor"}, {"on", true}});
    const Strings again{"submit", files.write("a.c", xor_solution()), "--no-wait"};
    ASSERT_EQ(judge({"submit", "a.c", "--no-wait", "--url", "http://one:pw-one@127.0.0.1:" + port}).code, 0);
    EXPECT_THAT(read_file(files / login_file), Not(HasSubstr("pw-one")));
    EXPECT_EQ(fs::status(files / login_file).permissions(), fs::perms(0600));
    const std::string first = saved_token();
    serve();
    EXPECT_EQ(judge(again).code, 0);
    EXPECT_EQ(status_with_token(first), 200);

    http::Client holder({url});
    holder.headers = {"Authorization: Bearer " + first};
    EXPECT_EQ(holder.send("POST", "/site/token", "{}").status, 403);
    LossyProxy elsewhere(port);
    EXPECT_EQ(judge({"submit", "a.c", "--user", "one", "--url", "127.0.0.1:" + elsewhere.port}).code, 2);
    EXPECT_THAT(elsewhere.sent(), ::testing::AllOf(HasSubstr("GET /api"), Not(HasSubstr("Authorization"))));

    const std::string password = jury_action("password", {{"username", "one"}})["password"];
    EXPECT_EQ(status_with_token(first), 401);
    EXPECT_THAT(judge(again).err, HasSubstr("no longer valid"));
    extra_environment = {"XORJUDGE_PASSWORD=" + password};
    EXPECT_EQ(judge(again).code, 0);
    const std::string second = saved_token();
    extra_environment = {"XORJUDGE_PASSWORD=wrong"};
    EXPECT_THAT(judge(again).err, HasSubstr("wrong username or password"));
    EXPECT_EQ(judge({"sign-out", "--json"}).json()["revoked"], true);
    EXPECT_EQ(status_with_token(second), 401);
    EXPECT_FALSE(fs::exists(files / login_file));
}

TEST_F(ServerAccess, ALoginFileOfVersion1TradesItsPasswordForAToken) {
    serve_and_start();
    const std::string released = read_file(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1" / login_file);
    files.write(login_file, replace_all(released, "48080", port));
    EXPECT_EQ(judge({"submit", files.write("a.c", xor_solution()), "--no-wait"}).code, 0);
    EXPECT_EQ(get("jury", api + "/submissions/1")["team_id"], "2");
    EXPECT_THAT(read_file(files / login_file), Not(HasSubstr("pw-two")));
    EXPECT_EQ(status_with_token(saved_token()), 200);
}

TEST_F(ServerAccess, GuessingFromTheSameAddressLocksOutNoBrowserAndNoSubmit) {
    serve_and_start();
    http::Client known({url});
    known.headers = {"Cookie: " + response_cookie(sign_in(known, "one", "pw-one"))};
    known.headers = {"Cookie: " + response_cookie(known.get("/site/state"))};
    const auto guess_until_refused = [&](bool changes_cookie) {
        http::Client rival({url});
        for (int i = 0; i < 100; ++i) {
            if (changes_cookie) rival.headers = {"Cookie: " + response_cookie(http::Client({url}).get("/site/state"))};
            if (sign_in(rival, "one", "guess").status == 429) return true;
        }
        return false;
    };

    ASSERT_TRUE(guess_until_refused(false));
    http::Client fresh({url});
    fresh.headers = {"Cookie: " + response_cookie(fresh.get("/site/state"))};
    EXPECT_EQ(sign_in(fresh, "one", "pw-one").status, 200);
    extra_environment = {"XORJUDGE_PASSWORD=pw-one"};
    EXPECT_EQ(judge({"submit", files.write("a.c", xor_solution()), "--no-wait", "-u", url, "--user", "one"}).code, 0);

    ASSERT_TRUE(guess_until_refused(true));
    EXPECT_EQ(sign_in(known, "one", "pw-one").status, 200);
    EXPECT_EQ(judge({"submit", "a.c", "--no-wait"}).code, 0);
}

TEST_F(ServerAccess, AServerThatIsPreparingSaysSoAndSubmitWaitsForIt) {
    write_contest(
        "start_time: " + contest::format_clics_time(contest::wall_clock(), "") + "\n",
        {{"data/secret/slow.in", "1 1\n"},
         {"data/secret/slow.ans", "0\n"},
         {"submissions/accepted/slow.c",
          c_program(R"(long a, b; scanf("%ld %ld", &a, &b); usleep(a == b ? 1500000 : 0); printf("%ld\n", a ^ b);)")}});
    files.write("cup/problems/xor/problem.yaml",
                replace_all(read_file(files / "cup/problems/xor/problem.yaml"), "time_limit: 1, ", ""));
    port = std::to_string(http::Listener({"127.0.0.1", 0}).port());
    url = "http://127.0.0.1:" + port;
    server.emplace(command_line({"contest", "serve", files / "cup", "--json", "--listen", port}), environment());
    ASSERT_TRUE(eventually([&] { return server->errors_so_far().find("problem 1 of 1: xor") != std::string::npos; }));

    const http::ClientResponse page = client_for("").get("/problems/A");
    EXPECT_EQ(page.status, 503);
    EXPECT_THAT(page.body,
                ::testing::AllOf(HasSubstr("problem 1 of 1"), HasSubstr("\"refresh\""), Not(HasSubstr("xor"))));
    const http::ClientResponse refusal = post_code("one", xor_solution());
    EXPECT_EQ(Json::parse(refusal.body)["code"], 503);
    EXPECT_EQ(refusal.headers.at("retry-after"), "2");
    extra_environment = {"XORJUDGE_PASSWORD=pw-one"};
    EXPECT_EQ(judge({"submit", files.write("a.c", xor_solution()), "-u", url, "--user", "one"}).code, 0);
    EXPECT_EQ(Json::parse(server->output_so_far())["url"], url + "/");
    EXPECT_THAT(server->errors_so_far(), HasSubstr("Hashing passwords: 0 of 5"));
}

}  // namespace
}  // namespace xorjudge::testing
