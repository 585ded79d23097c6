// One line on standard error that shows what the engine is doing, on a terminal only.
#pragma once

#include "engine/engine.hpp"
#include "report/style.hpp"

namespace xorjudge::report {

// The progress line. The engine's threads draw it through events(), while the main thread may clear it. One mutex
// guards all state.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }

    // With `why`, each step that was not taken from the cache gets a permanent line, even without a terminal.
    engine::EngineEvents events(bool why);
    // Call before printing anything else.
    void clear();
    // Draws nothing from here on.
    void disable();

private:
    void draw(const std::string& line);
    void draw_row();

    Style style_;
    std::mutex mutex_;
    bool is_drawn_ = false;
    Clock::time_point last_drawn_;
    std::string title_;
    std::vector<std::optional<Verdict>> verdicts_;
    std::size_t done_ = 0;
};

}  // namespace xorjudge::report
