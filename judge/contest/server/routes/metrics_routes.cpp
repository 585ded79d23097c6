// How judging is going: the machines for the jury's Workers page, and the metrics for Prometheus.
#include <fmt/core.h>

#include "contest/server/routes/routes.hpp"

namespace xorjudge::contest {
namespace {

http::Response get_workers(const RequestContext& context) {
    const ClusterStatus status = context.server.cluster_status();
    Json workers = Json::array();
    for (const auto& [worker, in_progress] : status.workers) {
        workers.emplace_back(machine_to_json(worker.heartbeat.machine))
            .update({{"address", worker.address},
                     {"stage", worker_stage_names.at(static_cast<std::size_t>(worker.heartbeat.stage))},
                     {"problems", worker.heartbeat.problems.size()},
                     {"trouble", worker.heartbeat.errors},
                     {"judging", in_progress},
                     {"judged", worker.judged},
                     {"failed", worker.failed}});
    }
    return json_response({{"enabled", context.server.judging.scheduler != nullptr},
                          {"nats", status.has_stream},
                          {"server", status.server_machine ? machine_to_json(*status.server_machine) : Json()},
                          {"workers", workers},
                          {"differences", describe_differences(status.machines())}});
}

// Writes metrics in Prometheus's text format, version 0.0.4. begin() starts a metric, and add() gives it a value.
class PrometheusWriter {
public:
    void begin(const std::string& name, const char* type, const char* help) {
        name_ = "xorjudge_" + name;
        text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name_, help, type);
    }
    void add(auto value, const std::string& suffix = {}) { text += fmt::format("{}{} {}\n", name_, suffix, value); }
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
        if (submission.awaits_result) ++waiting;
        if (!submission.result) longest = std::max(longest, service.now() - submission.time);
        if (submission.result) ++verdicts[submission.result->verdict];
        if (!submission.result || submission.result->round > 1) continue;
        waited += std::max(submission.result->started - submission.time, Millis());
        ++first_results;
    }
    out.begin("submissions_total", "counter", "Submissions that have been received.");
    out.add(state.submissions.size());
    out.begin("verdicts", "gauge", "Submissions by their current verdict.");
    for (int i = 0; i <= static_cast<int>(Verdict::JE); ++i) {
        const auto verdict = static_cast<Verdict>(i);
        out.add(verdicts[verdict], fmt::format("{{verdict=\"{}\"}}", to_string(verdict)));
    }
    out.gauge("pending", "Submissions that await a result, also in a rejudging.", waiting);
    out.gauge("under_way", "Submissions and sample runs that are being judged.", service.in_progress().size());
    out.gauge("oldest_pending_seconds", "The age of the oldest submission with no verdict.", to_seconds(longest));
    out.begin("queue_wait_seconds", "summary", "Time until judging began, for submissions not rejudged.");
    out.add(to_seconds(waited), "_sum");
    out.add(first_results, "_count");
    out.gauge("alerts", "Warnings on the jury's pages.", service.notifier().alerts().size());
}

void add_worker_metrics(PrometheusWriter& out, const ClusterStatus& status) {
    out.gauge("nats_up", "1 if jobs can be published.", status.has_stream ? 1 : 0);
    out.gauge("workers", "Workers that are connected.", status.workers.size());
    const auto escape = [](const std::string& text) {
        return replace_all(replace_all(printable_line(text), "\\", "\\\\"), "\"", "\\\"");
    };
    const auto for_each_worker = [&](const char* name, const char* type, const char* help, auto metric) {
        out.begin(name, type, help);
        for (const auto& [worker, in_progress] : status.workers) {
            const Heartbeat& last = worker.heartbeat;
            out.add(std::invoke(metric, worker),
                    fmt::format(R"({{worker="{}",id="{}"}})", escape(last.machine.name), escape(last.worker_id)));
        }
    };
    const auto ready_cores = [](const WorkerInfo& worker) {
        return worker.heartbeat.stage == WorkerStage::ready ? worker.heartbeat.machine.cores : 0;
    };
    const auto speed = [](const WorkerInfo& worker) { return worker.heartbeat.machine.speed; };
    for_each_worker("worker_judges", "gauge", "Jobs that the worker takes at once; 0 unless it is ready.", ready_cores);
    for_each_worker("worker_speed", "gauge", "Millions of steps a second in a fixed loop.", speed);
    for_each_worker("worker_judged_total", "counter", "Results that the worker has reported.", &WorkerInfo::judged);
    for_each_worker("worker_failed_total", "counter", "Jobs that the worker failed to judge.", &WorkerInfo::failed);
}

http::Response get_metrics(const RequestContext& context) {
    PrometheusWriter out;
    add_queue_metrics(out, *context.read());
    out.gauge("own_judges", "Jobs that the server itself takes at once.", context.server.judging.local_threads);
    if (context.server.judging.scheduler != nullptr) add_worker_metrics(out, context.server.cluster_status());
    return http::text_response(200, "text/plain; version=0.0.4; charset=utf-8", std::move(out.text));
}

}  // namespace

std::vector<Route> metrics_routes() {
    return {{"GET", "/site/jury/workers", RequiredRole::jury, get_workers},
            {"GET", "/metrics", RequiredRole::jury, get_metrics}};
}

}  // namespace xorjudge::contest
