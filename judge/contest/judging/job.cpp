#include "contest/judging/job.hpp"

namespace xorjudge::contest {

Json JudgeReport::details() const {
    Json object{{"message", message}, {"cases", cases}};
    if (!subtasks.empty()) object["subtasks"] = subtasks;
    if (core_time) object["work_ms"] = core_time->count();
    if (worker) object["worker"] = *worker;
    return object;
}

void add_job_fields(const Job& job, Time started, JudgingResult& result) {
    result.round = job.queue_entry.round;
    result.started = started;
    result.problem_version = job.problem->version(job.request.source.language);
    result.subtasks_digest = job.problem->info.subtasks_digest;
}

JudgeReport internal_error_report(const Job& job, const std::string& reason, Time started) {
    JudgeReport report{.message = printable(reason), .may_be_interrupted = true, .is_internal_error = true};
    add_job_fields(job, started, report.result);
    return report;
}

}  // namespace xorjudge::contest
