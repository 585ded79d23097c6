// Makes a problem ready to judge: builds its programs, and generates, validates and answers its cases.
#pragma once

#include "engine/prepare/build.hpp"
#include "engine/prepare/generation.hpp"

namespace xorjudge {

struct Validator {
    fs::path path;
    Program program;
};

struct Prepared {
    Problem problem;  // every case now has its input and its answer
    std::optional<Program> checker;
    std::vector<Program> further_checkers;
    std::optional<Program> grader;
    std::vector<Program> generators;    // as the problem's; those that no case uses are not built
    std::vector<Validator> validators;  // those that can run here; for judging, only if a case is generated
};

enum class Purpose {
    judging,    // shipped cases are taken on trust
    extending,  // likewise, but more inputs will come, so the validators are built
    reviewing,  // they are validated too, and the cases that test the validators are made
};

// Also runs whatever the caller has added to the engine's jobs. Throws BadInput.
Prepared prepare(Engine& engine, Problem problem, Purpose purpose, Flavour flavour = Flavour::judged);

// Whether a program must run before the statement can show all the samples.
bool has_samples_to_make(const Problem& problem);
// Makes the samples and drops the other cases, for a statement. Throws BadInput.
Problem with_samples_only(Engine& engine, Problem problem);

// For a problem that was prepared for judging, and is now to be extended.
Prepared with_validators(Engine& engine, Prepared prepared);

// What the first validator to refuse the case's input says; nothing if all accept it.
std::optional<std::string> objection_to(Engine& engine, const Prepared& prepared, const Case& test,
                                        InputKind kind = InputKind::real);

}  // namespace xorjudge
