// The submissions of a contest, in a list that is cheap to copy.
#pragma once

#include <algorithm>
#include <boost/iterator/indirect_iterator.hpp>

#include "contest/model/entities.hpp"

namespace xorjudge::contest {

// A list of submissions in the order of their ids. Copies of the list share the submissions, which never change:
// replace() puts a new one in the place of the old one. So a thread may read its copy while the original is changed.
class SubmissionList {
    using Items = std::vector<std::shared_ptr<const Submission>>;

public:
    using Iterator = boost::indirect_iterator<Items::const_iterator>;

    Iterator begin() const { return items_.begin(); }
    Iterator end() const { return items_.end(); }
    bool empty() const { return items_.empty(); }
    std::size_t size() const { return items_.size(); }
    const Submission& back() const { return *items_.back(); }

    // Returns null if there is no such id. The pointer is valid until that submission is replaced.
    const Submission* find(std::size_t id) const {
        const std::size_t index = index_of(id);
        return index < size() && items_[index]->id == id ? items_[index].get() : nullptr;
    }

    // The id must be above all others.
    void push_back(Submission submission) {
        items_.push_back(std::make_shared<const Submission>(std::move(submission)));
    }
    // The list must have a submission with the same id.
    void replace(Submission submission) {
        const std::size_t index = index_of(submission.id);
        items_.at(index) = std::make_shared<const Submission>(std::move(submission));
    }
    // If `other` has an equal submission with this id, this list shares it from now on, which saves its memory.
    void share_if_equal(std::size_t id, const SubmissionList& other) {
        const Submission* theirs = other.find(id);
        if (theirs != nullptr && *theirs == *find(id)) items_[index_of(id)] = other.items_[other.index_of(id)];
    }

private:
    std::size_t index_of(std::size_t id) const {
        // The ids have no gap, unless a backup was restored.
        if (id >= 1 && id <= size() && items_[id - 1]->id == id) return id - 1;
        return static_cast<std::size_t>(std::ranges::lower_bound(items_, id, {}, &Submission::id) - items_.begin());
    }

    Items items_;
};

}  // namespace xorjudge::contest
