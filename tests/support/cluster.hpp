// A contest's server, a real nats-server and workers with caches of their own, for tests and benchmarks.
#pragma once

#include <fmt/core.h>

#include <thread>

#include "contest/cluster/worker/server_client.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

inline void await(const std::string& what, const std::function<bool()>& holds,
                  Duration patience = std::chrono::minutes(2)) {
    for (const auto began = Clock::now(); !holds(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (since(began) > patience) throw Fault("waited in vain for " + what);
    }
}

class NatsServer {
public:
    explicit NatsServer(std::string host = "127.0.0.1", Words options = {"-js", "--user", "judge", "--pass", "SESAME"})
        : host_(std::move(host)), options_(std::move(options)) {
        start();
    }

    // On the same port as before. One that is running gets SIGKILL.
    void start() {
        Words command{"/usr/sbin/nats-server", "-a", host_, "-p", port_, "-sd", folder_.path()};
        if (!fs::exists(command.front())) command.front() = "nats-server";
        command.insert(command.end(), options_.begin(), options_.end());
        process_.emplace(command);
        await("nats-server", [&] { return process_->errors_so_far().find("Server is ready") != std::string::npos; });
        const std::string log = process_->errors_so_far();
        const std::string mark = "client connections on " + host_ + ":";
        port_ = std::to_string(std::stoi(log.substr(log.find(mark) + mark.size())));
    }
    void kill() { process_.reset(); }
    std::string url(const std::string& credential = "judge:SESAME@") const {
        return "nats://" + credential + host_ + ":" + port_;
    }

private:
    std::string host_;
    Words options_;
    std::string port_ = "-1";
    TemporaryFolder folder_;
    std::optional<Started> process_;
};

// Speaks the workers' protocol a step at a time, and judges nothing.
class SimulatedWorker {
public:
    SimulatedWorker(const fs::path& file, const std::string& name)
        : invitation(contest::read_invitation(file)), line(invitation), nats(invitation.nats) {
        said = {line.worker(), {name, "namespaces", "x86_64", 500, 1}, contest::Stage::preparing};
        check_in();
        for (const std::string& id : briefing.languages) said.machine.languages[id] = {"1.0", "same"};
        for (const auto& [id, manifest] : briefing.problems) said.problems.insert(manifest);
        said.stage = contest::Stage::ready;
        check_in();
    }

    void check_in() {
        briefing = line.check_in(said);
        checked_in_at_ = Clock::now();
    }
    // One that it has been granted.
    std::optional<contest::Notice> try_for_job() {
        if (since(checked_in_at_) > contest::check_in_interval) check_in();
        const auto delivery = nats.pull(briefing.stream, briefing.consumer, std::chrono::milliseconds(200));
        if (!delivery) return std::nullopt;
        contest::Notice notice = contest::notice_from(parse_json(delivery->text));
        receipt = delivery->receipt;
        const contest::Claim claim = line.claim(notice);
        if (claim == contest::Claim::over) nats.acknowledge(receipt);
        if (claim == contest::Claim::later) nats.postpone(receipt, {});
        return claim == contest::Claim::granted ? std::optional(std::move(notice)) : std::nullopt;
    }
    contest::Notice next_job() {
        std::optional<contest::Notice> notice;
        await("a job", [&] { return (notice = try_for_job()).has_value(); });
        return *notice;
    }
    void report(const contest::Notice& notice, Verdict verdict, const xorjudge::Json& cases = xorjudge::Json::array()) {
        line.hand_in(notice, {{.verdict = verdict}, {{"message", ""}, {"cases", cases}}});
        nats.acknowledge(receipt);
    }

    contest::Invitation invitation;
    contest::WorkLine line;
    nats::Connection nats;
    contest::CheckIn said;
    contest::Briefing briefing;
    std::string receipt;

private:
    Clock::time_point checked_in_at_;
};

// The contest "cup", already running, with the problems p0 and p1: print the XOR of two numbers. The teams are t0, t1
// and so on, and every password is "pw".
class Cluster {
public:
    Cluster(fs::path binary, std::size_t teams, int cases, const std::string& language,
            const std::string& host = "127.0.0.1")
        : nats(host), binary_(std::move(binary)), listen_(host + ":0"), language_(language) {
        Texts data;
        for (int i = 0; i < cases; ++i)
            data.insert({{fmt::format("data/secret/{:02}.in", i), fmt::format("{} 9\n", i)},
                         {fmt::format("data/secret/{:02}.ans", i), fmt::format("{}\n", i ^ 9)}});
        for (const char* id : {"cup/problems/p0", "cup/problems/p1"})
            files.package("limits: {time_limit: 0.5, memory: 256}\n", data, id);
        std::string accounts = "- {username: jury, password: pw, type: admin}\n";
        for (std::size_t i = 0; i < teams; ++i)
            accounts += fmt::format("- {{username: t{}, password: pw, type: team}}\n", i);
        files.write("cup/accounts.yaml", accounts);
        files.write("cup/problems.yaml", "- id: p0\n- id: p1\n");
        files.write(
            "cup/contest.yaml",
            fmt::format("id: cup\nduration: 5h\nlanguages: [{}]\nsubmissions_per_minute: 1000\nstart_time: {}\n",
                        language, contest::time_text(contest::wall_clock() - std::chrono::hours(1), "")));
    }

    // On the same port as before. One that is running gets SIGKILL. With no judges of its own it uses NATS.
    void serve(unsigned judges = 0) {
        Words command{binary_,    "contest", "serve", files / "cup",         "--json",
                      "--listen", listen_,   "-j",    std::to_string(judges)};
        if (judges == 0) command.insert(command.end(), {"--nats", nats.url()});
        server.emplace(command, home_of("server"));
        await("the server", [&] { return server->output_so_far().ends_with('\n'); });
        const std::string said = text_member(parse_json(server->output_so_far()), "url");
        if (said.empty()) throw Fault(server->errors_so_far());
        if (!url.empty()) return;
        fingerprint = text_member(parse_json(server->output_so_far()), "fingerprint");
        url = said.substr(0, said.size() - 1);
        listen_ = split(url, '/').back();
    }
    void start_worker(const std::string& name, const std::function<void()>& in_child = {}) {
        workers[name].emplace(Words{binary_, "worker", files / "cup/worker.yaml", "-j", "1", "--name", name},
                              home_of(name), in_child);
    }
    void await_ready(std::size_t count) const {
        await("the workers", [&] {
            const auto all = get("/site/jury/workers").at("workers");
            return std::cmp_equal(
                std::ranges::count_if(all, [](const auto& one) { return one.at("stage") == "ready"; }), count);
        });
    }

    http::Client as(const std::string& name) const { return http::Client({url, name, "pw", {}, true, fingerprint}); }
    xorjudge::Json get(const std::string& path) const { return xorjudge::Json::parse(as("jury").get(path).body); }
    std::size_t pending() const { return get("/site/jury/queue").at("count"); }
    // Throws http::Unreachable where it is worth sending again, with the same `key`.
    std::string send(std::size_t team, const std::string& problem, const std::string& code,
                     const std::string& key = {}) const {
        const http::Answer answer =
            as(fmt::format("t{}", team))
                .post_form("/api/contests/cup/submissions",
                           {{"problem", {}, problem}, {"language", {}, language_}, {"code[]", "a." + language_, code}},
                           key.empty() ? Words{} : Words{"Idempotency-Key: " + key});
        if (answer.status == 503) throw http::Unreachable("the server is still preparing");
        if (answer.status != 201) throw Fault("a submission was refused: " + answer.body);
        return parse_json(answer.body).at("id");
    }

    Workspace files;
    NatsServer nats;
    std::optional<Started> server;
    std::map<std::string, std::optional<Started>> workers;
    std::string url;
    std::string fingerprint;  // empty on the loopback device

private:
    Words home_of(const std::string& name) const {
        return {"XDG_CACHE_HOME=" + (files / name).string(), "XDG_CONFIG_HOME=" + (files / "config").string()};
    }

    fs::path binary_;
    std::string listen_;
    std::string language_;
};

}  // namespace xorjudge::testing
