// The explanations that have been asked for and are not finished.
#pragma once

#include <list>

#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// A queue of submissions to explain, and the reasons why some could not be explained. Nothing here is stored, so after
// a restart a team asks again. ContestService owns this, and the contest's lock guards it.
class ExplanationQueue {
public:
    struct Entry {
        ExplanationKey key;
        std::string problem;
        std::string language;
        std::string asking_team;  // Empty if the jury has asked.
        bool is_bulk = false;     // The jury has asked for all of a problem's, so nobody waits for this one alone.
        bool is_running = false;
        int failures = 0;
    };
    struct Failure {
        ExplanationKey key;
        std::string error;
    };

    // Null if there is none.
    const Entry* find(std::size_t submission) const;
    const Failure* find_failure(const ExplanationKey& key) const;
    std::size_t count_asked_by(const std::string& team) const;

    // The submission must have no entry.
    void add(Entry entry);
    // Somebody now waits for this entry, so it goes before the bulk ones.
    void promote(std::size_t submission, const std::string& asking_team);

    // The oldest waiting entry that `is_wanted`, or null. Bulk entries come last, and only one of a problem runs at a
    // time, so that each can try the counterexamples that the earlier ones have found.
    const Entry* next(const std::function<bool(const Entry&)>& is_wanted) const;
    // These need an entry for the submission.
    void start(std::size_t submission) { position(submission)->is_running = true; }
    void put_back_after_failure(std::size_t submission);
    void remove(std::size_t submission) { entries_.erase(position(submission)); }
    void fail(std::size_t submission, const std::string& error);

private:
    std::list<Entry>::iterator position(std::size_t submission);

    std::list<Entry> entries_;                 // The oldest comes first.
    std::map<std::size_t, Failure> failures_;  // By submission.
};

}  // namespace xorjudge::contest
