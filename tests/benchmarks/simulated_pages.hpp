// Thousands of signed-in teams, whose browsers send the requests that the real pages send. See pages/api/live.ts.
#pragma once

#include <fmt/core.h>
#include <zlib.h>

#include <deque>
#include <queue>
#include <random>
#include <span>

#include "base/json.hpp"
#include "tests/benchmarks/polled_connection.hpp"

namespace xorjudge::testing {

// One open page for each team. Every second one shows the scoreboard, and the others show a problem. Each has a live
// stream, and one connection for its requests. One thread uses all of them.
class SimulatedPages {
public:
    SimulatedPages(int port, bool uses_tls, std::size_t count) : port_(port), pages_(count) {
        gnutls_certificate_credentials_t credentials = nullptr;
        if (uses_tls) gnutls_certificate_allocate_credentials(&credentials);
        credentials_.reset(credentials);
    }

    // The teams sign in at an even rate during `period`.
    void sign_in(Duration period) {
        for (std::size_t i = 0; i < pages_.size(); ++i)
            timers_.emplace(Clock::now() + period * i / pages_.size(), i, Timer::sign_in);
    }

    // Returns the time of each request, in order of size. A request is timed from when it was due, so a stall of this
    // thread counts too.
    std::vector<Duration> run_while(const std::function<bool()>& goes_on) {
        while (goes_on()) {
            for (; !timers_.empty() && std::get<0>(timers_.top()) <= Clock::now();) {
                const auto [due, index, timer] = timers_.top();
                timers_.pop();
                on_timer(index, timer, due);
            }
            std::array<epoll_event, 64> events{};
            const int ready = ::epoll_wait(poller_.get(), events.data(), events.size(), 1);
            for (const epoll_event& event : std::span(events).first(static_cast<std::size_t>(std::max(ready, 0))))
                event.data.u64 % 2 == 0 ? read_response(event.data.u64 / 2) : read_stream(event.data.u64 / 2);
        }
        std::ranges::sort(waits_);
        return std::exchange(waits_, {});
    }

    // How many pages have had this many notices, counting the first message of their stream.
    std::size_t count_notified(std::size_t notices) const {
        return static_cast<std::size_t>(
            std::ranges::count_if(pages_, [&](const Page& page) { return page.notices >= notices; }));
    }
    Clock::time_point last_notice_at() const { return last_notice_at_; }
    std::size_t bytes_received() const { return bytes_received_; }

private:
    enum class Timer { sign_in, refresh_all, poll_scoreboard };

    struct Page {
        std::optional<PolledConnection> connection;
        std::optional<PolledConnection> stream;
        std::deque<std::string> paths;  // The first has been sent.
        Clock::time_point due;          // Of the first.
        std::string response;
        std::string stream_text;
        std::string cookie;
        std::string scoreboard_tag;
        Json counts;  // The stream's last message.
        std::size_t notices = 0;
    };

    static constexpr const char* sign_in_path = "/site/sign-in";
    static constexpr const char* scoreboard_path = "/site/board";
    // A page of a contest of this size pauses for 5 s between scoreboards, whatever its stream says.
    static constexpr Duration scoreboard_pause = std::chrono::seconds(5);
    static constexpr Duration notice_spread = std::chrono::seconds(10);

    static bool shows_scoreboard(std::size_t index) { return index % 2 == 0; }
    static std::string between(std::string_view text, std::string_view start, std::string_view end) {
        const std::size_t first = text.find(start);
        if (first == std::string_view::npos) return {};
        text.remove_prefix(first + start.size());
        return std::string(text.substr(0, text.find(end)));
    }

    static std::string first_bytes_unzipped(std::string_view body) {
        std::string text(100, ' ');
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(body.data())),
                        .avail_in = static_cast<uInt>(body.size()),
                        .next_out = reinterpret_cast<Bytef*>(text.data()),
                        .avail_out = static_cast<uInt>(text.size())};
        inflateInit2(&stream, MAX_WBITS + 16);
        inflate(&stream, Z_SYNC_FLUSH);
        inflateEnd(&stream);
        return text;
    }

    std::string request_text(std::size_t index, std::string path) const {
        const Page& page = pages_[index];
        if (path == sign_in_path) {
            const std::string body = fmt::format(R"({{"username":"t{}","password":"pw"}})", index);
            return fmt::format(
                "POST {} HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: {}\r\n\r\n{}", path,
                body.size(), body);
        }
        if (path == scoreboard_path && !page.scoreboard_tag.empty()) path += "?since=" + page.scoreboard_tag;
        return fmt::format(
            "GET {} HTTP/1.1\r\nHost: x\r\nAccept-Encoding: gzip\r\nCookie: {}\r\nX-Account: t{}\r\n\r\n", path,
            page.cookie, index);
    }

    void send_first(std::size_t index, Clock::time_point due) {
        Page& page = pages_[index];
        page.due = due;
        if (!page.connection) page.connection.emplace(port_, poller_, 2 * index, credentials_.get());
        page.connection->send(request_text(index, page.paths.front()));
    }

    void request(std::size_t index, const std::string& path, Clock::time_point due = Clock::now()) {
        pages_[index].paths.push_back(path);
        if (pages_[index].paths.size() == 1) send_first(index, due);
    }

    void refresh_all(std::size_t index, Clock::time_point due = Clock::now()) {
        request(index, "/site/submissions", due);
        if (shows_scoreboard(index)) return request(index, scoreboard_path);
        request(index, fmt::format("/site/submissions?problem=p{}", index % 13));
        request(index, "/site/try");
    }

    void on_timer(std::size_t index, Timer timer, Clock::time_point due) {
        if (timer == Timer::refresh_all) return refresh_all(index, due);
        request(index, timer == Timer::sign_in ? sign_in_path : scoreboard_path, due);
        if (timer == Timer::poll_scoreboard) timers_.emplace(due + scoreboard_pause, index, timer);
    }

    void on_signed_in(std::size_t index) {
        Page& page = pages_[index];
        page.stream.emplace(port_, poller_, 2 * index + 1, credentials_.get()).send(request_text(index, "/site/live"));
        for (const char* path : {"/", "/assets/contest.js", "/assets/contest.css", "/site/state"})
            page.paths.emplace_back(path);
        if (!shows_scoreboard(index)) page.paths.push_back(fmt::format("/site/problems/p{}", index % 13));
        if (shows_scoreboard(index)) timers_.emplace(Clock::now() + scoreboard_pause, index, Timer::poll_scoreboard);
    }

    void read_response(std::size_t index) {
        Page& page = pages_[index];
        if (!page.connection.value().receive(page.response)) {  // The server closes a connection that is idle.
            page.connection.reset();
            page.response.clear();
            if (!page.paths.empty()) send_first(index, page.due);
            return;
        }
        const std::size_t head_size = page.response.find("\r\n\r\n");
        if (head_size == std::string::npos) return;
        const std::string_view head = std::string_view(page.response).substr(0, head_size + 2);
        const std::string_view body = std::string_view(page.response).substr(head_size + 4);
        if (body.size() < std::stoul(between(head, "Content-Length: ", "\r"))) return;
        if (!head.starts_with("HTTP/1.1 200"))
            throw InternalError(page.paths.front() + " was refused: " + std::string(body));
        waits_.push_back(elapsed_since(page.due));
        bytes_received_ += page.response.size();
        if (page.paths.front() == scoreboard_path)
            page.scoreboard_tag =
                between(has_substring(head, "gzip") ? first_bytes_unzipped(body) : body, R"("tag":")", "\"");
        if (page.paths.front() == sign_in_path) {
            page.cookie = between(head, "Set-Cookie: ", ";");
            on_signed_in(index);
        }
        std::string().swap(page.response);
        page.paths.pop_front();
        if (!page.paths.empty()) send_first(index, Clock::now());
    }

    void read_stream(std::size_t index) {
        Page& page = pages_[index];
        if (!page.stream.value().receive(page.stream_text)) throw InternalError("the server closed a live stream");
        const std::size_t start = page.stream_text.rfind("data: ");
        if (start == std::string::npos || page.stream_text.find("\n\n", start) == std::string::npos) return;
        const Json counts = Json::parse(between(std::exchange(page.stream_text, {}).substr(start), "data: ", "\n"));
        const bool is_own = member(page.counts, "own") != counts.at("own");
        const bool is_notice = member(page.counts, "notices") != counts.at("notices");
        page.counts = counts;
        if (is_notice) ++page.notices;
        if (is_notice) last_notice_at_ = Clock::now();
        if (is_own || is_notice) request(index, "/site/state");
        if (is_own) return refresh_all(index);
        if (is_notice)
            timers_.emplace(Clock::now() + notice_spread * (random_() % 1000) / 1000, index, Timer::refresh_all);
    }

    using Timed = std::tuple<Clock::time_point, std::size_t, Timer>;

    int port_;
    Descriptor poller_{::epoll_create1(EPOLL_CLOEXEC)};
    std::unique_ptr<gnutls_certificate_credentials_st, void (*)(gnutls_certificate_credentials_t)> credentials_{
        nullptr, gnutls_certificate_free_credentials};
    std::vector<Page> pages_;
    std::priority_queue<Timed, std::vector<Timed>, std::greater<>> timers_;
    std::mt19937 random_{1};
    std::vector<Duration> waits_;
    Clock::time_point last_notice_at_;
    std::size_t bytes_received_ = 0;
};

}  // namespace xorjudge::testing
