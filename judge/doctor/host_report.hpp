// What `judge doctor` reports about this host: its sandbox level, its languages, and how steadily it measures time.
#pragma once

#include "engine/language_check.hpp"
#include "report/style.hpp"

namespace xorjudge::doctor {

// The CPU times of one fixed loop that was run many times.
struct TimingNoise {
    std::size_t runs = 0;
    Duration median{};
    double spread = 0;  // (slowest - fastest) / median
};

struct HostReport {
    sandbox::LevelChoice sandbox;
    unsigned threads = 0;
    std::vector<engine::LanguageCheck> languages;
    TimingNoise idle;
    TimingNoise under_load;  // with every thread busy
};

HostReport inspect_host(engine::Engine& engine);

std::string host_text(const HostReport& host, const report::Style& style);
std::string host_json(const HostReport& host);

}  // namespace xorjudge::doctor
