// The files that a checker leaves in its feedback folder.
// Messages are appended at once, so they add up over passes. A score and the next pass's input are held back until the
// output is accepted, because either file beside a rejection is a judge error.
#pragma once

#include <fcntl.h>

#include <limits>
#include <string>
#include <string_view>

#include "generators/errors.hpp"
#include "generators/file.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

class Feedback {
public:
    explicit Feedback(std::string_view folder) : folder_(folder) {
        if (!folder_.empty() && !folder_.ends_with('/')) folder_ += '/';
    }

    /// For a checker's own files, which last from one pass to the next.
    std::string path(std::string_view name) const { return concat(folder_, name); }

    /// One line in judgemessage.txt, escaped and cut short, so it may hold what the team wrote.
    template <class... Parts>
    void tell_judge(const Parts&... message) const {
        append_line("judgemessage.txt", concat(message...));
    }

    /// The same, in teammessage.txt.
    template <class... Parts>
    void tell_team(const Parts&... message) const {
        append_line("teammessage.txt", concat(message...));
    }

    void score(double points) {
        ensure(points >= 0 && points <= std::numeric_limits<double>::max(), "a score cannot be ", points);
        hold_score("score.txt", points);
    }

    void score_multiplier(double share) {
        ensure(share >= 0 && share <= 1, "a score multiplier lies in [0, 1], and cannot be ", share);
        hold_score("score_multiplier.txt", share);
    }

    /// Asks for another pass. What is written here is its input.
    Writer& next_pass() {
        has_next_pass_ = true;
        return next_pass_;
    }

    /// Writes what was held back. `run_checker` and `run_interactor` call this.
    void commit() const {
        if (!score_file_.empty()) write_file(path(score_file_), concat(score_, '\n'), O_TRUNC);
        if (has_next_pass_) write_file(path("nextpass.in"), next_pass_.pending(), O_TRUNC);
    }

private:
    void append_line(std::string_view name, std::string_view message) const {
        write_file(path(name), concat(escape(message, 400), '\n'), O_APPEND);
    }

    void hold_score(std::string_view file, double value) {
        ensure(score_file_.empty() || score_file_ == file, "give a score or a score multiplier, not both");
        score_file_ = file;
        score_ = value == 0 ? 0 : value;  // Never "-0".
    }

    std::string folder_;
    std::string_view score_file_;
    double score_ = 0;
    bool has_next_pass_ = false;
    Writer next_pass_;
};

}  // namespace xorjudge::setter
