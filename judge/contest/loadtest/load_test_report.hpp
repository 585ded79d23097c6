// What a rehearsal has shown, for a terminal and as JSON.
#pragma once

#include "contest/loadtest/load_test.hpp"
#include "report/style.hpp"

namespace xorjudge::contest {

struct Findings {
    struct Surprise {
        std::size_t times = 0;
        std::string verdict;  // these three are of the first time
        std::string worker;
        Words unmet;
    };

    std::string contest;
    Script script;
    Performance performance;
    std::map<std::string, std::size_t> sent;  // these three go by the examples' names
    std::map<std::string, Surprise> surprises;
    std::map<std::string, std::string> not_sent;
    Spread queue_wait;
    std::vector<Duration> work;  // for each submission
    Bytes text_read;             // sources and reports
    Bytes database;
    Bytes database_a_submission;
    Bytes problem_data;
    Bytes free;  // where the real contest is kept
    Forecast forecast;
    unsigned own_judges = 0;
    std::vector<unsigned> workers;  // the judges of each
    unsigned cores = 1;             // of this computer
    Words warnings;

    void note(Engine& engine, const Performer& performer, const Json& shown);
    // What went untried.
    void note_gaps(const History& history, const std::vector<Performer>& cast);
    bool is_sound() const { return surprises.empty() && performance.failed_requests == 0; }
};

std::string findings_text(const Findings& findings, const Style& style);
Json findings_object(const Findings& findings);

}  // namespace xorjudge::contest
