// How judging is going: the machines for the jury's page, and figures for Prometheus.
#include <fmt/core.h>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

ClusterStatus read_cluster_status(const RequestContext& context) {
    RemoteScheduler* scheduler = context.server.judging.scheduler;
    return scheduler != nullptr ? scheduler->status() : ClusterStatus{};
}

http::Response get_workers(const RequestContext& context) {
    const ClusterStatus status = read_cluster_status(context);
    Json workers = Json::array();
    for (const auto& [one, in_progress] : status.workers) {
        workers.emplace_back(machine_to_json(one.heartbeat.machine))
            .update({{"address", one.address},
                     {"stage", worker_stage_names.at(static_cast<std::size_t>(one.heartbeat.stage))},
                     {"problems", one.heartbeat.problems.size()},
                     {"trouble", one.heartbeat.errors},
                     {"judging", in_progress},
                     {"judged", one.judged},
                     {"failed", one.failed}});
    }
    return json_response({{"enabled", context.server.judging.scheduler != nullptr},
                          {"nats", status.has_stream},
                          {"server", status.server_machine ? machine_to_json(*status.server_machine) : Json()},
                          {"workers", workers},
                          {"differences", describe_differences(status.machines())}});
}

// Prometheus's text format, version 0.0.4.
class PrometheusWriter {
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

void add_queue_metrics(PrometheusWriter& out, const ContestService& service) {
    const ContestState& state = service.state();
    std::map<Verdict, std::size_t> verdicts;
    std::size_t waiting = 0;
    Millis longest{};
    Millis waited{};
    std::size_t first_results = 0;
    for (const Submission& submission : state.submissions) {
        waiting += submission.awaits_result ? 1U : 0U;
        if (!submission.result) longest = std::max(longest, wall_clock() - submission.time);
        if (submission.result) ++verdicts[submission.result->verdict];
        if (!submission.result || submission.result->round > 1) continue;
        waited += std::max(submission.result->started - submission.time, Millis());
        ++first_results;
    }
    out.begin("submissions_total", "counter", "Submissions that have been taken.");
    out.add(state.submissions.size());
    out.begin("verdicts", "gauge", "Submissions by their present verdict.");
    for (int i = 0; i <= static_cast<int>(Verdict::JE); ++i)
        out.add(verdicts[static_cast<Verdict>(i)],
                fmt::format("{{verdict=\"{}\"}}", to_string(static_cast<Verdict>(i))));
    out.gauge("pending", "Submissions that await a result, also in a rejudging.", waiting);
    out.gauge("under_way", "Submissions and tries that have been given out to be judged.",
              service.in_progress().size());
    out.gauge("oldest_pending_seconds", "The age of the oldest submission with no verdict.", to_seconds(longest));
    out.begin("queue_wait_seconds", "summary", "From sending until judging began, for those not since rejudged.");
    out.add(to_seconds(waited), "_sum");
    out.add(first_results, "_count");
    out.gauge("alerts", "Warnings on the jury's pages.", service.alerts().size());
}

void add_worker_metrics(PrometheusWriter& out, const ClusterStatus& status) {
    out.gauge("nats_up", "1 if jobs can be published.", status.has_stream ? 1 : 0);
    out.gauge("workers", "Workers that are present.", status.workers.size());
    const auto for_each = [&](const char* name, const char* type, const char* help, auto metric) {
        out.begin(name, type, help);
        for (const auto& [one, in_progress] : status.workers) {
            const auto quoted = [](const std::string& text) {
                return replace_all(replace_all(printable_line(text), "\\", "\\\\"), "\"", "\\\"");
            };
            out.add(metric(one), fmt::format(R"({{worker="{}",id="{}"}})", quoted(one.heartbeat.machine.name),
                                             quoted(one.heartbeat.worker_id)));
        }
    };
    for_each("worker_judges", "gauge", "Jobs that it takes at once; 0 unless it is ready.",
             [](const WorkerInfo& worker) {
                 return worker.heartbeat.stage == WorkerStage::ready ? worker.heartbeat.machine.cores : 0;
             });
    for_each("worker_speed", "gauge", "Millions of steps a second in a fixed loop.",
             [](const WorkerInfo& worker_info) { return worker_info.heartbeat.machine.speed; });
    for_each("worker_judged_total", "counter", "Its reports that were taken.",
             [](const WorkerInfo& one) { return one.judged; });
    for_each("worker_failed_total", "counter", "Jobs that it gave back for a fault.",
             [](const WorkerInfo& worker) { return worker.failed; });
}

http::Response get_metrics(const RequestContext& context) {
    PrometheusWriter out;
    add_queue_metrics(out, context.read().service);
    out.gauge("own_judges", "Jobs that the server itself takes at once.", context.server.judging.local_threads);
    if (context.server.judging.scheduler != nullptr) add_worker_metrics(out, read_cluster_status(context));
    return http::text_response(200, "text/plain; version=0.0.4; charset=utf-8", std::move(out.text));
}

}  // namespace

std::vector<Route> metrics_routes() {
    return {{"GET", "/site/jury/workers", RequiredRole::jury, get_workers},
            {"GET", "/metrics", RequiredRole::jury, get_metrics}};
}

}  // namespace xorjudge::contest
