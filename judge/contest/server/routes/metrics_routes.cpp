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
    Json all_in_progress = Json::array();
    const auto service = context.read();
    for (const QueueEntry& entry : service->in_progress()) all_in_progress.push_back(entry.submission);
    return json_response({{"enabled", context.server.scheduler != nullptr},
                          {"nats", status.has_stream},
                          {"server", status.server_machine ? machine_to_json(*status.server_machine) : Json()},
                          {"own_judges", context.server.local_threads},
                          {"in_progress", all_in_progress},
                          {"workers", workers},
                          {"differences", describe_differences(status.machines())}});
}

// A metric in Prometheus's text format, version 0.0.4. Each sample is what follows the name: any labels, and the value.
std::string metric(const char* name, const char* type, const char* help, const Strings& samples) {
    std::string text = fmt::format("# HELP xorjudge_{0} {1}\n# TYPE xorjudge_{0} {2}\n", name, help, type);
    for (const std::string& sample : samples) text += fmt::format("xorjudge_{}{}\n", name, sample);
    return text;
}

std::string single_metric(const char* name, const char* help, auto value, const char* type = "gauge") {
    return metric(name, type, help, {fmt::format(" {}", value)});
}

std::string queue_metrics(const RequestContext& context) {
    const auto [state, now] = context.copy_state();
    std::map<Verdict, std::size_t> verdicts;
    std::size_t waiting = 0;
    Millis longest{};
    Millis waited{};
    std::size_t first_results = 0;
    for (const Submission& submission : state.submissions) {
        if (submission.awaits_result) ++waiting;
        if (!submission.result) longest = std::max(longest, now - submission.time);
        if (submission.result) ++verdicts[submission.result->verdict];
        if (!submission.result || submission.result->round > 1) continue;
        waited += std::max(submission.result->started - submission.time, Millis());
        ++first_results;
    }
    Strings by_verdict;
    for (int i = 0; i <= static_cast<int>(Verdict::JE); ++i)
        by_verdict.push_back(fmt::format("{{verdict=\"{}\"}} {}", to_string(Verdict(i)), verdicts[Verdict(i)]));
    const Strings waits{fmt::format("_sum {}", to_seconds(waited)), fmt::format("_count {}", first_results)};
    const auto service = context.read();
    return single_metric("submissions_total", "Submissions that were received.", state.submissions.size(), "counter") +
           metric("verdicts", "gauge", "Submissions by their current verdict.", by_verdict) +
           single_metric("pending", "Submissions that await a result, also in a rejudging.", waiting) +
           single_metric("under_way", "Submissions and sample runs being judged.", service->in_progress().size()) +
           single_metric("oldest_pending_seconds", "Age of the oldest unjudged submission.", to_seconds(longest)) +
           metric("queue_wait_seconds", "summary", "Time until judging began, for submissions not rejudged.", waits) +
           single_metric("alerts", "Warnings on the jury's pages.", service->notifier().alerts().size());
}

std::string worker_metrics(const ClusterStatus& status) {
    const auto escape = [](const std::string& text) {
        return replace_all(replace_all(printable_line(text), "\\", "\\\\"), "\"", "\\\"");
    };
    std::map<std::string, Strings> samples;
    for (const auto& [worker, in_progress] : status.workers) {
        const Heartbeat& last = worker.heartbeat;
        const auto labels =
            fmt::format(R"({{worker="{}",id="{}"}} )", escape(last.machine.name), escape(last.worker_id));
        samples["cores"].push_back(labels + std::to_string(last.stage == WorkerStage::ready ? last.machine.cores : 0));
        samples["speed"].push_back(labels + fmt::format("{}", last.machine.speed));
        samples["judged"].push_back(labels + std::to_string(worker.judged));
        samples["failed"].push_back(labels + std::to_string(worker.failed));
    }
    return single_metric("nats_up", "1 if jobs can be published.", status.has_stream ? 1 : 0) +
           single_metric("workers", "Workers that are connected.", status.workers.size()) +
           metric("worker_judges", "gauge", "Jobs that a worker takes at once; 0 unless it is ready.",
                  samples["cores"]) +
           metric("worker_speed", "gauge", "Millions of steps a second in a fixed loop.", samples["speed"]) +
           metric("worker_judged_total", "counter", "Results that the worker has reported.", samples["judged"]) +
           metric("worker_failed_total", "counter", "Jobs that the worker failed to judge.", samples["failed"]);
}

http::Response get_metrics(const RequestContext& context) {
    std::string text = queue_metrics(context);
    text += single_metric("own_judges", "Jobs that the server itself takes at once.", context.server.local_threads);
    if (context.server.scheduler) text += worker_metrics(context.server.cluster_status());
    return http::text_response(200, "text/plain; version=0.0.4; charset=utf-8", std::move(text));
}

}  // namespace

std::vector<Route> metrics_routes() {
    return {{"GET", "/site/jury/workers", RequiredRole::jury, get_workers, RequestQueue::workers},
            {"GET", "/metrics", RequiredRole::jury, get_metrics, RequestQueue::reports}};
}

}  // namespace xorjudge::contest
