// workers_benchmark [overhead|scaling|takeover|ceiling|drill [SEED]]: judging through NATS. Exits with 1 if a target is
// missed. The drill cuts a worker off only when it is run by root.

#include "tests/support/chaos.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;

std::string correct_program(const std::string& header, std::size_t number, const std::string& body = {}) {
    return fmt::format(
        "#include <{}>\n// {}\nint main() {{ long a, b; scanf(\"%ld %ld\", &a, &b); {} printf(\"%ld\\n\", a ^ b); }}\n",
        header, number, body);
}

Json accepted(const Cluster& cluster, const std::string& id) {
    Json shown;
    wait_until("a verdict", [&] { return !(shown = cluster.get("/site/submissions/" + id)).at("result").is_null(); });
    if (shown.at("result").at("verdict") != "AC")
        throw InternalError("a correct program was not accepted: " + dump_json(shown));
    return shown;
}

// By the server's clock, from taking the submission to storing its result.
Duration turnaround(const Cluster& cluster, std::size_t number) {
    const std::string id = cluster.send(0, "p0", correct_program("stdio.h", number));
    std::this_thread::sleep_for(150ms);
    const contest::Time sent{contest::Millis(accepted(cluster, id).at("time").get<std::int64_t>())};
    return contest::parse_time(
               text_member(cluster.get("/api/contests/cup/judgements?submission_id=" + id).at(0), "end_time")) -
           sent;
}

bool measure_overhead() {
    Cluster own(JUDGE_BINARY, 1, 3, "c");
    Cluster remote(JUDGE_BINARY, 1, 3, "c");
    own.serve(1);
    remote.serve();
    remote.start_worker("worker");
    remote.wait_for_workers(1);
    std::vector<Duration> direct(101);
    std::vector<Duration> through(direct.size());
    for (std::size_t round = 0; round < direct.size(); ++round) {
        direct[round] = turnaround(own, round);
        through[round] = turnaround(remote, round);
    }
    std::ranges::sort(direct);
    std::ranges::sort(through);
    fmt::print("going through NATS adds {} (target: 20 ms): medians of {} and {}\n", describe(through[50] - direct[50]),
               describe(through[50]), describe(direct[50]));
    return through[50] - direct[50] <= 20ms;
}

bool measure_scaling() {
    constexpr std::size_t count = 40;
    Cluster cluster(JUDGE_BINARY, count, 20, "cpp");
    cluster.serve();
    cpu_set_t usable;
    ::sched_getaffinity(0, sizeof usable, &usable);
    std::vector<double> rates;
    for (std::size_t core = 0; core < CPU_SETSIZE && rates.size() < 2; ++core) {
        if (!CPU_ISSET(core, &usable)) continue;
        cluster.start_worker(fmt::format("core{}", core), [core] {
            cpu_set_t one{};
            CPU_SET(core, &one);
            ::sched_setaffinity(0, sizeof one, &one);
        });
        cluster.wait_for_workers(rates.size() + 1);
        const auto began = Clock::now();
        Strings ids(count);
        for (std::size_t team = 0; team < count; ++team)
            ids[team] = cluster.send(team, "p0", correct_program("bits/stdc++.h", count * core + team));
        while (cluster.pending() > 0) std::this_thread::sleep_for(50ms);
        rates.push_back(count / to_seconds(elapsed_since(began)));
        for (const std::string& id : ids) accepted(cluster, id);
    }
    fmt::print("two one-core workers over one: {:.2f}x (target: 1.8x), from {:.2f} and {:.2f} submissions a second\n",
               rates.at(1) / rates[0], rates[1], rates[0]);
    return rates[1] / rates[0] >= 1.8;
}

bool measure_takeover() {
    Cluster cluster(JUDGE_BINARY, 1, 1, "c");
    cluster.serve();
    cluster.start_worker("doomed");
    cluster.wait_for_workers(1);
    cluster.start_worker("heir");
    cluster.wait_for_workers(2);
    const std::string id =
        cluster.send(0, "p0", correct_program("stdio.h", 0, "extern int usleep(unsigned); usleep(1500000);"));
    std::this_thread::sleep_for(1200ms);
    const Json overview = cluster.get("/site/jury/workers");
    for (const Json& one : overview.at("workers")) {
        if (!one.at("judging").empty()) cluster.workers.erase(one.at("name"));
    }
    const contest::Time killed = contest::wall_clock();
    accepted(cluster, id);
    const Duration wait =
        contest::parse_time(text_member(cluster.get("/api/contests/cup/judgements").at(0), "start_time")) - killed;
    fmt::print("a killed worker's job is taken by another after {} (target: 15 s)\n", describe(wait));
    return cluster.workers.size() == 1 && wait <= 15s;
}

bool measure_throughput() {
    constexpr std::size_t count = 20'000;
    constexpr std::size_t teams = 1000;
    Cluster cluster(JUDGE_BINARY, teams, 20, "c");
    cluster.serve();
    cluster.as("jury").send("POST", "/site/jury/pause", R"({"problem": "p0", "on": true})");
    for (std::size_t i = 0; i < count; ++i)
        cluster.send(i % teams, "p0", correct_program("stdio.h", i) + std::string(2000, ' '));
    Json cases;
    for (int i = 0; i < 20; ++i)
        cases.push_back(
            {{"name", fmt::format("secret/{}", i)}, {"verdict", "AC"}, {"cpu_ms", 1}, {"memory_kib", 4000}});
    std::atomic<std::size_t> judged = 0;
    std::vector<std::jthread> threads(100);
    for (std::jthread& thread : threads) {
        thread = std::jthread([&](const std::stop_token& stop) {
            FakeWorker worker(cluster.files / "cup/worker.yaml", "simulated");
            http::Client sources({.url = cluster.url, .bypass_proxy = true});
            sources.headers = {"Authorization: Bearer " + worker.config.token};
            while (!stop.stop_requested()) {
                const auto message = worker.try_claim_job();
                if (!message || compute_digest(sources.get("/work/blobs/" + message->source).body) != message->source)
                    continue;
                worker.report(*message, Verdict::AC, cases);
                ++judged;
            }
        });
    }
    cluster.wait_for_workers(threads.size());
    const auto began = Clock::now();
    cluster.as("jury").send("POST", "/site/jury/pause", R"({"problem": "p0", "on": false})");
    wait_until(
        "the simulated workers", [&] { return judged >= count; }, 10min);
    fmt::print("simulated: 100 workers that judge in no time are served {:.0f} submissions a second\n",
               count / to_seconds(elapsed_since(began)));
    for (std::jthread& thread : threads) thread.request_stop();
    return cluster.pending() == 0;
}

bool run_chaos(unsigned seed) {
    const auto began = Clock::now();
    const ChaosOutcome outcome = ChaosRun(JUDGE_BINARY, seed, PrivateNetwork::is_possible(), false).run(2000, 60);
    fmt::print("drill with seed {}: {} submissions acknowledged, in {}\n", seed, outcome.acknowledged,
               describe(elapsed_since(began)));
    fmt::print("  sent again: {} requests that got no answer, and {} submissions whose answer was taken as lost\n",
               outcome.unanswered, outcome.repeated);
    for (const auto& [whom, times] : outcome.kills) fmt::print("  killed {} {} times\n", whom, times);
    fmt::print("  judged elsewhere: the job of a worker that was {}\n",
               join(outcome.takeovers, ", and of one that was "));
    for (const std::string& violation : outcome.violations) fmt::print("  {}\n", violation);
    fmt::print("  {} lost, repeated or misjudged; the scoreboard {} that of an undisturbed run\n",
               outcome.violations.size(),
               outcome.scoreboard == outcome.reference_scoreboard ? "equals" : "DIFFERS from");
    return outcome.violations.empty() && outcome.scoreboard == outcome.reference_scoreboard;
}

}  // namespace
}  // namespace xorjudge::testing

int main(int count, char** arguments) try {
    using namespace xorjudge::testing;
    const std::string only = count > 1 ? arguments[1] : "";
    const auto seed = static_cast<unsigned>(count > 2 ? std::stoul(arguments[2]) : 1);
    const std::vector<std::pair<std::string, std::function<bool()>>> parts{{"overhead", measure_overhead},
                                                                           {"scaling", measure_scaling},
                                                                           {"takeover", measure_takeover},
                                                                           {"ceiling", measure_throughput},
                                                                           {"drill", [&] { return run_chaos(seed); }}};
    if (!only.empty() && std::ranges::count(parts, only, &decltype(parts)::value_type::first) == 0)
        throw xorjudge::UsageError("name one of overhead, scaling, takeover, ceiling and drill, or none for all");
    bool is_met = true;
    for (const auto& [name, measure] : parts) is_met = ((!only.empty() && only != name) || measure()) && is_met;
    return is_met ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
