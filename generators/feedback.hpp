// Writes the files in a checker's feedback folder.
// Messages are appended immediately, so those of all passes are kept. A score and the next pass's input are written
// only if the output is accepted, because writing either file for a rejected output is a judge error.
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

    /// The path of a file in the feedback folder. Such files are kept from one pass to the next.
    std::string path(std::string_view name) const { return concat(folder_, name); }

    /// Appends a line to judgemessage.txt. The line is escaped and truncated, so it may quote the team's output.
    template <class... Parts>
    void tell_judge(const Parts&... message) const {
        append_line("judgemessage.txt", concat(message...));
    }

    /// Appends a line to teammessage.txt in the same way.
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

    /// Requests another pass. Write its input to the returned Writer.
    Writer& next_pass() {
        has_next_pass_ = true;
        return next_pass_;
    }

    /// Writes the score and the next pass's input. `run_checker` and `run_interactor` call this.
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
