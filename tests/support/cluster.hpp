// A contest's server, a real nats-server and workers with caches of their own, for tests and benchmarks.
#pragma once

#include <fmt/core.h>

#include <thread>

#include "contest/cluster/worker/server_client.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

inline void wait_until(const std::string& what, const std::function<bool()>& condition,
                       Duration timeout = std::chrono::minutes(2)) {
    for (const auto began = Clock::now(); !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        if (elapsed_since(began) > timeout) throw InternalError("timed out while waiting for " + what);
    }
}

// For the server's environment: a dead worker is then noticed after 2.1 s, and its job is delivered again after 3 s.
constexpr const char* short_timeouts = "XORJUDGE_HEARTBEAT_MS=300";

// A real nats-server on a free port.
class NatsServer {
public:
    explicit NatsServer(std::string host = "127.0.0.1",
                        Strings options = {"-js", "--user", "judge", "--pass", "SESAME"})
        : host_(std::move(host)), options_(std::move(options)) {
        start();
    }

    // Starts on the same port as before, killing the process if it is running.
    void start() {
        Strings command{"/usr/sbin/nats-server", "-a", host_, "-p", port_, "-sd", folder_.path()};
        if (!fs::exists(command.front())) command.front() = "nats-server";
        command.insert(command.end(), options_.begin(), options_.end());
        process_.emplace(command);
        wait_until("nats-server",
                   [&] { return process_->errors_so_far().find("Server is ready") != std::string::npos; });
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
    Strings options_;
    std::string port_ = "-1";
    TemporaryFolder folder_;
    std::optional<Subprocess> process_;
};

// Speaks the workers' protocol a step at a time, and judges nothing.
class FakeWorker {
public:
    FakeWorker(const fs::path& file, const std::string& name)
        : config(contest::read_worker_config(file)), client(config), nats(config.nats) {
        heartbeat = {client.worker_id(), {name, "namespaces", "x86_64", 500, 1}, contest::WorkerStage::preparing};
        send_heartbeat();
        for (const std::string& id : reply.languages) heartbeat.machine.languages[id] = {"1.0", "same"};
        for (const auto& [id, manifest] : reply.problems) heartbeat.problems.insert(manifest);
        heartbeat.stage = contest::WorkerStage::ready;
        send_heartbeat();
    }

    void send_heartbeat() {
        reply = client.heartbeat(heartbeat);
        heartbeat_at_ = Clock::now();
    }
    // Returns a job only if the server granted the claim.
    std::optional<contest::JobMessage> try_claim_job() {
        if (elapsed_since(heartbeat_at_) > reply.timeouts.heartbeat_interval() / 2) send_heartbeat();
        const auto delivery = nats.pull(reply.stream, reply.consumer, reply.timeouts.heartbeat_interval() / 5);
        if (!delivery) return std::nullopt;
        auto message = nlohmann::json::parse(delivery->text).get<contest::JobMessage>();
        ack_subject = delivery->ack_subject;
        const contest::ClaimResult claim = client.claim(message);
        if (claim == contest::ClaimResult::obsolete) nats.ack(ack_subject);
        if (claim == contest::ClaimResult::later) nats.redeliver_after(ack_subject, {});
        return claim == contest::ClaimResult::granted ? std::optional(std::move(message)) : std::nullopt;
    }
    contest::JobMessage next_job() {
        std::optional<contest::JobMessage> message;
        wait_until("a job", [&] { return (message = try_claim_job()).has_value(); });
        return *message;
    }
    void report(const contest::JobMessage& message, Verdict verdict,
                const xorjudge::Json& cases = xorjudge::Json::array()) {
        client.report_result(message, {.result = {.verdict = verdict}, .cases = cases});
        nats.ack(ack_subject);
    }

    contest::WorkerConfig config;
    contest::ServerClient client;
    nats::Connection nats;
    contest::Heartbeat heartbeat;
    contest::HeartbeatReply reply;
    std::string ack_subject;

private:
    Clock::time_point heartbeat_at_;
};

// The contest "cup", already running, with the problems p0 and p1: print the XOR of two numbers. The teams are t0, t1
// and so on, and every password is "pw".
class Cluster {
public:
    Cluster(fs::path binary, std::size_t teams, int cases, const std::string& language,
            const std::string& host = "127.0.0.1")
        : nats(host), binary_(std::move(binary)), listen_(host + ":0"), language_(language) {
        FileTexts data;
        for (int i = 0; i < cases; ++i)
            data.insert({{fmt::format("data/secret/{:02}.in", i), fmt::format("{} 9\n", i)},
                         {fmt::format("data/secret/{:02}.ans", i), fmt::format("{}\n", i ^ 9)}});
        for (const char* id : {"cup/problems/p0", "cup/problems/p1"})
            files.write_package("limits: {time_limit: 0.5, memory: 256}\n", data, id);
        std::string accounts = "- {username: jury, password: pw, type: admin}\n";
        for (std::size_t i = 0; i < teams; ++i)
            accounts += fmt::format("- {{username: t{}, password: pw, type: team}}\n", i);
        files.write("cup/accounts.yaml", accounts);
        files.write("cup/problems.yaml", "- id: p0\n- id: p1\n");
        files.write(
            "cup/contest.yaml",
            fmt::format("id: cup\nduration: 5h\nlanguages: [{}]\nsubmissions_per_minute: 1000\nstart_time: {}\n",
                        language, contest::format_clics_time(contest::wall_clock() - std::chrono::hours(1), "")));
    }

    // Starts on the same port as before, killing the process if it is running. With no judges, it uses NATS.
    void serve(unsigned judges = 0) {
        Strings command{binary_,    "contest", "serve", files / "cup",         "--json",
                        "--listen", listen_,   "-j",    std::to_string(judges)};
        if (judges == 0) command.insert(command.end(), {"--nats", nats.url()});
        Strings environment = environment_for("server");
        if (has_short_timeouts) environment.emplace_back(short_timeouts);
        server.emplace(command, environment);
        wait_until("the server", [&] { return server->output_so_far().ends_with('\n'); });
        const std::string address = text_member(parse_json(server->output_so_far()), "url");
        if (address.empty()) throw InternalError(server->errors_so_far());
        if (!url.empty()) return;
        fingerprint = text_member(parse_json(server->output_so_far()), "fingerprint");
        url = address.substr(0, address.size() - 1);
        listen_ = split(url, '/').back();
    }
    void start_worker(const std::string& name, const std::function<void()>& in_child = {}) {
        workers[name].emplace(Strings{binary_, "worker", files / "cup/worker.yaml", "-j", "1", "--name", name},
                              environment_for(name), in_child);
    }
    void wait_for_workers(std::size_t count) const {
        wait_until("the workers", [&] {
            const auto all = get("/site/jury/workers").at("workers");
            return std::cmp_equal(
                std::ranges::count_if(all, [](const auto& worker) { return worker.at("stage") == "ready"; }), count);
        });
    }

    http::Client as(const std::string& name) const { return http::Client({url, name, "pw", {}, true, fingerprint}); }
    xorjudge::Json get(const std::string& path) const { return xorjudge::Json::parse(as("jury").get(path).body); }
    std::size_t pending() const { return get("/site/jury/queue").at("count"); }
    // Throws http::Unreachable where it is worth sending again, with the same `key`.
    std::string send(std::size_t team, const std::string& problem, const std::string& code,
                     const std::string& key = {}) const {
        const http::ClientResponse response =
            as(fmt::format("t{}", team))
                .post_form("/api/contests/cup/submissions",
                           {{"problem", {}, problem}, {"language", {}, language_}, {"code[]", "a." + language_, code}},
                           key.empty() ? Strings{} : Strings{"Idempotency-Key: " + key});
        if (response.status == 503) throw http::Unreachable("the server is still preparing");
        if (response.status != 201) throw InternalError("a submission was refused: " + response.body);
        return parse_json(response.body).at("id");
    }

    bool has_short_timeouts = false;
    TestFolder files;
    NatsServer nats;
    std::optional<Subprocess> server;
    std::map<std::string, std::optional<Subprocess>> workers;
    std::string url;
    std::string fingerprint;  // empty on the loopback device

private:
    Strings environment_for(const std::string& name) const {
        return {"XDG_CACHE_HOME=" + (files / name).string(), "XDG_CONFIG_HOME=" + (files / "config").string()};
    }

    fs::path binary_;
    std::string listen_;
    std::string language_;
};

}  // namespace xorjudge::testing
