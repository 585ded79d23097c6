// What the contest's server hides from each role, and what it refuses.
#include "base/hash.hpp"
#include "contest/server/routes/routes.hpp"
#include "formats/zip.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class Secrecy : public ServerTest {
protected:
    // Requests every GET route with every likely argument. From a stream, it takes the first message.
    std::string read_every_route(const std::string& name) const {
        const Strings likely = split_words(
            "xor A 1 2 3 2-1 problems submissions judgements clarifications accounts teams awards runs samples.zip "
            "secret/SECRETNAME.in data/secret/SECRETNAME.in %2e%2e/%2e%2e/accounts.yaml");
        http::Client client = client_for(name);
        std::string seen;
        for (const contest::Route& route : contest::all_routes()) {
            if (route.method != "GET") continue;
            Strings paths{replace_all(replace_all(route.pattern, "/api/contests/{}", api), "{*}", "{}")};
            for (std::size_t i = 0; i < paths.size(); ++i) {
                const std::string path = paths[i];
                if (const std::size_t at = path.find("{}"); at != std::string::npos) {
                    for (const std::string& word : likely) paths.push_back(std::string(path).replace(at, 2, word));
                } else if (path == "/site/booklet.pdf") {
                    seen += booklet_text(client);
                } else if (path == "/site/live") {
                    const std::string credentials =
                        name.empty()
                            ? ""
                            : fmt::format("Authorization: Basic {}\r\n", to_base64(fmt::format("{0}:pw-{0}", name)));
                    const std::string text =
                        read_until(send_raw("GET /site/live HTTP/1.1\r\nHost: x\r\n" + credentials + "\r\n"), "}\n\n");
                    seen += text.substr(text.find("data:"), text.find('}') - text.find("data:"));
                } else {
                    const http::ClientResponse answer = client.get(path + (path.ends_with("feed")  ? "?stream=false"
                                                                           : path == "/site/board" ? "?jury"
                                                                                                   : ""));
                    EXPECT_LT(answer.status, 500) << path;
                    EXPECT_THAT(answer.headers.at("content-security-policy"), HasSubstr("default-src 'none'"));
                    seen += "\n" + readable(answer);
                }
            }
        }
        return seen;
    }

    // Empty if the booklet is forbidden.
    std::string booklet_text(http::Client& client) const {
        http::ClientResponse answer;
        EXPECT_TRUE(eventually([&] { return (answer = client.get("/site/booklet.pdf")).status != 503; }));
        if (answer.status == 403) return "";
        EXPECT_EQ(answer.status, 200) << answer.body;
        const std::string text = join(pdf_page_texts(files.write("booklet.pdf", answer.body)), "\n");
        EXPECT_THAT(text, HasSubstr("says the STATEMENT"));
        return text;
    }

    static std::string readable(const http::ClientResponse& answer) {
        std::string text;
        for (const File& file : answer.body.starts_with("PK") ? formats::unzip_in_memory(answer.body, mib(1)) : Files{})
            text += file.content.text();
        if (!answer.body.starts_with("{\"id\":\"cup\",\"name\":\"The Cup\",\"zone\""))
            return text.empty() ? answer.body : text;
        Json state = Json::parse(answer.body);
        state.erase("now");
        return state.dump();
    }

    std::string exported() const {
        EXPECT_EQ(judge({"contest", "export", "cup"}).code, 0);
        std::string all = judge({"contest", "standings", "cup", "--public"}).out;
        for (const auto& [name, text] : read_tree(files / "cup/export")) all.append(name).append(compute_digest(text));
        return all;
    }
};

TEST_F(Secrecy, EveryRouteAsEachRoleShowsNothingThatItShouldNot) {
    write_contest("", {{"solution/solution.en.md", "EDITORIAL\n"}});
    serve();
    const auto leaked = [](const std::string& seen, const Strings& secrets) {
        Strings found;
        std::ranges::copy_if(secrets, std::back_inserter(found),
                             [&](const std::string& one) { return seen.find(one) != std::string::npos; });
        return found;
    };
    const Strings problem{"STATEMENT", "TITLE", "\"xor\""};
    EXPECT_EQ(leaked(read_every_route("jury"), problem), problem);
    for (const char* name : {"", "one", "runner"})
        EXPECT_EQ(leaked(read_every_route(name), problem), Strings{}) << name;
    EXPECT_EQ(post_code("one", xor_solution()).status, 403);

    jury_action("start");
    const std::string echo =
        c_program(R"(long a, b; scanf("%ld %ld", &a, &b); fprintf(stderr, "%ld", a); printf("%ld\n", a + b);)");
    EXPECT_EQ(wait_for_verdict(submit_code("one", echo + "// CODE OF ONE")), "WA");
    EXPECT_EQ(client_for("one").send("POST", api + "/clarifications", R"({"text": "QUESTION OF ONE"})").status, 201);
    const Strings team_secrets{"CODE OF ONE", "QUESTION OF ONE"};
    const Strings jury_secrets{"7654321", "SECRETNAME"};
    const std::string for_jury = read_every_route("jury");
    EXPECT_EQ(leaked(for_jury, team_secrets), team_secrets);
    EXPECT_EQ(leaked(for_jury, jury_secrets), jury_secrets);
    EXPECT_EQ(leaked(for_jury, {"pw-", "$argon2"}), Strings{});
    for (const std::string name : {"", "one", "two", "runner"}) {
        const std::string seen = read_every_route(name);
        EXPECT_EQ(leaked(seen, problem), problem) << name;
        EXPECT_EQ(leaked(seen, team_secrets), name == "one" ? team_secrets : Strings{}) << name;
        EXPECT_EQ(leaked(seen, jury_secrets), Strings{}) << name;
        EXPECT_EQ(leaked(seen, {"EDITORIAL"}), Strings{}) << name;
    }
}

TEST_F(Secrecy, AFrozenVerdictChangesNoRouteAndNoExport) {
    serve_and_start();
    EXPECT_EQ(wait_for_verdict(submit_code("two", sum_solution())), "WA");
    jury_action("freeze");
    EXPECT_EQ(wait_for_verdict(submit_code("one", xor_solution())), "AC");
    const auto outside = [&] {
        return compute_digest(read_every_route("") + read_every_route("two") + read_every_route("runner") + exported());
    };

    // With another answer file, the rejudging gives WA.
    files.write("cup/problems/xor/data/secret/SECRETNAME.ans", "2\n");
    jury_action("reload");
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/state")["alerts"].empty(); }));
    const std::string before = outside();
    jury_action("rejudge", {{"submission", "2"}});
    ASSERT_TRUE(eventually([&] { return get("jury", "/site/jury/rejudging")["changed"] == 1; }));
    jury_action("apply-rejudge");
    EXPECT_EQ(wait_for_verdict("2"), "WA");
    EXPECT_EQ(outside(), before);
    jury_action("thaw");
    EXPECT_EQ(get("", api + "/judgements").size(), 2);
}

TEST_F(Secrecy, OnlyTheRightRoleChangesAnythingAndNeverFromAnotherPage) {
    serve_and_start();
    const auto signed_in = [&](const std::string& name) {
        http::Client client = client_for("");
        const http::ClientResponse answer =
            client.send("POST", "/site/sign-in", Json{{"username", name}, {"password", "pw-" + name}}.dump());
        EXPECT_THAT(answer.headers.at("set-cookie"), HasSubstr("HttpOnly; SameSite=Lax"));
        client.headers = {"Cookie: " + split(answer.headers.at("set-cookie"), ';').front()};
        return client;
    };
    const std::string log = get("jury", "/site/jury/log").dump();
    for (const contest::Route& route : contest::all_routes()) {
        const std::string path = replace_all(replace_all(route.pattern, "/api/contests/{}", api), "{}", "end");
        if (route.method == "GET" || path == "/site/sign-in" || path == "/site/sign-up") continue;
        const auto status = [&](http::Client client) { return client.send(route.method, path, "{}").status; };
        EXPECT_EQ(status(client_for("")), 401) << path;
        if (path.starts_with("/site/jury") || route.method == "PATCH") {
            EXPECT_EQ(status(client_for("one")) + status(client_for("runner")), 2 * 403) << path;
        }
        for (const char* name : {"jury", "one"}) {
            EXPECT_EQ(status(signed_in(name)), 403) << path;
            http::Client from_elsewhere = client_for(name);
            from_elsewhere.headers = {"Origin: http://elsewhere.example"};
            EXPECT_EQ(status(std::move(from_elsewhere)), 403) << path;
        }
    }
    EXPECT_EQ(get("jury", "/site/jury/log").dump(), log);

    http::Client page = signed_in("one");
    page.headers.push_back("X-CSRF-Token: " + Json::parse(page.get("/site/state").body)["token"].get<std::string>());
    EXPECT_EQ(page.send("POST", api + "/clarifications", R"({"text": "?", "to_team_id": "2"})").status, 403);
    EXPECT_EQ(page.send("POST", api + "/submissions", R"({"team_id": "2"})").status, 403);
    EXPECT_EQ(page.send("POST", api + "/clarifications", R"({"text": "?"})").status, 201);
    const Descriptor feed =
        send_raw("GET " + api + "/event-feed HTTP/1.1\r\nHost: x\r\n" + page.headers[0] + "\r\n\r\n");
    read_until(feed, "clarifications");
    const std::string password = jury_action("password", {{"username", "one"}})["password"];
    EXPECT_EQ(page.get("/site/submissions").status, 401);
    submit_code("two", "news for the feed");
    EXPECT_THAT(read_until(feed, "0\r\n\r\n"),
                ::testing::AllOf(::testing::EndsWith("0\r\n\r\n"), Not(HasSubstr("submissions"))));
    EXPECT_EQ(http::Client({url, "one", password}).get("/site/submissions").status, 200);
}

TEST_F(Secrecy, RatesAndSizesAreLimitedWithoutLockingOutOtherTeams) {
    serve_and_start("submissions_per_minute: 2\n");
    std::vector<long> statuses;
    while (statuses.size() < 30 && (statuses.empty() || statuses.back() == 401))
        statuses.push_back(http::Client({url, "two", "guess"}).get(api).status);
    EXPECT_GT(statuses.size(), 10);
    EXPECT_EQ(statuses.back(), 429);
    EXPECT_EQ(post_code("one", std::string(200'000, ' ')).status, 413);
    EXPECT_EQ(post_code("one", std::string(3'000'000, ' ')).status, 413);
    EXPECT_EQ(post_code("one", "").status, 400);
    const auto post_zip = [&](const Files& inside) {
        return client_for("one").send("POST", api + "/submissions",
                                      Json{{"problem_id", "xor"},
                                           {"language_id", "c"},
                                           {"files", {{{"data", to_base64(formats::zip_to_bytes(inside))}}}}}
                                          .dump());
    };
    EXPECT_THAT(post_zip({{"a.c", Content::from_string(std::string(5'000'000, ' '))}}).body,
                HasSubstr("unpacks to more than"));
    EXPECT_EQ(post_zip({{"../a.c", Content::from_string("x")}}).status, 400);
    EXPECT_EQ(client_for("one").send("POST", api + "/submissions", std::string(1'000'000, '[')).status, 400);
    const http::ClientResponse taken =
        post_zip({{"a.c", Content::from_string("#include \"b.h\"\n")}, {"b.h", Content::from_string(xor_solution())}});
    EXPECT_EQ(taken.headers.at("location"), api + "/submissions/1");
    EXPECT_EQ(post_code("one", "x").status, 201);
    EXPECT_EQ(post_code("one", "y").status, 429);
    EXPECT_EQ(post_code("three", "x").status, 201);
    EXPECT_EQ(wait_for_verdict("1"), "AC");
}

TEST_F(Secrecy, AClientThatSendsItsRequestSlowlyIsDisconnectedAndAStreamIsNot) {
    http::Listener listener({"127.0.0.1", 0});
    port = std::to_string(listener.port());
    std::atomic<bool> has_news = false;
    const auto stream = [&](const http::Request&) {
        return http::Response{.stream = http::Stream{"topic", [&] { return has_news.exchange(false) ? "NEWS" : ""; }}};
    };
    http::Server own(std::move(listener), {.request_timeout = std::chrono::milliseconds(500)},
                     [&](const http::Request&) {
                         return http::RequestHandler{mib(1), stream};
                     });
    const Descriptor listening = send_raw("GET / HTTP/1.1\r\nHost: x\r\n\r\n");
    for (const char* start :
         {"GET / HTTP/1.1\r\nX: ", "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 100000\r\n\r\n"}) {
        const Descriptor dripping = send_raw(start);
        EXPECT_TRUE(eventually([&] { return ::send(dripping.get(), "x", 1, MSG_NOSIGNAL) < 0; }));
    }
    has_news = true;
    own.wake("topic");
    EXPECT_THAT(read_until(listening, "NEWS"), HasSubstr("NEWS"));
}

TEST_F(Secrecy, TeamsGetThePdfTheAttachmentsAndOnlyTheStatementsOwnFigures) {
    write_contest("", {{"statement/problem.en.md", "![](shown.png)\n"},
                       {"statement/problem.en.pdf", "%PDF"},
                       {"statement/shown.png", "shown"},
                       {"statement/spoiler.png", "spoiler"},
                       {"solution/solution.en.pdf", "spoiler"},
                       {"attachments/tool.html", "<script>"}});
    serve();
    jury_action("start");
    EXPECT_EQ(get("one", "/site/problems/xor")["downloads"], Json({"statement.pdf", "samples.zip", "tool.html"}));
    const auto file = [&](const std::string& name) {
        const http::ClientResponse answer = client_for("one").get("/site/problems/xor/" + name);
        return answer.status == 200 ? answer.headers.at("content-type") + " " + answer.body : "";
    };
    EXPECT_EQ(file("statement.pdf"), "application/pdf %PDF");
    EXPECT_EQ(file("shown.png"), "image/png shown");
    EXPECT_EQ(file("tool.html"), "application/octet-stream <script>");
    EXPECT_EQ(file("spoiler.png") + file("solution.en.pdf"), "");
    EXPECT_EQ(formats::unzip_in_memory(client_for("one").get("/site/problems/xor/samples.zip").body, mib(1)).size(), 2);
}

}  // namespace
}  // namespace xorjudge::testing
