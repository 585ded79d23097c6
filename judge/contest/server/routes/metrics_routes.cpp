// How judging is going: the machines for the jury's page, and figures for Prometheus.
#include <fmt/core.h>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

Overview overview_for(const Call& call) {
    Exchange* exchange = call.grounds.judges.exchange;
    return exchange != nullptr ? exchange->overview() : Overview{};
}

http::Response get_workers(const Call& call) {
    const Overview overview = overview_for(call);
    Json workers = Json::array();
    for (const auto& [one, in_hand] : overview.workers) {
        workers.emplace_back(machine_object(one.said.machine))
            .update({{"address", one.address},
                     {"stage", stage_names.at(static_cast<std::size_t>(one.said.stage))},
                     {"problems", one.said.problems.size()},
                     {"trouble", one.said.trouble},
                     {"judging", in_hand},
                     {"judged", one.judged},
                     {"failed", one.failed}});
    }
    return json_response({{"enabled", call.grounds.judges.exchange != nullptr},
                          {"nats", overview.has_stream},
                          {"server", overview.own ? machine_object(*overview.own) : Json()},
                          {"workers", workers},
                          {"differences", differences_among(overview.machines())}});
}

// Prometheus's text format, version 0.0.4.
class Exposition {
public:
    void begin(const std::string& name, const char* type, const char* help) {
        name_ = "xorjudge_" + name;
        text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name_, help, type);
    }
    void add(auto value, const std::string& tail = {}) { text += fmt::format("{}{} {}\n", name_, tail, value); }
    void gauge(const std::string& name, const char* help, auto value) {
        begin(name, "gauge", help);
        add(value);
    }

    std::string text;

private:
    std::string name_;
};

void add_queue_figures(Exposition& out, const Office& office) {
    const History& history = office.history();
    std::map<Verdict, std::size_t> verdicts;
    std::size_t waiting = 0;
    Span longest{};
    Span waited{};
    std::size_t first_results = 0;
    for (const Submission& one : history.submissions) {
        waiting += one.is_awaited ? 1U : 0U;
        if (!one.result) longest = std::max(longest, wall_clock() - one.time);
        if (one.result) ++verdicts[one.result->verdict];
        if (!one.result || one.result->round > 1) continue;
        waited += std::max(one.result->began - one.time, Span());
        ++first_results;
    }
    out.begin("submissions_total", "counter", "Submissions that have been taken.");
    out.add(history.submissions.size());
    out.begin("verdicts", "gauge", "Submissions by their present verdict.");
    for (int i = 0; i <= static_cast<int>(Verdict::JE); ++i)
        out.add(verdicts[static_cast<Verdict>(i)], fmt::format("{{verdict=\"{}\"}}", name_of(static_cast<Verdict>(i))));
    out.gauge("pending", "Submissions that await a result, also in a rejudging.", waiting);
    out.gauge("under_way", "Submissions and tries that have been given out to be judged.", office.under_way().size());
    out.gauge("oldest_pending_seconds", "The age of the oldest submission with no verdict.", to_seconds(longest));
    out.begin("queue_wait_seconds", "summary", "From sending until judging began, for those not since rejudged.");
    out.add(to_seconds(waited), "_sum");
    out.add(first_results, "_count");
    out.gauge("alerts", "Warnings on the jury's pages.", office.alerts().size());
}

void add_worker_figures(Exposition& out, const Overview& overview) {
    out.gauge("nats_up", "1 if jobs can be published.", overview.has_stream ? 1 : 0);
    out.gauge("workers", "Workers that are present.", overview.workers.size());
    const auto for_each = [&](const char* name, const char* type, const char* help, auto figure) {
        out.begin(name, type, help);
        for (const auto& [one, in_hand] : overview.workers) {
            const auto quoted = [](const std::string& text) {
                return replace_all(replace_all(printable_line(text), "\\", "\\\\"), "\"", "\\\"");
            };
            out.add(figure(one),
                    fmt::format(R"({{worker="{}",id="{}"}})", quoted(one.said.machine.name), quoted(one.said.worker)));
        }
    };
    for_each("worker_judges", "gauge", "Jobs that it takes at once; 0 unless it is ready.",
             [](const Member& one) { return one.said.stage == Stage::ready ? one.said.machine.judges : 0; });
    for_each("worker_speed", "gauge", "Millions of steps a second in a fixed loop.",
             [](const Member& one) { return one.said.machine.speed; });
    for_each("worker_judged_total", "counter", "Its reports that were taken.",
             [](const Member& one) { return one.judged; });
    for_each("worker_failed_total", "counter", "Jobs that it gave back for a fault.",
             [](const Member& one) { return one.failed; });
}

http::Response get_metrics(const Call& call) {
    Exposition out;
    add_queue_figures(out, call.look().office);
    out.gauge("own_judges", "Jobs that the server itself takes at once.", call.grounds.judges.own);
    if (call.grounds.judges.exchange != nullptr) add_worker_figures(out, overview_for(call));
    return http::text_response(200, "text/plain; version=0.0.4; charset=utf-8", std::move(out.text));
}

}  // namespace

std::vector<Route> watch_routes() {
    return {{"GET", "/site/jury/workers", Audience::jury, get_workers},
            {"GET", "/metrics", Audience::jury, get_metrics}};
}

}  // namespace xorjudge::contest
