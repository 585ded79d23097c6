// contest_benchmark [load|load-tls|course|latency|fairness [CORES]]: a large contest's server under load, a large
// course, the wait for a verdict on an idle one, and that wait while other teams send slow programs. Exits with 1 if a
// target is missed.
#include <sys/resource.h>
#include <unistd.h>

#include "base/hash.hpp"
#include "tests/benchmarks/contest_load.hpp"
#include "tests/benchmarks/course_comparison.hpp"
#include "tests/support/slow_programs.hpp"

namespace xorjudge::testing {
namespace {

// As a page has it: from sending, through the stream's notification, to the response that holds the verdict.
bool measure_latency() {
    BenchmarkContest cup(1, 1);
    cup.serve();
    http::Client client = cup.as(0);
    const Descriptor stream = connect_to_loopback(cup.port());
    write_all(stream.get(),
              "GET /site/live HTTP/1.1\r\nHost: x\r\nAuthorization: Basic " + to_base64("t0:pw") + "\r\n\r\n");
    std::vector<std::tuple<double, Duration, Duration>> rounds;
    for (int round = 0; round < 12; ++round) {
        const auto edit = [&](const char* where) {
            return program_with("") + fmt::format("// {} {} {}", where, round, contest::to_stored(cup.start));
        };
        const ProcessResult local = Subprocess({JUDGE_BINARY, "run", cup.files / "cup/problems/p0",
                                                cup.files.write("a.cpp", edit("local")), "--no-progress", "-j", "2"})
                                        .wait();
        const auto began = Clock::now();
        const std::string id = BenchmarkContest::send(client, edit("served"));
        for (std::array<char, 4096> news{}; BenchmarkContest::verdict_of(client, id).empty();)
            check_syscall(::read(stream.get(), news.data(), news.size()), "read the stream");
        const Duration served = elapsed_since(began);
        if (local.code != 0 || BenchmarkContest::verdict_of(client, id) != "AC")
            throw InternalError("a correct program was not accepted");
        if (round > 0) rounds.emplace_back(to_seconds(served) / to_seconds(local.wall), served, local.wall);
    }
    std::ranges::sort(rounds);
    const auto [ratio, served, local] = rounds[rounds.size() / 2];
    fmt::print("submit to verdict over a local run: {:.2f}x (target: 1.3x), from {} and {}\n", ratio, describe(served),
               describe(local));
    return ratio <= 1.3;
}

// Two teams each send slow compilations, infinite loops and runs near the limit, and send again as soon as they have a
// verdict. Halfway the jury reloads a problem whose checker takes long to compile.
bool measure_fairness(const std::string& cores) {
    constexpr std::size_t rounds = 20;
    const std::vector<std::array<std::string, 3>> slow{{"p0", endless_compilation() + program_with(""), "CE"},
                                                       {"p1", program_with("for (volatile int i = 0;;) i = 1;"), "TLE"},
                                                       {"p2", spinning(1.9), "AC"}};
    const std::size_t slow_teams = 2 * slow.size();
    BenchmarkContest cup(slow_teams + rounds, 4);
    cup.files.write("cup/problems.yaml", "- id: p0\n- {id: p1, time_limit: 10}\n- {id: p2, time_limit: 2}\n- id: p3\n");
    cup.serve(cores);
    const auto wait_for_trivial = [&](std::size_t team, const std::string& mark) {
        http::Client client = cup.as(team);
        const auto began = Clock::now();
        const std::string id = BenchmarkContest::send(client, program_with("") + "// " + mark);
        while (BenchmarkContest::verdict_of(client, id).empty()) std::this_thread::sleep_for(20ms);
        if (BenchmarkContest::verdict_of(client, id) != "AC") throw InternalError("a correct program was not accepted");
        return elapsed_since(began);
    };
    wait_for_trivial(0, "while the header is precompiled");
    const Duration idle = wait_for_trivial(0, "on an idle server");

    std::atomic<std::size_t> judged = 0;
    std::atomic<std::size_t> wrong = 0;
    const auto keep_sending = [&](const std::stop_token& stop, std::size_t team) {
        const auto& [problem, code, expected] = slow[team % slow.size()];
        http::Client client = cup.as(team);
        for (int round = 0; !stop.stop_requested(); ++round) {
            const std::string id =
                BenchmarkContest::send(client, fmt::format("{}// {} {}", code, team, round), problem);
            std::string verdict;
            while (!stop.stop_requested() && (verdict = BenchmarkContest::verdict_of(client, id)).empty())
                std::this_thread::sleep_for(200ms);
            if (verdict.empty()) return;
            ++judged;
            if (verdict != expected) ++wrong;
        }
    };
    std::vector<std::jthread> teams(slow_teams);
    for (std::size_t team = 0; team < slow_teams; ++team) {
        teams[team] = std::jthread(keep_sending, team);
        std::this_thread::sleep_for(500ms);
    }
    std::vector<Duration> waits;
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto began = Clock::now();
        if (round == rounds / 2) {
            cup.files.write("cup/problems/p3/output_validator/check.c", endless_compilation());
            cup.jury_action("reload");
        }
        waits.push_back(wait_for_trivial(slow_teams + round, std::to_string(round)));
        std::this_thread::sleep_until(began + 3s);
    }
    teams.clear();
    std::ranges::sort(waits);
    fmt::print(
        "a trivial C++ submission on -j {} beside {} slow teams: median {}, worst {} (target: 3 s), and {} on an idle "
        "server; "
        "{} of their {} verdicts were not as expected\n",
        cores, slow_teams, describe(waits[rounds / 2]), describe(waits.back()), describe(idle), wrong.load(),
        judged.load());
    return waits.back() <= 3s && wrong == 0 && judged > 0;
}

}  // namespace
}  // namespace xorjudge::testing

int main(int count, char** arguments) try {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
    const std::string only = count > 1 ? arguments[1] : "";
    const std::string cores = count > 2 ? arguments[2] : "2";
    if (!xorjudge::is_one_of(only, {"", "latency", "fairness", "load", "load-tls", "course"}))
        throw xorjudge::UsageError("name one of load, load-tls, course, latency and fairness, or none for all");
    const auto skips = [&](const char* name) { return !only.empty() && only != name; };
    const bool is_quick = skips("latency") || xorjudge::testing::measure_latency();
    const bool is_fair = skips("fairness") || xorjudge::testing::measure_fairness(cores);
    const bool holds = skips("load") || xorjudge::testing::measure_load(false);
    const bool holds_with_tls = skips("load-tls") || xorjudge::testing::measure_load(true);
    const bool is_course_quick = skips("course") || xorjudge::testing::compare_course_with_contest();
    return is_course_quick && is_quick && is_fair && holds && holds_with_tls ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
