#include "contest/loadtest/load_test_report.hpp"

#include <fmt/core.h>

#include <numeric>

namespace xorjudge::contest {
namespace {

// Workers are taken to be like those that were there, or else like this computer.
struct Need {
    explicit Need(const Findings& found)
        : at_workers(std::accumulate(found.workers.begin(), found.workers.end(), 0U)),
          each(found.workers.empty() ? found.cores
                                     : std::max(at_workers / static_cast<unsigned>(found.workers.size()), 1U)),
          workers((std::max(found.forecast.judges, found.own_judges) - found.own_judges + each - 1) / each),
          is_met(found.own_judges + at_workers >= found.forecast.judges) {}

    unsigned at_workers;
    unsigned each;
    unsigned workers;
    bool is_met;
};

Duration mean_work(const Findings& found) {
    return std::accumulate(found.work.begin(), found.work.end(), Duration()) / std::ssize(found.work);
}

Bytes database_on_the_day(const Findings& found) {
    return {found.database_a_submission.count * found.forecast.submissions};
}

std::string spread_text(const Spread& spread) {
    return fmt::format("median {}, p99 {}", describe(spread.median), describe(spread.p99));
}

double in_ms(Duration time) {
    return static_cast<double>(time.count()) / 1000;
}

Json spread_object(const Spread& spread) {
    return {{"median", in_ms(spread.median)}, {"p99", in_ms(spread.p99)}};
}

std::string need_text(const Findings& found, const Style& style) {
    const Need need(found);
    const std::string workers =
        need.workers == 0 ? "no workers"
                          : fmt::format("{} of {}", counted(need.workers, "worker"), counted(need.each, "core"));
    return fmt::format(
        "On the day, expect about {} submissions from {}; these took {} each to judge. For 99% to wait under {},\n"
        "the final rush needs {} at once. The server has {}, so it needs {}.\n{}\n",
        found.forecast.submissions, counted(found.script.teams, "team"), describe(mean_work(found)),
        describe(bearable_wait), counted(found.forecast.judges, "judge"), found.own_judges, workers,
        need.is_met ? style.paint(Colour::green, "This set-up has enough judges.")
                    : style.paint(Colour::yellow, fmt::format("This set-up has only {}.",
                                                              counted(found.own_judges + need.at_workers, "judge"))));
}

}  // namespace

void Findings::note(Engine& engine, const Performer& performer, const Json& shown) {
    const Json& report = shown.at("report");
    ++sent[performer.name()];
    text_read += {dumped(shown).size()};
    work.emplace_back(Span(report.value("work_ms", 0)));
    Words unmet = unmet_by(engine, performer, shown);
    if (unmet.empty()) return;
    const Surprise first{0, shown.at("result").at("verdict"), text_member(report, "worker"), std::move(unmet)};
    ++surprises.emplace(performer.name(), first).first->second.times;
}

void Findings::note_gaps(const History& history, const std::vector<Performer>& cast) {
    std::set<std::string> tried;
    std::size_t left_over = 0;
    for (const Performer& one : cast) {
        if (!one.not_sent.empty()) not_sent[one.name()] = one.not_sent;
        if (sent.contains(one.name())) tried.insert(one.problem->task.id);
        left_over += one.not_sent.empty() && !sent.contains(one.name()) ? 1U : 0U;
    }
    if (left_over > 0)
        warnings.push_back(fmt::format("There were too few submissions for {} of the examples.", left_over));
    for (const Task& task : history.tasks) {
        if (!tried.contains(task.id)) warnings.push_back(fmt::format("Nothing was sent for the problem {}.", task.id));
    }
}

std::string findings_text(const Findings& found, const Style& style) {
    const Performance& played = found.performance;
    std::string text = fmt::format("Rehearsed {}: {}, {} and {}, in {}.\n\n", printable(found.contest),
                                   counted(found.script.teams, "team"), counted(found.work.size(), "submission"),
                                   counted(found.script.viewers, "board viewer"), describe(played.took));
    const auto row = [&](const char* name, const std::string& value) {
        text += fmt::format("  {:<12}{}\n", name, value);
    };
    std::size_t wrong = 0;
    for (const auto& [name, one] : found.surprises) wrong += one.times;
    row("Verdicts", style.paint(wrong == 0 ? Colour::green : Colour::red,
                                fmt::format("{} of {} as declared", found.work.size() - wrong, found.work.size())) +
                        fmt::format(", from {}", counted(found.sent.size(), "example")));
    row("Queue wait", fmt::format("{}, with the contest squeezed into {}", spread_text(found.queue_wait),
                                  describe(found.script.length)));
    row("Pages", played.page_times.empty() ? "none were asked for"
                                           : fmt::format("{}, over {}", spread_text(spread_of(played.page_times)),
                                                         counted(played.page_times.size(), "request")));
    if (played.failed_requests > 0)
        row("Failed", style.paint(Colour::red, counted(played.failed_requests, "request")) +
                          "; first: " + printable_line(played.first_failure));
    row("Disk", fmt::format("{} of problem data, and on the day about {} of submissions; {} is free",
                            describe(found.problem_data), describe(database_on_the_day(found)), describe(found.free)));
    for (const auto& [name, one] : found.surprises) {
        text += fmt::format("\n{} {} got {}{}, {} of {}:\n{}", style.paint(Colour::red, "not as declared:"),
                            printable_line(name), one.verdict,
                            one.worker.empty() ? "" : " on " + printable_line(one.worker), one.times,
                            counted(found.sent.at(name), "time"), indented(clipped(join(one.unmet, "\n"), 1000), 2));
    }
    if (!found.not_sent.empty() || !found.warnings.empty()) text += "\n";
    for (const auto& [name, why] : found.not_sent)
        text += fmt::format("{} {}: {}\n", style.paint(Colour::yellow, "not sent:"), printable_line(name),
                            printable_line(why));
    for (const std::string& warning : found.warnings)
        text += fmt::format("{} {}\n", style.paint(Colour::yellow, "warning:"), printable(warning));
    return text + "\n" + need_text(found, style);
}

Json findings_object(const Findings& found) {
    Json surprises = Json::array();
    for (const auto& [name, one] : found.surprises)
        surprises.push_back({{"example", name},
                             {"verdict", one.verdict},
                             {"worker", one.worker.empty() ? Json() : Json(one.worker)},
                             {"times", one.times},
                             {"sent", found.sent.at(name)},
                             {"unmet", one.unmet}});
    Json not_sent = Json::array();
    for (const auto& [name, why] : found.not_sent) not_sent.push_back({{"example", name}, {"why", why}});
    const Need need(found);
    return {{"ok", found.is_sound()},
            {"teams", found.script.teams},
            {"submissions", found.work.size()},
            {"examples", found.sent.size()},
            {"viewers", found.script.viewers},
            {"seconds", to_seconds(found.performance.took)},
            {"not_as_declared", surprises},
            {"not_sent", not_sent},
            {"warnings", found.warnings},
            {"queue_wait_ms", spread_object(found.queue_wait)},
            {"page_latency_ms", spread_object(spread_of(found.performance.page_times))},
            {"page_requests", found.performance.page_times.size()},
            {"failed_requests", found.performance.failed_requests},
            {"disk_kib",
             {{"problem_data", found.problem_data.whole_kib()},
              {"database", found.database.whole_kib()},
              {"database_on_the_day", database_on_the_day(found).whole_kib()},
              {"free", found.free.whole_kib()}}},
            {"forecast",
             {{"submissions", found.forecast.submissions},
              {"mean_work_ms", in_ms(mean_work(found))},
              {"judges_needed", found.forecast.judges},
              {"judges_present", found.own_judges + need.at_workers},
              {"workers_needed", need.workers},
              {"cores_a_worker", need.each}}}};
}

}  // namespace xorjudge::contest
