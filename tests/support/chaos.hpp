// Runs a contest on three workers while it kills, stops and disconnects its processes. It then judges the same
// submissions again undisturbed, and compares. The teams send each submission again, with the same key, until they get
// a response.
#pragma once

#include <algorithm>
#include <csignal>
#include <future>
#include <random>

#include "contest/storage/event_store.hpp"
#include "tests/support/cluster.hpp"
#include "tests/support/network.hpp"

namespace xorjudge::testing {

struct ChaosOutcome {
    std::size_t acknowledged = 0;
    std::size_t unanswered = 0;  // requests that were sent again because no answer came
    std::size_t repeated = 0;    // submissions that were sent again at the end, as if their answer had been lost
    std::map<std::string, std::size_t> kills;
    Strings takeovers;  // the workers that were lost for a while, by name
    Strings violations;
    xorjudge::Json scoreboard;
    xorjudge::Json reference_scoreboard;
};

class ChaosRun {
public:
    ChaosRun(const fs::path& binary, unsigned seed, bool cut_network, bool has_short_timeouts)
        : binary_(binary),
          network_(cut_network ? std::make_unique<PrivateNetwork>() : nullptr),
          cluster_(binary, teams, 3, "c", cut_network ? PrivateNetwork::address : "127.0.0.1"),
          random_(seed),
          seed_(seed) {
        cluster_.has_short_timeouts = has_short_timeouts;
    }

    ChaosOutcome run(std::size_t submissions, std::size_t kills) {
        cluster_.serve();
        for (const char* name : names) start_worker(name);
        cluster_.wait_for_workers(names.size());
        lose_two_workers_for_a_while();
        std::atomic<std::size_t> allowed = 0;
        auto sending = std::async(std::launch::async, [&] { send_all(submissions, allowed); });
        try {
            for (std::size_t round = 1; round <= kills; ++round) {
                // So that each kill finds jobs in progress, and teams in the middle of sending.
                allowed = submissions * (2 * round - 1) / (2 * kills);
                wait_until("the teams", [&] { return sent_ >= allowed; });
                std::this_thread::sleep_for(std::chrono::milliseconds(random_() % 400));
                allowed = submissions * round / kills;
                std::this_thread::sleep_for(std::chrono::milliseconds(random_() % 20));
                kill_one(round);
                wait_until("some progress", [&] { return cluster_.pending() <= teams; });
            }
        } catch (...) {
            is_abandoned_ = true;
            throw;
        }
        sending.get();
        repeat_some();
        outcome_.scoreboard = final_scoreboard();
        cluster_.workers.clear();
        cluster_.server.reset();
        check_log_and_remove_results();
        cluster_.serve(2);
        outcome_.reference_scoreboard = final_scoreboard();
        return outcome_;
    }

private:
    static constexpr std::size_t teams = 20;
    static constexpr std::array<const char*, 3> names{"stalled", "cut off", "steady"};

    struct Sent {
        std::size_t team = 0;
        std::string problem;
        std::string code;
        std::string verdict;
    };

    static std::string program(const std::string& body, std::size_t number) {
        return fmt::format(
            "#include <stdio.h>\n#include <unistd.h>\n// {}\nint main(void) {{ long a, b; scanf(\"%ld %ld\", &a, &b); "
            "{} "
            "printf(\"%ld\\n\", a ^ b); }}\n",
            number, body);
    }

    void start_worker(const std::string& name) {
        cluster_.start_worker(name, network_ && name == names[1] ? network_->entering_far_side() : nullptr);
    }

    // The submission's id, or 0 if the run has failed.
    std::size_t send_until_answered(const Sent& sent) {
        while (!is_abandoned_) {
            try {
                return std::stoul(cluster_.send(sent.team, sent.problem, sent.code, compute_digest(sent.code)));
            } catch (const http::Unreachable&) {
                ++outcome_.unanswered;
                std::this_thread::sleep_for(std::chrono::milliseconds(20));
            }
        }
        return 0;
    }

    void send(const Sent& sent) {
        const std::size_t id = send_until_answered(sent);
        if (!acknowledged_.emplace(id, sent).second)
            outcome_.violations.push_back(fmt::format("{} was given out twice", id));
    }

    // A kill seldom falls between storing a submission and answering, so every fifth answer is taken as lost.
    void repeat_some() {
        for (const auto& [id, item] : acknowledged_) {
            if (id % 5 != 1) continue;
            ++outcome_.repeated;
            if (const std::size_t again = send_until_answered(item); again != id)
                outcome_.violations.push_back(fmt::format("{} was counted again as {}", id, again));
        }
    }

    // Few are right, so that the scoreboard depends on many of the verdicts.
    void send_all(std::size_t count, const std::atomic<std::size_t>& allowed) {
        std::mt19937 random(seed_);
        for (; sent_ < count && !is_abandoned_; ++sent_) {
            while (sent_ >= allowed && !is_abandoned_) std::this_thread::sleep_for(std::chrono::milliseconds(5));
            const auto roll = random() % 100;
            const auto [body, verdict] = random() % count < 2 * teams ? std::pair{"", "AC"}
                                         : roll < 2                   ? std::pair{"for (;;) {}", "TLE"}
                                         : roll < 12                  ? std::pair{"?", "CE"}
                                         : roll < 30                  ? std::pair{"return 1;", "RTE"}
                                                                      : std::pair{"b += a == 2;", "WA"};
            const std::size_t team = random() % teams;
            send({team, fmt::format("p{}", random() % 2), program(body, sent_), verdict});
        }
    }

    // Each is lost while it judges a job, and comes back only after another worker has judged that job.
    void lose_two_workers_for_a_while() {
        for (std::size_t team = 0; team < names.size(); ++team)
            send({team, "p0", program("usleep(600000);", team), "AC"});
        std::map<std::string, std::string> held;
        wait_until("each worker to hold a job", [&] {
            const auto overview = cluster_.get("/site/jury/workers");
            for (const auto& item : overview.at("workers")) {
                if (!item.at("judging").empty()) held[item.at("name")] = item.at("judging")[0].dump();
            }
            return held.size() == names.size();
        });
        ::kill(cluster_.workers[names[0]]->pid(), SIGSTOP);
        if (network_) network_->set_link_up(false);
        for (std::size_t i = 0; i < (network_ ? 2 : 1); ++i) {
            xorjudge::Json shown;
            wait_until("a takeover", [&] {
                return !(shown = cluster_.get("/site/submissions/" + held[names[i]])).at("result").is_null();
            });
            outcome_.takeovers.emplace_back(names[i]);
            if (shown.at("report").at("worker") == names[i])
                outcome_.violations.push_back(fmt::format("the report of the {} worker was accepted", names[i]));
        }
        ::kill(cluster_.workers[names[0]]->pid(), SIGCONT);
        if (network_) network_->set_link_up(true);
        cluster_.wait_for_workers(names.size());
    }

    void kill_one(std::size_t round) {
        const auto roll = round <= 3 ? round - 1 : random_() % 4;
        ++outcome_.kills[roll == 1 ? "the server" : roll == 2 ? "NATS" : "workers"];
        if (roll == 1) return cluster_.serve();
        if (roll == 2) {
            cluster_.nats.kill();
            std::this_thread::sleep_for(std::chrono::milliseconds(random_() % 500));
            return cluster_.nats.start();
        }
        const std::string name = names.at(random_() % names.size());
        std::optional<Subprocess>& worker = cluster_.workers[name];
        if (worker->has_ended()) outcome_.violations.push_back("a worker ended by itself: " + worker->errors_so_far());
        start_worker(name);
        wait_until("a worker", [&] { return !worker->output_so_far().empty() || worker->has_ended(); });
    }

    xorjudge::Json final_scoreboard() const {
        wait_until(
            "the last verdicts", [&] { return cluster_.pending() == 0; }, std::chrono::minutes(10));
        return xorjudge::Json::parse(
                   Subprocess({binary_, "contest", "standings", cluster_.files / "cup", "--json"}).wait().out)
            .at("rows");
    }

    // Leaves the same log, with the same times, but without its results.
    void check_log_and_remove_results() {
        const fs::path chaos_folder = cluster_.files / "stormy";
        fs::create_directory(chaos_folder);
        for (const char* name : {"contest.sqlite", "contest.sqlite-wal", "contest.sqlite-shm"})
            fs::rename(cluster_.files / "cup" / name, chaos_folder / name);
        contest::EventStore old(chaos_folder);
        std::vector<contest::LoggedEvent> entries;
        old.replay([&](const contest::LoggedEvent& entry) { entries.push_back(entry); });
        contest::EventStore reference(cluster_.files / "cup");
        std::map<std::size_t, Strings> verdicts;
        std::size_t stored = 0;
        for (const contest::LoggedEvent& entry : entries) {
            if (const auto* judged = std::get_if<contest::SubmissionJudged>(&entry.event)) {
                verdicts[judged->submission].emplace_back(to_string(judged->result.verdict));
            } else if (std::holds_alternative<contest::SubmissionReceived>(entry.event)) {
                ++stored;
                reference.append_submission(entry, stored, old.read_sources(stored));
            } else {
                reference.append({entry});
            }
        }
        for (std::size_t id = 1; id <= stored; ++id) {
            if (!acknowledged_.contains(id))
                outcome_.violations.push_back(fmt::format("{} is a second copy of a submission", id));
            if (verdicts[id].size() != 1)
                outcome_.violations.push_back(fmt::format("{} has {} results", id, verdicts[id].size()));
        }
        for (const auto& [id, item] : acknowledged_) {
            if (id > stored || old.read_sources(id).at(0).content.text() != item.code) {
                outcome_.violations.push_back(fmt::format("{} is lost", id));
            } else if (verdicts[id] != Strings{item.verdict}) {
                outcome_.violations.push_back(fmt::format("{} got {}, not {}: {}", id, join(verdicts[id], ", "),
                                                          item.verdict, dump_json(old.read_report(id, 1))));
            }
        }
        outcome_.acknowledged = acknowledged_.size();
    }

    fs::path binary_;
    std::unique_ptr<PrivateNetwork> network_;
    Cluster cluster_;
    std::mt19937 random_;
    unsigned seed_;
    std::atomic<std::size_t> sent_ = 0;
    std::atomic<bool> is_abandoned_ = false;
    std::map<std::size_t, Sent> acknowledged_;
    ChaosOutcome outcome_;
};

}  // namespace xorjudge::testing
