#include "contest/server/booklet_store.hpp"

#include <unistd.h>

#include "booklet/booklet.hpp"
#include "report/style.hpp"
#include "statement/page.hpp"

namespace xorjudge::contest {
namespace {

constexpr Duration booklet_retry_interval = std::chrono::minutes(1);

booklet::Booklet to_booklet(const BookletRequest& request) {
    booklet::Booklet booklet{.title = request.title, .date = request.date};
    for (const auto& loaded : request.problems) {
        const Problem& problem = loaded->prepared.problem;
        booklet.problems.push_back({.label = loaded->info.label,
                                    .limits = statement::describe_limits(problem),
                                    .text = loaded->public_files.statement_in(request.language),
                                    .package = problem.origin});
    }
    return booklet;
}

}  // namespace

BookletRequest booklet_request(const ContestService& service, const std::string& language) {
    const Rules& rules = service.state().rules;
    BookletRequest request{.title = rules.formal_name};
    // Only a planned start gives a date. Otherwise the booklet would have to be made again just when all teams want it.
    if (service.config().settings.start && rules.start) request.date = format_date(*rules.start, rules.zone);
    for (const ContestProblem& problem : service.state().problems) {
        if (problem.assignment.opens > service.now()) continue;  // Everyone gets the same booklet.
        const PublicFiles& files = request.problems.emplace_back(service.problem(problem.id))->public_files;
        if (&files.statement_in(language) != &files.statements.front()) request.language = language;
    }
    return request;
}

std::optional<Content> BookletStore::find_or_request(const BookletRequest& request) {
    const std::lock_guard lock(mutex_);
    Entry& entry = entries_[request.language];
    const bool may_retry = !entry.failure.empty() && Clock::now() >= entry.retry_at;
    if (entry.request != request || may_retry) entry = {.request = request};
    if (!entry.failure.empty()) throw InternalError(entry.failure);
    return entry.pdf;
}

std::function<void()> BookletStore::take_work(engine::Engine& engine) {
    const std::lock_guard lock(mutex_);
    if (is_making_) return {};
    for (const auto& [language, entry] : entries_) {
        if (entry.pdf || !entry.failure.empty()) continue;
        is_making_ = true;
        return [this, &engine, request = entry.request] { make(engine, request); };
    }
    return {};
}

void BookletStore::make(engine::Engine& engine, const BookletRequest& request) {
    Entry made{.request = request};
    try {
        const booklet::BookletFile file = booklet::make_pdf(engine, to_booklet(request));
        made.pdf = file.content;
        std::fputs(report::Style::detect(STDERR_FILENO).diagnostics(file.warnings).c_str(), stderr);
    } catch (const std::exception& error) {
        made.failure = error.what();
        made.retry_at = Clock::now() + booklet_retry_interval;
    }
    const std::lock_guard lock(mutex_);
    is_making_ = false;
    Entry& entry = entries_.at(request.language);
    if (entry.request == request) entry = std::move(made);
}

}  // namespace xorjudge::contest
