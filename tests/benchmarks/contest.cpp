// contest_benchmark [load|latency|fairness [CORES]]: a large contest's server under load, the wait for a verdict on an
// idle one, and that wait while other teams send slow programs. Exits with 1 if a target is missed.
#include <arpa/inet.h>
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
#include "tests/support/command.hpp"
#include "tests/support/slow_programs.hpp"
#include "tests/support/workspace.hpp"
#include "http/client.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;

constexpr const char* right =
    "#include <bits/stdc++.h>\nint main() { long a, b; std::cin >> a >> b; BODY std::cout << (a ^ b); }\n";

std::string program_that(const std::string& body) {
    return replace_all(right, "BODY", body);
}

std::string spinning(double seconds) {
    return program_that(fmt::format("if (a == 0) while (std::clock() < {} * CLOCKS_PER_SEC) {{}}", seconds));
}

class Venue {
public:
    Venue(std::size_t teams, std::size_t problems) {
        Texts cases;
        for (int i = 0; i < 20; ++i)
            cases.insert({{fmt::format("data/secret/{:02}.in", i), fmt::format("{} 9\n", i)},
                          {fmt::format("data/secret/{:02}.ans", i), fmt::format("{}\n", i ^ 9)}});
        std::string listed;
        for (std::size_t i = 0; i < problems; ++i) {
            files.package("limits: {time_limit: 1, memory: 256}\n", cases, fmt::format("cup/problems/p{}", i));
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
                                                    contest::time_text(start, "")));
    }

    void serve(const std::string& cores = "2") {
        server.emplace(Words{JUDGE_BINARY, "contest", "serve", files / "cup", "--listen", "0", "--json", "-j", cores});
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

    Descriptor connect() const {
        Descriptor connection(checked(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
        const sockaddr_in address{.sin_family = AF_INET,
                                  .sin_port = htons(static_cast<std::uint16_t>(std::stoi(split(url, ':').back()))),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
        checked(::connect(connection.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "connect");
        return connection;
    }

    Workspace files;
    contest::Time start = contest::wall_clock() - 4h;
    std::optional<Started> server;
    std::string url;
};

void store_submissions(const Venue& venue, std::size_t count) {
    contest::Ledger ledger(venue.files / "cup");
    std::mt19937 random(1);
    Json cases;
    for (int i = 0; i < 20; ++i)
        cases.push_back(
            {{"name", fmt::format("secret/{}", i)}, {"verdict", "AC"}, {"cpu_ms", 1}, {"memory_kib", 4000}});
    for (std::size_t id = 1; id <= count; ++id) {
        const contest::Time time = venue.start + contest::Span(700 * id);
        ledger.append_submission({"submission",
                                  {{"team", fmt::format("t{}", random() % 1000)},
                                   {"problem", fmt::format("p{}", random() % 13)},
                                   {"language", "cpp"},
                                   {"entry_point", ""}},
                                  time},
                                 id, {{"a.cpp", Content::of(right + std::string(2000, ' '))}});
        Json result = stored(
            contest::Result{.round = 1, .verdict = random() % 3 == 0 ? Verdict::AC : Verdict::WA, .began = time});
        result["submission"] = id;
        ledger.append_result({"result", result, time}, {{"message", ""}, {"cases", cases}});
    }
}

// Requests fall due at an even rate, and each is timed from then, so that a stall counts against all that it held up.
std::vector<Duration> ask_for_boards(const Venue& venue, const std::string& path, std::size_t count, Duration gap) {
    struct Asker {
        Descriptor socket;
        Clock::time_point due;
        std::size_t left = 0;
    };
    const std::string request = "GET " + path + " HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\n\r\n";
    const Descriptor poller(::epoll_create1(EPOLL_CLOEXEC));
    std::vector<Asker> askers(200);
    std::vector<Asker*> idle;
    for (Asker& asker : askers) {
        asker.socket = venue.connect();
        epoll_event event{EPOLLIN, {.ptr = idle.emplace_back(&asker)}};
        ::epoll_ctl(poller.get(), EPOLL_CTL_ADD, asker.socket.get(), &event);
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
            Asker& asker = *static_cast<Asker*>(event.data.ptr);
            const std::string_view got(
                buffer.data(),
                static_cast<std::size_t>(checked(::read(asker.socket.get(), buffer.data(), buffer.size()), "read")));
            if (asker.left == 0) {
                if (!got.starts_with("HTTP/1.1 200"))
                    throw Fault("the board was refused: " + std::string(got.substr(0, 200)));
                asker.left = got.find("\r\n\r\n") + 4 +
                             std::stoul(std::string(got.substr(got.find("Content-Length: ") + 16, 12)));
            }
            asker.left -= got.size();
            if (asker.left > 0) continue;
            waits.push_back(since(asker.due));
            idle.insert(idle.begin(), &asker);
        }
    }
    std::ranges::sort(waits);
    return waits;
}

bool holds_under_load() {
    Venue venue(1000, 13);
    venue.serve();
    venue.server.reset();
    store_submissions(venue, 20'000);
    const auto began = Clock::now();
    venue.serve();
    fmt::print("restarted on 20,000 submissions in {}\n", describe(since(began)));
    std::vector<Descriptor> streams;
    for (int i = 0; i < 2000; ++i)
        write_all(streams.emplace_back(venue.connect()).get(), "GET /site/live HTTP/1.1\r\nHost: x\r\n\r\n");

    const std::vector<std::pair<std::string, std::string>> declared{
        {spinning(0.7), "AC"}, {spinning(1.3), "TLE"}, {program_that("b++;"), "WA"}, {program_that(""), "AC"}};
    std::atomic<std::size_t> judged = 0;
    std::atomic<std::size_t> wrong = 0;
    std::vector<std::jthread> teams;
    teams.reserve(declared.size());
    for (std::size_t i = 0; i < declared.size(); ++i) {
        teams.emplace_back([&, i](const std::stop_token& stop) {
            for (std::size_t team = i; !stop.stop_requested(); team += declared.size(), ++judged) {
                http::Client client = venue.as(team);
                const std::string id = Venue::send(client, declared[i].first + "//" + std::to_string(team));
                while (Venue::verdict_of(client, id).empty()) std::this_thread::sleep_for(100ms);
                wrong += Venue::verdict_of(client, id) == declared[i].second ? 0 : 1;
            }
        });
    }
    bool is_met = true;
    for (const char* path : {"/site/board", "/api/contests/cup/scoreboard"}) {
        const auto waits = ask_for_boards(venue, path, 40'000, 500us);
        const Duration p99 = waits[waits.size() * 99 / 100];
        fmt::print("{} at 2,000 a second: median {}, p99 {} (target: 100 ms), worst {}\n", path,
                   describe(waits[waits.size() / 2]), describe(p99), describe(waits.back()));
        is_met = is_met && p99 < 100ms;
    }
    teams.clear();
    std::size_t least_news = SIZE_MAX;
    for (const Descriptor& stream : streams) {
        std::string got(1 << 16, '\0');
        ::recv(stream.get(), got.data(), got.size(), MSG_DONTWAIT);
        least_news = std::min<std::size_t>(least_news, static_cast<std::size_t>(std::ranges::count(got, '{')));
    }
    const std::string status = read_file(fmt::format("/proc/{}/status", venue.server->pid()));
    const Bytes peak = kib(std::stoull(status.substr(status.find("VmHWM:") + 6)));
    fmt::print(
        "peak memory {} (target: 300 MiB); each of 2,000 streams had at least {} messages; {} of {} verdicts were not "
        "as declared\n",
        describe(peak), least_news, wrong.load(), judged.load());
    return is_met && peak < mib(300) && least_news > 5 && wrong == 0;
}

// As a page has it: from sending, through the stream's news, to the answer that holds the verdict.
bool answers_as_soon_as_a_local_run() {
    Venue venue(1, 1);
    venue.serve();
    http::Client client = venue.as(0);
    const Descriptor stream = venue.connect();
    write_all(stream.get(),
              "GET /site/live HTTP/1.1\r\nHost: x\r\nAuthorization: Basic " + base64_of("t0:pw") + "\r\n\r\n");
    std::vector<std::tuple<double, Duration, Duration>> rounds;
    for (int round = 0; round < 12; ++round) {
        const auto edit = [&](const char* where) {
            return program_that("") + fmt::format("// {} {} {}", where, round, contest::stored(venue.start));
        };
        const Finished local = Started({JUDGE_BINARY, "run", venue.files / "cup/problems/p0",
                                        venue.files.write("a.cpp", edit("local")), "--no-progress", "-j", "2"})
                                   .wait();
        const auto began = Clock::now();
        const std::string id = Venue::send(client, edit("served"));
        for (std::array<char, 4096> news{}; Venue::verdict_of(client, id).empty();)
            checked(::read(stream.get(), news.data(), news.size()), "hear news");
        const Duration served = since(began);
        if (local.code != 0 || Venue::verdict_of(client, id) != "AC") throw Fault("a right program was not accepted");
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
bool lets_no_team_hold_up_another(const std::string& cores) {
    constexpr std::size_t rounds = 20;
    const std::vector<std::array<std::string, 3>> slow{{"p0", endless_compilation() + program_that(""), "CE"},
                                                       {"p1", program_that("for (volatile int i = 0;;) i = 1;"), "TLE"},
                                                       {"p2", spinning(1.9), "AC"}};
    const std::size_t slow_teams = 2 * slow.size();
    Venue venue(slow_teams + rounds, 4);
    venue.files.write("cup/problems.yaml",
                      "- id: p0\n- {id: p1, time_limit: 10}\n- {id: p2, time_limit: 2}\n- id: p3\n");
    venue.files.write("cup/accounts.yaml",
                      read_file(venue.files / "cup/accounts.yaml") + "- {username: jury, password: pw, type: admin}\n");
    venue.serve(cores);
    const auto wait_for_trivial = [&](std::size_t team, const std::string& mark) {
        http::Client client = venue.as(team);
        const auto began = Clock::now();
        const std::string id = Venue::send(client, program_that("") + "// " + mark);
        while (Venue::verdict_of(client, id).empty()) std::this_thread::sleep_for(20ms);
        if (Venue::verdict_of(client, id) != "AC") throw Fault("a right program was not accepted");
        return since(began);
    };
    wait_for_trivial(0, "while the header is precompiled");
    const Duration idle = wait_for_trivial(0, "on an idle server");

    std::atomic<std::size_t> judged = 0;
    std::atomic<std::size_t> wrong = 0;
    const auto keep_sending = [&](const std::stop_token& stop, std::size_t team) {
        const auto& [problem, code, declared] = slow[team % slow.size()];
        http::Client client = venue.as(team);
        for (int round = 0; !stop.stop_requested(); ++round) {
            const std::string id = Venue::send(client, fmt::format("{}// {} {}", code, team, round), problem);
            std::string verdict;
            while (!stop.stop_requested() && (verdict = Venue::verdict_of(client, id)).empty())
                std::this_thread::sleep_for(200ms);
            if (verdict.empty()) return;
            ++judged;
            if (verdict != declared) ++wrong;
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
            venue.files.write("cup/problems/p3/output_validator/check.c", endless_compilation());
            if (http::Client({venue.url, "jury", "pw"}).send("POST", "/site/jury/reload", "{}").status >= 300)
                throw Fault("the reload was refused");
        }
        waits.push_back(wait_for_trivial(slow_teams + round, std::to_string(round)));
        std::this_thread::sleep_until(began + 3s);
    }
    teams.clear();
    std::ranges::sort(waits);
    fmt::print(
        "a trivial C++ submission on -j {} beside {} slow teams: median {}, worst {} (target: 3 s), and {} on an idle "
        "server; "
        "{} of their {} verdicts were not as declared\n",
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
    if (!xorjudge::is_among(only, {"", "latency", "fairness", "load"}))
        throw xorjudge::UsageError("name one of load, latency and fairness, or none for all");
    const auto skips = [&](const char* name) { return !only.empty() && only != name; };
    const bool is_quick = skips("latency") || xorjudge::testing::answers_as_soon_as_a_local_run();
    const bool is_fair = skips("fairness") || xorjudge::testing::lets_no_team_hold_up_another(cores);
    const bool holds = skips("load") || xorjudge::testing::holds_under_load();
    return is_quick && is_fair && holds ? 0 : 1;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
}
