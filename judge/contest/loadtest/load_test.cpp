#include "contest/loadtest/load_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

namespace xorjudge::contest {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t viewing_threads = 32;
// The others are only on the board, since each password takes milliseconds to hash.
constexpr std::size_t most_sending_teams = 300;
// More than one team can send within the time in which the server takes identical submissions for one.
constexpr std::size_t most_blank_lines = 10'000;

std::string stand_in(std::size_t team) {
    return fmt::format("team{}", team + 1);
}

// Every example once, and then again, each time in another order.
std::vector<std::size_t> order_of(const std::vector<Performer>& cast, std::size_t count, std::mt19937_64& random) {
    std::vector<std::size_t> able;
    for (std::size_t i = 0; i < cast.size(); ++i) {
        if (cast[i].not_sent.empty()) able.push_back(i);
    }
    std::vector<std::size_t> order;
    while (order.size() < count) {
        std::ranges::shuffle(able, random);
        order.insert(order.end(), able.begin(), able.end());
    }
    order.resize(count);
    return order;
}

class Play {
public:
    Play(http::Login server, const Script& script) : server_(std::move(server)), script_(script) {}

    std::optional<Performance> run(std::vector<Performer>& cast, const Onlooker& onlooker) {
        http::Client jury = client_for("jury");
        const auto ask = [&](const std::string& path) { return Json::parse(required(jury.get(path)).body); };
        const std::string api = "/api/contests/" + text_member(ask("/site/state"), "id");
        required(jury.send("POST", "/site/jury/start", "{}"));
        began_ = Clock::now();
        std::vector<std::jthread> threads;
        threads.reserve(viewing_threads + 1);
        for (std::size_t i = 0; i < std::min(script_.viewers, viewing_threads); ++i)
            threads.emplace_back([this](const std::stop_token& stop) { view(stop); });
        threads.emplace_back([&](const std::stop_token& stop) { submit(stop, api, cast); });
        while (true) {
            const std::size_t sent = tried_;
            const std::size_t pending = ask("/site/jury/queue").at("count");
            if (sent == script_.submissions && pending == 0) break;
            if (!onlooker.wait(200ms, sent, pending)) return std::nullopt;
        }
        performance_.took = since(began_);
        for (std::jthread& thread : threads) thread.request_stop();
        threads.clear();
        for (const auto& [id, performer] : taken_) onlooker.read(*performer, ask("/site/submissions/" + id));
        return std::move(performance_);
    }

private:
    http::Client client_for(const std::string& username) const {
        http::Client client({server_.url, username, script_.secret, server_.certificate, true, server_.fingerprint});
        client.headers = {"X-Gate: " + script_.secret};
        return client;
    }

    static http::Answer required(http::Answer answer) {
        if (answer.status >= 300)
            throw Fault(fmt::format("the server answered {}: {}", answer.status, clipped(answer.body, 300)));
        return answer;
    }

    void counting_failure(const std::function<void()>& request) {
        try {
            request();
        } catch (const std::exception& error) {
            const std::lock_guard lock(mutex_);
            if (performance_.failed_requests++ == 0) performance_.first_failure = error.what();
        }
    }

    bool comes(Duration moment, const std::stop_token& stop) {
        std::mutex unshared;
        std::unique_lock lock(unshared);
        std::condition_variable_any().wait_until(lock, stop, began_ + moment, [] { return false; });
        return !stop.stop_requested();
    }

    void view(const std::stop_token& stop) {
        http::Client client = client_for({});
        client.headers.emplace_back("Accept-Encoding: gzip");
        while (true) {
            const std::size_t turn = views_++;
            const Duration due = from_seconds(static_cast<double>(turn) / static_cast<double>(script_.viewers));
            if (!comes(due, stop)) return;
            counting_failure([&] {
                required(client.get(turn % 10 == 9 ? "/site/state" : "/site/board"));
                const std::lock_guard lock(mutex_);
                performance_.page_times.push_back(since(began_) - due);
            });
        }
    }

    void submit(const std::stop_token& stop, const std::string& api, std::vector<Performer>& cast) {
        std::mt19937_64 random(script_.seed);
        const std::vector<std::size_t> order = order_of(cast, script_.submissions, random);
        std::map<std::size_t, std::size_t> sent_by_team;
        for (const Duration moment : arrival_times(script_.submissions, script_.length, random)) {
            if (!comes(moment, stop)) return;
            Performer& performer = cast[order[tried_]];
            counting_failure([&] {
                const std::size_t team = random() % std::min(script_.teams, most_sending_teams);
                const std::string request = performer.request(sent_by_team[team]++ % most_blank_lines);
                const http::Answer answer = client_for(stand_in(team)).send("POST", api + "/submissions", request);
                if (answer.status == 400 || answer.status == 413) {
                    performer.not_sent = "the server refuses it: " + text_member(parse_json(answer.body), "message");
                } else {
                    taken_.emplace_back(parse_json(required(answer).body).at("id"), &performer);
                }
            });
            ++tried_;
        }
    }

    http::Login server_;
    const Script& script_;
    Clock::time_point began_;
    std::atomic<std::size_t> views_ = 0;
    std::atomic<std::size_t> tried_ = 0;
    std::vector<std::pair<std::string, const Performer*>> taken_;
    std::mutex mutex_;
    Performance performance_;
};

}  // namespace

Setup scratch_setup(Setup real, const Script& script) {
    const std::int64_t length = std::chrono::ceil<Span>(script.length).count();
    real.settings.update({{"start", nullptr}, {"duration", length + 1000}, {"freeze", length / 5}, {"virtual", false}});
    real.recorded.reset();
    real.submissions_per_minute = 1'000'000;
    real.enrolments = {{{"jury", "jury", "admin", {}, true}, script.secret}};
    for (std::size_t i = 0; i < script.teams; ++i) {
        const std::string name = stand_in(i);
        real.enrolments.push_back({{name, name, "team", name, true},
                                   i < most_sending_teams ? script.secret : "",
                                   {{name, fmt::format("Team {}", i + 1)}}});
    }
    return real;
}

std::optional<Performance> perform(const http::Login& server, const Script& script, std::vector<Performer>& cast,
                                   const Onlooker& onlooker) {
    return Play(server, script).run(cast, onlooker);
}

}  // namespace xorjudge::contest
