#include "contest/server/service/explanation_queue.hpp"

#include <algorithm>

#include "base/assertion.hpp"

namespace xorjudge::contest {
namespace {

std::size_t explained_submission(const ExplanationQueue::Entry& entry) {
    return entry.key.submission;
}

}  // namespace

const ExplanationQueue::Entry* ExplanationQueue::find(std::size_t submission) const {
    const auto found = std::ranges::find(entries_, submission, explained_submission);
    return found != entries_.end() ? &*found : nullptr;
}

std::list<ExplanationQueue::Entry>::iterator ExplanationQueue::position(std::size_t submission) {
    const auto found = std::ranges::find(entries_, submission, explained_submission);
    XORJUDGE_ASSERT(found != entries_.end());
    return found;
}

const ExplanationQueue::Failure* ExplanationQueue::find_failure(const ExplanationKey& key) const {
    const auto found = failures_.find(key.submission);
    return found != failures_.end() && found->second.key == key ? &found->second : nullptr;
}

std::size_t ExplanationQueue::count_asked_by(const std::string& team) const {
    return static_cast<std::size_t>(std::ranges::count(entries_, team, &Entry::asking_team));
}

void ExplanationQueue::add(Entry entry) {
    XORJUDGE_ASSERT(find(entry.key.submission) == nullptr);
    failures_.erase(entry.key.submission);
    entries_.push_back(std::move(entry));
}

void ExplanationQueue::promote(std::size_t submission, const std::string& asking_team) {
    const auto entry = position(submission);
    entry->is_bulk = false;
    entry->asking_team = asking_team;
    entries_.splice(entries_.end(), entries_, entry);
}

const ExplanationQueue::Entry* ExplanationQueue::next(const std::function<bool(const Entry&)>& is_wanted) const {
    std::set<std::string_view> busy_problems;
    for (const Entry& entry : entries_) {
        if (entry.is_running) busy_problems.insert(entry.problem);
        if (!entry.is_running && !entry.is_bulk && is_wanted(entry)) return &entry;
    }
    for (const Entry& entry : entries_) {
        if (entry.is_bulk && !busy_problems.contains(entry.problem) && is_wanted(entry)) return &entry;
    }
    return nullptr;
}

void ExplanationQueue::put_back_after_failure(std::size_t submission) {
    const auto entry = position(submission);
    entry->is_running = false;
    ++entry->failures;
}

void ExplanationQueue::fail(std::size_t submission, const std::string& error) {
    failures_[submission] = {position(submission)->key, error};
    remove(submission);
}

}  // namespace xorjudge::contest
