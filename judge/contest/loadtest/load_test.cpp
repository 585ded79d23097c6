#include "contest/loadtest/load_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "base/assertion.hpp"
#include "contest/model/ranking/ranking.hpp"

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t viewing_threads = 32;
// Further teams only appear on the scoreboard, because each password takes milliseconds to hash.
constexpr std::size_t max_sending_teams = 300;
// More submissions than one team can send while the server still counts identical ones as repeats.
constexpr std::size_t max_blank_lines = 10'000;

std::string team_name(std::size_t team) {
    return fmt::format("team{}", team + 1);
}

// Every jury solution once, and then again, each time in a new order.
std::vector<std::size_t> shuffled_order(const std::vector<TestSubmission>& submissions, std::size_t count,
                                        std::mt19937_64& random) {
    std::vector<std::size_t> sendable;
    for (std::size_t i = 0; i < submissions.size(); ++i) {
        if (!submissions[i].skip_reason) sendable.push_back(i);
    }
    XORJUDGE_ASSERT(!sendable.empty());
    std::vector<std::size_t> order;
    while (order.size() < count) {
        std::ranges::shuffle(sendable, random);
        order.insert(order.end(), sendable.begin(), sendable.end());
    }
    order.resize(count);
    return order;
}

// One run of a load test. It owns one thread that submits, and several that load the scoreboard.
class LoadTest {
public:
    LoadTest(http::ClientOptions server, const LoadTestPlan& plan) : server_(std::move(server)), plan_(plan) {}

    LoadMetrics run(std::vector<TestSubmission>& submissions, const LoadObserver& observer) {
        http::Client jury = client_for("jury");
        const auto get_json = [&](const std::string& path) {
            return Json::parse(require_success(jury.get(path)).body);
        };
        const std::string api = "/api/contests/" + text_member(get_json("/site/state"), "id");
        require_success(jury.send("POST", "/site/jury/start", "{}"));
        started_ = Clock::now();
        std::vector<std::jthread> threads;
        threads.reserve(viewing_threads + 1);
        for (std::size_t i = 0; i < std::min(plan_.viewers, viewing_threads); ++i)
            threads.emplace_back([this](const std::stop_token& stop) { request_scoreboards(stop); });
        threads.emplace_back([&](const std::stop_token& stop) { submit(stop, api, submissions); });
        while (true) {
            const std::size_t sent = sent_;
            const std::size_t pending = get_json("/site/jury/queue").at("count");
            if (sent == plan_.submissions.value() && pending == 0) break;
            observer.wait(200ms, sent, pending);
        }
        metrics_.elapsed = elapsed_since(started_);
        for (std::jthread& thread : threads) thread.request_stop();
        threads.clear();
        for (const auto& [id, submission] : accepted_)
            observer.on_judged(*submission, get_json("/site/submissions/" + id));
        return std::move(metrics_);
    }

private:
    http::Client client_for(const std::string& username) const {
        http::ClientOptions options = server_;
        options.username = username;
        return http::Client(options, {"X-Gate: " + plan_.secret});
    }

    static http::ClientResponse require_success(http::ClientResponse response) {
        if (response.status >= 300)
            throw InternalError(fmt::format("the server responded with status {}: {}", response.status,
                                            truncate_text(response.body, 300)));
        return response;
    }

    void count_failure(const std::function<void()>& request) {
        try {
            request();
        } catch (const std::exception& error) {
            const std::lock_guard lock(mutex_);
            if (metrics_.failed_requests++ == 0) metrics_.first_failure = error.what();
        }
    }

    bool sleep_until(Duration moment, const std::stop_token& stop) {
        std::mutex unshared;
        std::unique_lock lock(unshared);
        std::condition_variable_any().wait_until(lock, stop, started_ + moment, [] { return false; });
        return !stop.stop_requested();
    }

    void request_scoreboards(const std::stop_token& stop) {
        http::Client client = client_for({});
        client.headers.emplace_back("Accept-Encoding: gzip");
        while (true) {
            const std::size_t turn = views_++;
            const Duration due = from_seconds(static_cast<double>(turn) / static_cast<double>(plan_.viewers));
            if (!sleep_until(due, stop)) return;
            count_failure([&] {
                require_success(client.get(turn % 10 == 9 ? "/site/state" : "/site/board"));
                const std::lock_guard lock(mutex_);
                metrics_.page_times.push_back(elapsed_since(started_) - due);
            });
        }
    }

    void submit(const std::stop_token& stop, const std::string& api, std::vector<TestSubmission>& submissions) {
        std::mt19937_64 random(plan_.seed);
        const std::vector<std::size_t> order = shuffled_order(submissions, plan_.submissions.value(), random);
        std::map<std::size_t, std::size_t> sent_by_team;
        for (const Duration moment : arrival_times(plan_.submissions.value(), plan_.length, random)) {
            if (!sleep_until(moment, stop)) return;
            TestSubmission& submission = submissions[order[sent_]];
            count_failure([&] {
                const std::size_t team = random() % std::min(plan_.teams, max_sending_teams);
                const std::string request = submission.request(sent_by_team[team]++ % max_blank_lines);
                const http::ClientResponse response =
                    client_for(team_name(team)).send("POST", api + "/submissions", request);
                if (response.status == 400 || response.status == 413) {
                    submission.skip_reason =
                        "the server refused it: " + text_member(parse_json(response.body), "message");
                } else {
                    accepted_.emplace_back(parse_json(require_success(response).body).at("id"), &submission);
                }
            });
            ++sent_;
        }
    }

    http::ClientOptions server_;
    const LoadTestPlan& plan_;
    Clock::time_point started_;
    std::atomic<std::size_t> views_ = 0;
    std::atomic<std::size_t> sent_ = 0;
    std::vector<std::pair<std::string, const TestSubmission*>> accepted_;
    std::mutex mutex_;  // Guards metrics_ while the threads run.
    LoadMetrics metrics_;
};

}  // namespace

ContestConfig load_test_config(ContestConfig real, const LoadTestPlan& plan) {
    const Millis length = std::chrono::ceil<Millis>(plan.length);
    real.settings.start.reset();
    real.settings.duration = length + Millis(1000);
    real.settings.freeze_duration = length / 5;
    real.settings.is_virtual = false;
    real.recorded.reset();
    // A course is played as a contest in which every problem is open.
    if (real.settings.is_course()) real.settings.ranking = &find_ranking("ioi-best-submission");
    real.settings.has_leaderboard = false;
    for (ProblemConfig& entry : real.problems) entry.problem.assignment = {};
    real.submissions_per_minute = 1'000'000;
    real.accounts = {{{"jury", "jury", "admin", {}, true}, plan.secret}};
    for (std::size_t i = 0; i < plan.teams; ++i) {
        const std::string name = team_name(i);
        real.accounts.push_back({{name, name, "team", name, true},
                                 i < max_sending_teams ? plan.secret : "",
                                 {{name, fmt::format("Team {}", i + 1)}}});
    }
    return real;
}

LoadMetrics run_load_test(const http::ClientOptions& server, const LoadTestPlan& plan,
                          std::vector<TestSubmission>& submissions, const LoadObserver& observer) {
    return LoadTest(server, plan).run(submissions, observer);
}

}  // namespace xorjudge::contest
