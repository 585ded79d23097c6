// contest_benchmark [load|latency|fairness [CORES]]: a large contest's server under load, the wait for a verdict on an
// idle one, and that wait while other teams send slow programs. Exits with 1 if a target is missed.
#include <fmt/core.h>
#include <sys/epoll.h>
#include <sys/resource.h>

#include <unistd.h>
#include <algorithm>
#include <random>
#include <span>
#include <thread>

#include "base/hash.hpp"
#include "contest/storage/event_store.hpp"
#include "http/client.hpp"
#include "tests/support/command.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/slow_programs.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* correct_program =
    "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; BODY std::cout << (a ^ b); }\n";

std::string program_with(const std::string& body) {
    return replace_all(correct_program, "BODY", body);
}

std::string spinning(double seconds) {
    return program_with(fmt::format("if (a == 0) while (std::clock() < {} * CLOCKS_PER_SEC) {{}}", seconds));
}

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
        std::string accounts;
        for (std::size_t i = 0; i < teams; ++i)
            accounts += fmt::format(
                "- {{username: t{0}, password: pw, type: team, name: Team number {0}, organization: University {1}}}\n",
                i, i / 3);
        files.write("cup/problems.yaml", listed);
        files.write("cup/accounts.yaml", accounts);
        files.write("cup/contest.yaml", fmt::format("id: cup\nduration: 5h\nlanguages: [cpp]\nstart_time: {}\n",
                                                    contest::format_clics_time(start, "")));
    }

    void serve(const std::string& cores = "2") {
        server.emplace(
            Strings{JUDGE_BINARY, "contest", "serve", files / "cup", "--listen", "0", "--json", "-j", cores});
        while (!server->output_so_far().ends_with('\n')) std::this_thread::sleep_for(10ms);
        url = parse_json(server->output_so_far()).at("url");
        url.pop_back();
    }

    http::Client as(std::size_t team) const { return http::Client({url, fmt::format("t{}", team), "pw"}); }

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

    Descriptor connect() const { return connect_to_loopback(std::stoi(split(url, ':').back())); }

    TestFolder files;
    contest::Time start = contest::wall_clock() - 4h;
    std::optional<Subprocess> server;
    std::string url;
};

void store_submissions(const BenchmarkContest& cup, std::size_t count) {
    contest::EventStore store(cup.files / "cup");
    std::mt19937 random(1);
    Json cases;
    for (int i = 0; i < 20; ++i)
        cases.push_back(
            {{"name", fmt::format("secret/{}", i)}, {"verdict", "AC"}, {"cpu_ms", 1}, {"memory_kib", 4000}});
    for (std::size_t id = 1; id <= count; ++id) {
        const contest::Time time = cup.start + contest::Millis(700 * id);
        const contest::SubmissionReceived received{.team = fmt::format("t{}", random() % 1000),
                                                   .problem = fmt::format("p{}", random() % 13),
                                                   .language = "cpp"};
        store.append_submission({received, time}, id,
                                {{"a.cpp", Content::from_string(correct_program + std::string(2000, ' '))}});
        const contest::JudgingResult result{
            .round = 1, .verdict = random() % 3 == 0 ? Verdict::AC : Verdict::WA, .started = time};
        store.append_result({contest::SubmissionJudged{id, result}, time}, {{"message", ""}, {"cases", cases}});
    }
}

// Requests fall due at an even rate, and each is timed from then, so that a stall counts against all that it held up.
std::vector<Duration> request_scoreboards(const BenchmarkContest& cup, const std::string& path, std::size_t count,
                                          Duration gap) {
    struct Viewer {
        Descriptor socket;
        Clock::time_point due;
        std::size_t left = 0;
    };
    const std::string request = "GET " + path + " HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n";
    const Descriptor poller(::epoll_create1(EPOLL_CLOEXEC));
    std::vector<Viewer> viewers(200);
    std::vector<Viewer*> idle;
    for (Viewer& viewer : viewers) {
        viewer.socket = cup.connect();
        epoll_event event{EPOLLIN, {.ptr = idle.emplace_back(&viewer)}};
        ::epoll_ctl(poller.get(), EPOLL_CTL_ADD, viewer.socket.get(), &event);
    }
    std::vector<Duration> waits;
    std::string buffer(1 << 20, '\0');
    auto due = Clock::now();
    for (std::size_t sent = 0; waits.size() < count;) {
        for (; sent < count && due <= Clock::now() && !idle.empty(); ++sent, due += gap, idle.pop_back()) {
            idle.back()->due = due;
            write_all(idle.back()->socket.get(), request);
        }
        std::array<epoll_event, 64> events{};
        const int ready = ::epoll_wait(poller.get(), events.data(), events.size(), 1);
        for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(ready, 0)))) {
            Viewer& viewer = *static_cast<Viewer*>(event.data.ptr);
            const std::string_view got(
                buffer.data(), static_cast<std::size_t>(
                                   check_syscall(::read(viewer.socket.get(), buffer.data(), buffer.size()), "read")));
            if (viewer.left == 0) {
                if (!got.starts_with("HTTP/1.1 200"))
                    throw InternalError("the scoreboard was refused: " + std::string(got.substr(0, 200)));
                viewer.left = got.find("\r\n\r\n") + 4 +
                              std::stoul(std::string(got.substr(got.find("Content-Length: ") + 16, 12)));
            }
            viewer.left -= got.size();
            if (viewer.left > 0) continue;
            waits.push_back(elapsed_since(viewer.due));
            idle.insert(idle.begin(), &viewer);
        }
    }
    std::ranges::sort(waits);
    return waits;
}

bool measure_load() {
    BenchmarkContest cup(1000, 13);
    cup.serve();
    cup.server.reset();
    store_submissions(cup, 20'000);
    const auto began = Clock::now();
    cup.serve();
    fmt::print("restarted on 20,000 submissions in {}\n", describe(elapsed_since(began)));
    std::vector<Descriptor> streams;
    for (int i = 0; i < 2000; ++i)
        write_all(streams.emplace_back(cup.connect()).get(), "GET /site/live HTTP/1.1\r\nHost: x\r\n\r\n");

    const std::vector<std::pair<std::string, std::string>> expected{
        {spinning(0.7), "AC"}, {spinning(1.3), "TLE"}, {program_with("b++;"), "WA"}, {program_with(""), "AC"}};
    std::atomic<std::size_t> judged = 0;
    std::atomic<std::size_t> wrong = 0;
    std::vector<std::jthread> teams;
    teams.reserve(expected.size());
    for (std::size_t i = 0; i < expected.size(); ++i) {
        teams.emplace_back([&, i](const std::stop_token& stop) {
            for (std::size_t team = i; !stop.stop_requested(); team += expected.size(), ++judged) {
                http::Client client = cup.as(team);
                const std::string id = BenchmarkContest::send(client, expected[i].first + "//" + std::to_string(team));
                while (BenchmarkContest::verdict_of(client, id).empty()) std::this_thread::sleep_for(100ms);
                wrong += BenchmarkContest::verdict_of(client, id) == expected[i].second ? 0 : 1;
            }
        });
    }
    bool is_met = true;
    for (const char* path : {"/site/board", "/api/contests/cup/scoreboard"}) {
        const auto waits = request_scoreboards(cup, path, 40'000, 500us);
        const Duration p99 = waits[waits.size() * 99 / 100];
        fmt::print("{} at 2,000 a second: median {}, p99 {} (target: 100 ms), worst {}\n", path,
                   describe(waits[waits.size() / 2]), describe(p99), describe(waits.back()));
        is_met = is_met && p99 < 100ms;
    }
    teams.clear();
    std::size_t min_messages = SIZE_MAX;
    for (const Descriptor& stream : streams) {
        std::string got(1 << 16, '\0');
        ::recv(stream.get(), got.data(), got.size(), MSG_DONTWAIT);
        min_messages = std::min<std::size_t>(min_messages, static_cast<std::size_t>(std::ranges::count(got, '{')));
    }
    const std::string status = read_file(fmt::format("/proc/{}/status", cup.server->pid()));
    const Bytes peak = kib(std::stoull(status.substr(status.find("VmHWM:") + 6)));
    fmt::print(
        "peak memory {} (target: 300 MiB); each of 2,000 streams had at least {} messages; {} of {} verdicts were not "
        "as expected\n",
        describe(peak), min_messages, wrong.load(), judged.load());
    return is_met && peak < mib(300) && min_messages > 5 && wrong == 0;
}

// As a page has it: from sending, through the stream's notification, to the response that holds the verdict.
bool measure_latency() {
    BenchmarkContest cup(1, 1);
    cup.serve();
    http::Client client = cup.as(0);
    const Descriptor stream = cup.connect();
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
    cup.files.write("cup/accounts.yaml",
                    read_file(cup.files / "cup/accounts.yaml") + "- {username: jury, password: pw, type: admin}\n");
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
            if (http::Client({cup.url, "jury", "pw"}).send("POST", "/site/jury/reload", "{}").status >= 300)
                throw InternalError("the reload was refused");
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
    if (!xorjudge::is_one_of(only, {"", "latency", "fairness", "load"}))
        throw xorjudge::UsageError("name one of load, latency and fairness, or none for all");
    const auto skips = [&](const char* name) { return !only.empty() && only != name; };
    const bool is_quick = skips("latency") || xorjudge::testing::measure_latency();
    const bool is_fair = skips("fairness") || xorjudge::testing::measure_fairness(cores);
    const bool holds = skips("load") || xorjudge::testing::measure_load();
    return is_quick && is_fair && holds ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
