// Tries a submission on inputs that are not the package's: a reference solution gives the answer, and the problem's own
// checker or interactor decides.
#pragma once

#include <atomic>
#include <unordered_map>

#include "stress/shrink/shrinker.hpp"
#include "engine/run/test_run.hpp"
#include "stress/results.hpp"

namespace xorjudge {

// A submission that compiled, and the problem that it is for.
struct Subject {
    const Prepared& prepared;
    Duration time_limit;
    const Source& source;
    const Program& program;
};

// Safe to use from many threads. Throws BadInput where the problem is at fault: on a valid input its reference crashes,
// or its checker does.
class Bench {
public:
    Bench(Engine& engine, const Subject& subject);

    // Whether there is a way to answer an input that is new.
    bool can_answer() const;
    const std::optional<Program>& reference() const { return reference_; }
    bool is_valid(const Specimen& specimen) const;

    // AC also where the input turns out invalid, the reference is too slow for it, or the run was abandoned. An input
    // is run once for each time limit, unless it fails and `seen` is there to be told how.
    Verdict verdict_on(const Specimen& specimen, Duration time, const Abandon& abandon, Counterexample* seen = nullptr);
    // With the case's answer, or nothing if the reference is too slow.
    std::optional<Case> answered(const Specimen& specimen, const Abandon& abandon = {}) const;

    // Judges the case as `judge run` would, and keeps what the submission said. Not from inside a job.
    std::optional<Counterexample> confirm(const Case& test) const;
    // Throws if another of the package's accepted solutions fails too, for then the student is not to blame.
    void ask_second_opinion(const Case& test) const;

    [[noreturn]] void blame_checker(const CaseResult& result, const Case& test) const;

    std::size_t tries() const { return tries_; }
    std::size_t too_slow_for_reference() const { return too_slow_; }
    void count_try() { ++tries_; }

private:
    [[noreturn]] void blame_problem(const fs::path& file, const std::string& what, const Case& test) const;
    std::vector<Remark> dialogue_on(const Case& test) const;

    Engine& engine_;
    const Subject& subject_;
    const Problem& problem_;
    std::vector<Source> references_;
    std::optional<Program> reference_;
    std::mutex mutex_;
    std::unordered_map<Digest, Verdict> known_;
    std::atomic<std::size_t> tries_ = 0;
    mutable std::atomic<std::size_t> too_slow_ = 0;
};

}  // namespace xorjudge
