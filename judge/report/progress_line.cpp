#include "report/progress_line.hpp"

#include <fmt/core.h>
#include <unistd.h>

namespace xorjudge::report {

constexpr Duration frame_time = std::chrono::milliseconds(30);
constexpr std::size_t max_runs_drawn_singly = 200;

ProgressLine::ProgressLine() : style_(Style::detect(STDERR_FILENO)) {}

// The cursor is never hidden and no mode is set, so a judge that is killed leaves the terminal usable.
void ProgressLine::draw(const std::string& line) {
    if (!style_.is_terminal || (line.empty() && !is_drawn_)) return;
    std::fputs(("\r\x1b[K" + line).c_str(), stderr);
    is_drawn_ = !line.empty();
    last_drawn_ = Clock::now();
}

void ProgressLine::draw_row() {
    const std::string count = fmt::format("{}/{}", done_, verdicts_.size());
    const std::string title = fit_to_width(title_, std::min(display_width(title_), style_.width / 3));
    const std::size_t taken = display_width(title) + 2 * std::to_string(verdicts_.size()).size() + 6;
    draw(fmt::format("{}  {}  {}", title, style_.verdict_row(verdicts_, style_.width - std::min(style_.width, taken)),
                     style_.paint(Colour::dim, count)));
}

void ProgressLine::disable() {
    clear();
    const std::lock_guard lock(mutex_);
    style_.is_terminal = false;
}

void ProgressLine::clear() {
    const std::lock_guard lock(mutex_);
    draw("");
}

engine::EngineEvents ProgressLine::events(bool why) {
    engine::EngineEvents events;
    if (why) {
        events.cache_missed = [this](const std::string& task, const std::string& reason) {
            const std::lock_guard lock(mutex_);
            draw("");
            std::fputs((printable_line(task + ": " + reason) + "\n").c_str(), stderr);
        };
    }
    if (!style_.is_terminal) return events;
    events.started = [this](const std::string& task) {
        const std::lock_guard lock(mutex_);
        draw(style_.paint(Colour::dim, trimmed(fit_to_width(printable_line(task) + " …", style_.width - 1))));
    };
    events.planned = [this](const std::string& title, std::size_t total) {
        const std::lock_guard lock(mutex_);
        title_ = printable_line(title);
        verdicts_.assign(total, std::nullopt);
        done_ = 0;
        draw_row();
    };
    events.judged = [this](std::size_t index, Verdict verdict) {
        const std::lock_guard lock(mutex_);
        if (index >= verdicts_.size()) return;
        verdicts_[index] = verdict;
        ++done_;
        if (verdicts_.size() <= max_runs_drawn_singly || verdict != Verdict::AC ||
            elapsed_since(last_drawn_) >= frame_time)
            draw_row();
    };
    return events;
}

}  // namespace xorjudge::report
