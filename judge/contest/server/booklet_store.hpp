// The booklets that a contest's server offers for download.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "contest/server/service/contest_service.hpp"

namespace xorjudge::contest {

// All that a booklet is made from. A reload gives new problems, and so a new booklet.
struct BookletRequest {
    std::string language;  // empty: each problem's preferred one
    std::string title;
    std::string date;
    std::vector<std::shared_ptr<const LoadedProblem>> problems;

    bool operator==(const BookletRequest&) const = default;
};

// The contest's booklet as it is now. A language that no problem has counts as none.
BookletRequest booklet_request(const ContestService& service, const std::string& language);

// The newest booklet in each language. A booklet is made only when somebody asks for it, and only once however many
// ask. The HTTP threads ask, and never wait. The judge pool does the work. The store has its own lock, which is never
// held together with another.
class BookletStore {
public:
    // The PDF, or nothing while it is being made. Throws InternalError if that has failed within the last minute.
    std::optional<Content> find_or_request(const BookletRequest& request);
    // The work that makes a requested booklet. It is empty if none is waiting, or if earlier work has not ended.
    std::function<void()> take_work(engine::Engine& engine);

private:
    struct Entry {
        BookletRequest request;
        std::optional<Content> pdf;
        std::string failure;
        Clock::time_point retry_at;  // after a failure
    };
    void make(engine::Engine& engine, const BookletRequest& request);

    std::mutex mutex_;
    std::map<std::string, Entry> entries_;  // by language
    bool is_making_ = false;
};

}  // namespace xorjudge::contest
