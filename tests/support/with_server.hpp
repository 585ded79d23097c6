// A contest on the real server, and clients for it.
#pragma once

#include <fmt/core.h>

#include <csignal>

#include "http/client.hpp"
#include "http/listener.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/system.hpp"

namespace xorjudge::testing {

// The folder "cup", with the problem "xor" in it and C as its language. Each account's password is "pw-" and its name.
class ServerTest : public JudgeTest {
protected:
    void write_contest(const std::string& settings = "", FileTexts package = {},
                       const std::string& problem_settings = "") const {
        package.insert({{"data/sample/1.in", "1 2\n"},
                        {"data/sample/1.ans", "3\n"},
                        {"statement/problem.en.md", "Print $a \\oplus b$, says the STATEMENT.\n"}});
        if (problem_settings.empty())
            package.insert({{"data/secret/SECRETNAME.in", "7654321 7654320\n"}, {"data/secret/SECRETNAME.ans", "1\n"}});
        files.write_package(problem_settings + "limits: {time_limit: 1, memory: 64}\n", package, "cup/problems/xor");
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

    void serve(const Strings& options = {}, int judges = 2) {
        Strings arguments{"contest",           "serve", files / "cup",         "--json", "--listen",
                          "127.0.0.1:" + port, "-j",    std::to_string(judges)};
        arguments.insert(arguments.end(), options.begin(), options.end());
        server.emplace(command_line(arguments), environment());
        ASSERT_TRUE(eventually([&] { return server->output_so_far().ends_with('\n'); }));
        url = Json::parse(server->output_so_far()).value("url", "");
        ASSERT_FALSE(url.empty()) << server->errors_so_far();
        url.pop_back();
        port = split(url, ':').back();
    }
    void serve_and_start(const std::string& settings = "") {
        write_contest(settings);
        serve();
        jury_action("start");
    }

    http::Client client_for(const std::string& name) const { return http::Client({url, name, "pw-" + name}); }
    Json get(const std::string& name, const std::string& path) const {
        const http::ClientResponse response = client_for(name).get(path);
        EXPECT_EQ(response.status, 200) << path << response.body;
        return Json::parse(response.body);
    }
    Json jury_action(const std::string& action, const Json& body = Json::object()) const {
        const http::ClientResponse response = client_for("jury").send("POST", "/site/jury/" + action, body.dump());
        EXPECT_LT(response.status, 300) << action << response.body;
        return Json::parse(response.body);
    }
    http::ClientResponse post_code(const std::string& team, const std::string& code,
                                   const std::string& path = api + "/submissions") const {
        return client_for(team).post_form(path,
                                          {{"problem", {}, "xor"}, {"language", {}, "c"}, {"code[]", "a.c", code}});
    }
    std::string submit_code(const std::string& team, const std::string& code) const {
        return Json::parse(post_code(team, code).body).at("id");
    }
    std::string wait_for_verdict(const std::string& id) const {
        Json write_contest;
        EXPECT_TRUE(eventually(
            [&] { return !(write_contest = get("jury", api + "/judgements?submission_id=" + id)).empty(); }));
        return write_contest.at(0).at("judgement_type_id");
    }

    // Sends bytes that the HTTP client would not send.
    Descriptor send_raw(const std::string& bytes) const {
        Descriptor connection = connect_to_loopback(std::stoi(port));
        write_all(connection.get(), bytes);
        return connection;
    }
    // Reads until `wanted` has arrived or the connection ends, and returns all that was read.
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
    std::optional<Subprocess> server;
    std::string port = "0";
    std::string url;
};

}  // namespace xorjudge::testing
