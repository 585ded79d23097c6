// A contest on the real server, and clients for it.
#pragma once

#include <arpa/inet.h>
#include <fmt/core.h>

#include <csignal>

#include "tests/support/system.hpp"
#include "http/client.hpp"

namespace xorjudge::testing {

// The folder "cup", with the problem "xor" in it and C as its language. Each account's password is "pw-" and its name.
class ServedTest : public JudgeTest {
protected:
    void found(const std::string& settings = "", Texts package = {}, const std::string& problem_settings = "") const {
        package.insert({{"data/sample/1.in", "1 2\n"},
                        {"data/sample/1.ans", "3\n"},
                        {"statement/problem.en.md", "Print $a \\oplus b$, says the STATEMENT.\n"}});
        if (problem_settings.empty())
            package.insert({{"data/secret/SECRETNAME.in", "7654321 7654320\n"}, {"data/secret/SECRETNAME.ans", "1\n"}});
        files.package(problem_settings + "limits: {time_limit: 1, memory: 64}\n", package, "cup/problems/xor");
        files.write("cup/contest.yaml", "id: cup\nname: The Cup\nduration: 5:00:00\nlanguages: [c]\n" + settings);
        files.write("cup/problems.yaml", "- {id: xor, label: A, name: TITLE, rgb: '#e5484d'}\n");
        files.write("cup/accounts.yaml", R"(
- {username: jury, password: pw-jury, type: admin}
- {username: runner, password: pw-runner, type: staff}
- {username: one, password: pw-one, type: team, team_id: 1, name: <b>x</b>}
- {username: two, password: pw-two, type: team, team_id: 2, name: =1+1}
- {username: three, password: pw-three, type: team, team_id: 3, name: 'a,"b'}
)");
    }

    void serve(const Words& options = {}, int judges = 2) {
        Words arguments{"contest",           "serve", files / "cup",         "--json", "--listen",
                        "127.0.0.1:" + port, "-j",    std::to_string(judges)};
        arguments.insert(arguments.end(), options.begin(), options.end());
        server.emplace(command_line(arguments), environment());
        ASSERT_TRUE(eventually([&] { return server->output_so_far().ends_with('\n'); }));
        url = Json::parse(server->output_so_far()).value("url", "");
        ASSERT_FALSE(url.empty()) << server->errors_so_far();
        url.pop_back();
        port = split(url, ':').back();
    }
    void run_contest(const std::string& settings = "") {
        found(settings);
        serve();
        act("start");
    }

    http::Client as(const std::string& name) const { return http::Client({url, name, "pw-" + name}); }
    Json get(const std::string& name, const std::string& path) const {
        const http::Answer answer = as(name).get(path);
        EXPECT_EQ(answer.status, 200) << path << answer.body;
        return Json::parse(answer.body);
    }
    Json act(const std::string& action, const Json& body = Json::object()) const {
        const http::Answer answer = as("jury").send("POST", "/site/jury/" + action, body.dump());
        EXPECT_LT(answer.status, 300) << action << answer.body;
        return Json::parse(answer.body);
    }
    http::Answer post_code(const std::string& team, const std::string& code,
                           const std::string& path = api + "/submissions") const {
        return as(team).post_form(path, {{"problem", {}, "xor"}, {"language", {}, "c"}, {"code[]", "a.c", code}});
    }
    std::string send(const std::string& team, const std::string& code) const {
        return Json::parse(post_code(team, code).body).at("id");
    }
    std::string verdict_of(const std::string& id) const {
        Json found;
        EXPECT_TRUE(
            eventually([&] { return !(found = get("jury", api + "/judgements?submission_id=" + id)).empty(); }));
        return found.at(0).at("judgement_type_id");
    }

    // For what a well-behaved client cannot say.
    Descriptor connection_saying(const std::string& bytes) const {
        Descriptor connection(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(static_cast<std::uint16_t>(std::stoi(port))),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        checked(::connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
        write_all(connection.get(), bytes);
        return connection;
    }
    // All that came up to and with `wanted`, or before the end.
    static std::string read_until(const Descriptor& connection, const std::string& wanted) {
        std::string text;
        EXPECT_TRUE(eventually([&] {
            std::string piece(65536, '\0');
            const ssize_t count = ::recv(connection.get(), piece.data(), piece.size(), MSG_DONTWAIT);
            if (count > 0) text += piece.substr(0, static_cast<std::size_t>(count));
            return count == 0 || (count < 0 && errno != EAGAIN) || text.find(wanted) != std::string::npos;
        }));
        return text;
    }

    static inline const std::string api = "/api/contests/cup";
    std::optional<Started> server;
    std::string port = "0";
    std::string url;
};

}  // namespace xorjudge::testing
