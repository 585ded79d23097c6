// A course of 300 students with 50,000 submissions, beside a contest that has the same log.
#pragma once

#include <csignal>

#include "tests/benchmarks/stored_submissions.hpp"

namespace xorjudge::testing {

constexpr std::size_t course_students = 300;
constexpr std::size_t course_submissions = 50'000;

inline Duration median_time(std::size_t rounds, const std::function<void(std::size_t)>& action) {
    std::vector<Duration> times;
    for (std::size_t round = 0; round < rounds; ++round) {
        const auto began = Clock::now();
        action(round);
        times.push_back(elapsed_since(began));
    }
    std::ranges::sort(times);
    return times[rounds / 2];
}

inline void load_paths(http::Client& client, const Strings& paths) {
    for (const std::string& path : paths) {
        if (client.get(path).status != 200) throw InternalError(path + " was refused");
    }
}

// Every start but the first follows a kill -9, which must lose no submission that was acknowledged.
inline std::vector<Duration> time_large_class(bool is_course) {
    BenchmarkContest cup(course_students, 40);
    if (is_course) {
        const std::string due = contest::format_clics_time(cup.start + 1h, "");
        cup.files.write("cup/contest.yaml", fmt::format("id: cup\nrules: course\nlanguages: [cpp]\nstart_time: {}\n"
                                                        "sets: [{{name: W, due: '{}', late_penalty: 5%/hour}}]\n",
                                                        contest::format_clics_time(cup.start, ""), due));
        cup.files.write("cup/problems.yaml",
                        replace_all(read_file(cup.files / "cup/problems.yaml"), "\n", "\n  set: W\n"));
    }
    const auto kill_server = [&] {
        ::kill(cup.server->pid(), SIGKILL);
        cup.server->wait();
    };
    cup.serve();
    kill_server();
    store_submissions(cup, course_submissions);
    constexpr std::size_t restarts = 5;
    cup.serve();
    const Duration start = median_time(restarts, [&](std::size_t round) {
        http::Client client = cup.as(round);
        BenchmarkContest::send(client, "int main() {}");
        kill_server();
        cup.serve();
    });
    http::Client jury = cup.as("jury");
    if (parse_json(jury.get("/site/submissions").body).at("total") != course_submissions + restarts)
        throw InternalError("a submission was lost");
    const Duration api = median_time(1, [&](std::size_t) { load_paths(jury, {"/api/contests/cup/state"}); });
    std::this_thread::sleep_for(3s);

    std::vector<http::Client> students;
    students.reserve(20);
    for (std::size_t i = 0; i < 20; ++i) students.push_back(cup.as(i));
    const auto time_pages = [&](const Strings& paths) {
        return median_time(200, [&](std::size_t round) { load_paths(students[round % students.size()], paths); });
    };
    const Duration overview =
        time_pages({"/site/state", "/site/submissions", is_course ? "/site/course" : "/site/board"});
    Strings problem_paths{"/site/state", "/site/problems/p7", "/site/submissions?problem=p7"};
    if (is_course) problem_paths.emplace_back("/site/course/p7");
    const Duration problem = time_pages(problem_paths);
    // The pause lets the contest's cached scoreboard expire, and is not timed.
    std::vector<Duration> after_change;
    for (std::size_t round = 0; round < 7; ++round) {
        cup.jury_action("ignore", dump_json({{"submission", std::to_string(round + 1)}, {"on", true}}));
        std::this_thread::sleep_for(1100ms);
        after_change.push_back(median_time(
            1, [&](std::size_t) { load_paths(jury, {is_course ? "/site/jury/grid" : "/site/board?jury=1"}); }));
    }
    std::ranges::sort(after_change);
    return {start, start + api, overview, problem, after_change[3]};
}

// A time may be 1.5 times the contest's, or 5 ms more, which nobody notices.
inline bool compare_course_with_contest() {
    const std::vector<Duration> in_contest = time_large_class(false);
    const std::vector<Duration> in_course = time_large_class(true);
    const Strings names{"starting after kill -9, until the pages work", "the same, until the API answers",
                        "a student's marks, or a team's scoreboard", "a problem's page",
                        "the teacher's grid, or the jury's scoreboard, after a change"};
    bool is_as_quick = true;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const double ratio = to_seconds(in_course[i]) / to_seconds(in_contest[i]);
        fmt::print("{}: {:.2f}x, from {:.1f} ms in the course and {:.1f} ms in the contest\n", names[i], ratio,
                   1000 * to_seconds(in_course[i]), 1000 * to_seconds(in_contest[i]));
        is_as_quick = is_as_quick && (ratio <= 1.5 || in_course[i] - in_contest[i] <= 5ms);
    }
    return is_as_quick;
}

}  // namespace xorjudge::testing
