// The contest that contest_benchmark serves, and the programs that its teams send.
#pragma once

#include <fmt/core.h>

#include <thread>

#include "base/json.hpp"
#include "contest/model/times.hpp"
#include "http/certificate.hpp"
#include "http/client.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

using namespace std::chrono_literals;

constexpr const char* correct_program =
    "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; BODY std::cout << (a ^ b); }\n";

inline std::string program_with(const std::string& body) {
    return replace_all(correct_program, "BODY", body);
}

inline std::string spinning(double seconds) {
    return program_with(fmt::format("if (a == 0) while (std::clock() < {} * CLOCKS_PER_SEC) {{}}", seconds));
}

// A contest of five hours that began four hours ago. Its teams are t0, t1 and so on, and each password is "pw".
class BenchmarkContest {
public:
    BenchmarkContest(std::size_t teams, std::size_t problems) {
        FileTexts cases;
        for (int i = 0; i < 20; ++i)
            cases.insert({{fmt::format("data/secret/{:02}.in", i), fmt::format("{} 9\n", i)},
                          {fmt::format("data/secret/{:02}.ans", i), fmt::format("{}\n", i ^ 9)}});
        std::string listed;
        for (std::size_t i = 0; i < problems; ++i) {
            files.write_package("limits: {time_limit: 1, memory: 256}\n", cases, fmt::format("cup/problems/p{}", i));
            listed += fmt::format("- id: p{}\n", i);
        }
        std::string accounts = "- {username: jury, password: pw, type: admin}\n";
        for (std::size_t i = 0; i < teams; ++i)
            accounts += fmt::format(
                "- {{username: t{0}, password: pw, type: team, name: Team number {0}, organization: University {1}}}\n",
                i, i / 3);
        files.write("cup/problems.yaml", listed);
        files.write("cup/accounts.yaml", accounts);
        files.write("cup/contest.yaml", fmt::format("id: cup\nduration: 5h\nlanguages: [cpp]\nstart_time: {}\n",
                                                    contest::format_clics_time(start, "")));
    }

    void use_tls() {
        fingerprint =
            http::certificate_fingerprint(http::read_or_create_key_pair(files / "cup", {"127.0.0.1"}).certificate);
    }

    void serve(const std::string& cores = "2") {
        // Linux shares the cores among sessions first, and a real server does not share one with its clients.
        Strings command{"setsid",   JUDGE_BINARY, "contest", "serve", files / "cup",
                        "--listen", "0",          "--json",  "-j",    cores};
        if (!fingerprint.empty())
            command.insert(command.end(), {"--certificate", files / "cup" / http::certificate_file, "--key",
                                           files / "cup" / http::key_file});
        server.emplace(command);
        while (!server->output_so_far().ends_with('\n')) std::this_thread::sleep_for(10ms);
        url = parse_json(server->output_so_far()).at("url");
        url.pop_back();
    }

    http::Client as(const std::string& username) const {
        return http::Client({.url = url, .username = username, .password = "pw", .fingerprint = fingerprint});
    }
    http::Client as(std::size_t team) const { return as(fmt::format("t{}", team)); }
    void jury_action(const std::string& action, const std::string& body = "{}") const {
        const http::ClientResponse response = as("jury").send("POST", "/site/jury/" + action, body);
        if (response.status >= 300) throw InternalError("the jury's action was refused: " + response.body);
    }

    static std::string send(http::Client& client, const std::string& code, const std::string& problem = "p0") {
        return parse_json(client
                              .post_form("/api/contests/cup/submissions",
                                         {{"problem", {}, problem}, {"language", {}, "cpp"}, {"code[]", "a.cpp", code}})
                              .body)
            .at("id");
    }
    static std::string verdict_of(http::Client& client, const std::string& id) {
        return text_member(parse_json(client.get("/site/submissions/" + id).body).at("result"), "verdict");
    }

    int port() const { return std::stoi(split(url, ':').back()); }

    TestFolder files;
    contest::Time start = contest::wall_clock() - 4h;
    std::optional<Subprocess> server;
    std::string url;
    std::string fingerprint;  // Empty for plain HTTP.
};

}  // namespace xorjudge::testing
