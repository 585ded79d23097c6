// The load on the server of a contest with 5,000 teams and 100,000 stored submissions.
#pragma once

#include <future>

#include "base/hash.hpp"
#include "tests/benchmarks/benchmark_contest.hpp"
#include "tests/benchmarks/simulated_pages.hpp"
#include "tests/benchmarks/stored_submissions.hpp"

namespace xorjudge::testing {

constexpr std::size_t load_teams = 5000;
constexpr std::size_t load_problems = 13;
constexpr std::size_t load_submissions = 100'000;

// What goes on during the whole of the measurement. Four teams submit without a pause, so both cores are judging. The
// jury has its overview and its list of submissions open, and a program follows the public event feed.
class BackgroundLoad {
public:
    explicit BackgroundLoad(const BenchmarkContest& cup) : cup_(cup) {
        const std::vector<std::pair<std::string, std::string>> programs{
            {spinning(0.7), "AC"}, {spinning(1.3), "TLE"}, {program_with("b++;"), "WA"}, {program_with(""), "AC"}};
        for (std::size_t i = 0; i < programs.size(); ++i)
            threads_.emplace_back(std::bind_front(&BackgroundLoad::keep_submitting, this), i, programs[i].first,
                                  programs[i].second);
        threads_.emplace_back(std::bind_front(&BackgroundLoad::watch_as_jury, this));
        threads_.emplace_back([this](const std::stop_token& stop) {
            http::Client client({.url = cup_.url, .fingerprint = cup_.fingerprint, .stall_timeout = 60s});
            try {
                client.get("/api/contests/cup/event-feed", [&](std::string_view) { return !stop.stop_requested(); });
            } catch (const http::Unreachable&) {
                if (!stop.stop_requested()) throw;
            }
        });
    }

    std::atomic<std::size_t> judged = 0;
    std::atomic<std::size_t> wrong = 0;

private:
    void keep_submitting(const std::stop_token& stop, std::size_t first_team, const std::string& code,
                         const std::string& expected) {
        for (std::size_t team = first_team; !stop.stop_requested(); team += 4, ++judged) {
            http::Client client = cup_.as(team);
            const std::string id = BenchmarkContest::send(client, code + "//" + std::to_string(team));
            while (BenchmarkContest::verdict_of(client, id).empty()) std::this_thread::sleep_for(100ms);
            if (BenchmarkContest::verdict_of(client, id) != expected) ++wrong;
        }
    }

    // As on a page, the pause after a request is four times its length.
    void watch_as_jury(const std::stop_token& stop) {
        http::Client client = cup_.as("jury");
        while (!stop.stop_requested()) {
            const auto began = Clock::now();
            for (const char* path : {"/site/state", "/site/jury/queue", "/site/jury/time-limits", "/site/submissions"})
                client.get(path);
            std::this_thread::sleep_for(std::max<Duration>(150ms, 4 * elapsed_since(began)));
        }
    }

    const BenchmarkContest& cup_;
    std::vector<std::jthread> threads_;
};

// Calls `action` with 0, 1 and so on, at an even rate. Several threads do that, so that one slow call delays no other.
inline void repeat_during(Duration period, std::size_t count, const std::function<void(std::size_t)>& action) {
    constexpr std::size_t thread_count = 10;
    const auto began = Clock::now();
    const auto repeat_from = [&](std::size_t first) {
        for (std::size_t i = first; i < count; i += thread_count) {
            std::this_thread::sleep_until(began + period * i / count);
            action(i);
        }
    };
    std::vector<std::future<void>> threads(thread_count);
    for (std::size_t i = 0; i < thread_count; ++i) threads[i] = std::async(std::launch::async, repeat_from, i);
    for (std::future<void>& thread : threads) thread.get();
}

inline bool measure_load(bool uses_tls) {
    BenchmarkContest cup(load_teams, load_problems);
    if (uses_tls) cup.use_tls();
    cup.serve();
    cup.server.reset();
    store_submissions(cup, load_submissions);
    const auto stopped_at = Clock::now();
    cup.serve();
    const Duration restart = elapsed_since(stopped_at);
    cup.as("jury").get("/api/contests/cup/state");
    fmt::print("{}: restarted in {} (target: 5 s), and the API answered after {}\n", uses_tls ? "HTTPS" : "HTTP",
               describe(restart), describe(elapsed_since(stopped_at)));
    cup.jury_action("pause", R"({"problem": "p1", "on": true})");

    SimulatedPages pages(cup.port(), uses_tls, load_teams);
    bool is_met = restart < 5s;
    // Reports the pages' requests while `work` runs on another thread.
    const auto measure = [&](const char* name, const std::function<void()>& work) {
        const auto began = Clock::now();
        const std::size_t bytes_before = pages.bytes_received();
        std::future<void> done = std::async(std::launch::async, work);
        const std::vector<Duration> waits =
            pages.run_while([&] { return done.wait_for(0s) != std::future_status::ready; });
        done.get();
        const double seconds = to_seconds(elapsed_since(began));
        const Duration p99 = waits.at(waits.size() * 99 / 100);
        fmt::print(
            "  {}: {:.0f} requests and {:.1f} MB a second for {:.0f} s; median {}, p99 {} (target: 100 ms), worst {}\n",
            name, static_cast<double>(waits.size()) / seconds,
            static_cast<double>(pages.bytes_received() - bytes_before) / 1e6 / seconds, seconds,
            describe(waits[waits.size() / 2]), describe(p99), describe(waits.back()));
        std::fflush(stdout);
        is_met = is_met && p99 < 100ms;
    };
    pages.sign_in(30s);
    measure("all teams sign in and open a page", [] { std::this_thread::sleep_for(32s); });
    std::optional<BackgroundLoad> background(cup);
    measure("judging", [] { std::this_thread::sleep_for(15s); });
    measure("judging, and 200 more sign-ins a second", [&] {
        repeat_during(10s, 2000, [&](std::size_t team) {
            thread_local http::Client client = cup.as("");
            if (client.send("POST", "/site/sign-in", fmt::format(R"({{"username":"t{}","password":"pw"}})", team))
                    .status != 200)
                throw InternalError("a sign-in was refused");
        });
    });
    measure("judging, and 50 more submissions a second", [&] {
        repeat_during(10s, 500, [&](std::size_t i) {
            http::Client client = cup.as(load_teams - 1 - i);
            BenchmarkContest::send(client, program_with(""), "p1");
        });
    });
    measure("judging, an export and a backup", [&] {
        for (const Strings& command : {Strings{"export"}, Strings{"backup", cup.files / "copy.sqlite"}}) {
            Strings words{"setsid", JUDGE_BINARY, "contest", command.front(), cup.files / "cup"};
            words.insert(words.end(), command.begin() + 1, command.end());
            if (const ProcessResult result = Subprocess(words).wait(); result.code != 0)
                throw InternalError(result.err);
        }
    });
    Clock::time_point frozen_at;
    measure("judging, and a freeze, of which every page is told", [&] {
        frozen_at = Clock::now();
        cup.jury_action("freeze");
        std::this_thread::sleep_for(15s);
    });
    const std::size_t notified = pages.count_notified(2);
    const std::size_t judged = background->judged;
    const std::size_t wrong = background->wrong;
    background.reset();
    const std::string status = read_file(fmt::format("/proc/{}/status", cup.server->pid()));
    const Bytes peak = kib(std::stoull(status.substr(status.find("VmHWM:") + 6)));
    fmt::print(
        "  peak memory {} (target: 500 MiB); {} pages were told of the freeze within {}; {} of {} verdicts were not as "
        "expected\n",
        describe(peak), notified, describe(std::chrono::duration_cast<Duration>(pages.last_notice_at() - frozen_at)),
        wrong, judged);
    return is_met && peak < mib(500) && notified == load_teams && wrong == 0;
}

}  // namespace xorjudge::testing
