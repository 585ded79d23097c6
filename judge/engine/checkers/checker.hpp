// Deciding whether output is right, with the default checker or the package's own.
#pragma once

#include "engine/prepare/preparation.hpp"
#include "formats/testlib.hpp"
#include "problem/scoring/scoring.hpp"

namespace xorjudge {

struct Ruling {
    CaseResult result;  // AC, WA or JE, without the submission's measurements
    ScoreFiles score_files;
    std::optional<Content> next_input;
};

// What a ruling depends on, besides the input and the output.
void add_checking(Recipe& recipe, Store& store, const Prepared& prepared, const Case& test);

// The checking of one case. A package's checker keeps its feedback folder from pass to pass.
class Checking {
public:
    Checking(Engine& engine, const Prepared& prepared, const Case& test);

    Ruling check(const Content& input, const Content& output);

    // For an interactor: the party to talk to, which may have to wait `patience` for the submission; then its ruling.
    Party interactor(const Content& input, Duration patience);
    Ruling ruling_of(const RunResult& run);
    int accepting_exit_code() const;
    // A testlib interactor writes these for the further checker to read.
    Content interactors_notes() const;
    Ruling check_further(const Content& input, const Content& output);

private:
    void set_up(const Program& checker, const Content& input, const Content& output);
    Ruling check_with(const Program& checker, const Content& input, const Content& output);
    bool is_interactor() const;
    TestlibReport testlib_report(const RunResult& run) const;
    Ruling testlib_ruling(const RunResult& run) const;
    Ruling fault(const std::string& what) const;

    Engine& engine_;
    const Prepared& prepared_;
    const Case& test_;
    const Program* checker_ = nullptr;  // whose cell it is
    Sandbox::Lease cell_;
    Command command_;
};

}  // namespace xorjudge
