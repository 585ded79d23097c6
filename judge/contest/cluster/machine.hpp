// A machine that judges, as far as it can change a verdict.
#pragma once

#include "base/json.hpp"
#include "engine/engine.hpp"

namespace xorjudge::contest {

struct Machine {
    struct Compiler {
        std::string version;
        std::string definition;  // a digest of its commands and allowances

        bool operator==(const Compiler&) const = default;
    };

    std::string name;
    std::string sandbox;
    std::string architecture;
    double speed = 0;  // millions of steps of a fixed loop in a second of CPU time
    unsigned cores = 0;
    std::map<std::string, Compiler> languages;  // of the contest's, those that work here

    bool operator==(const Machine&) const = default;
};

std::string host_name();

// With no languages yet.
Machine measure_machine(engine::Engine& engine, const std::string& name);
// Not from inside a job.
std::map<std::string, Machine::Compiler> find_working_languages(engine::Engine& engine, const Strings& wanted);

Json machine_to_json(const Machine& machine);
// Throws UsageError.
Machine machine_from_json(const Json& object);

// A sentence for each way in which they differ enough to change a verdict.
Strings describe_differences(const std::vector<Machine>& machines);

}  // namespace xorjudge::contest
