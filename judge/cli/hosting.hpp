// What `contest serve` and `contest rehearse` share: the options that say where to listen and who judges.
#pragma once

#include "cli/context.hpp"
#include "web/serving.hpp"

namespace xorjudge {

struct Hosting {
    std::string folder;
    std::string listen;
    std::string certificate;
    std::string key;
    std::string nats;
};

// With `more` after them.
std::vector<Option> hosting_options(Hosting& hosting, const std::string& listen_help,
                                    const std::vector<Option>& more = {});

// Throws UsageError.
void require_sandbox(const CommonOptions& common);

// Tries NATS, so that a mistake shows before the problems are prepared. Writes nothing. Throws UsageError.
contest::ServingSettings serving_settings_for(const CommonOptions& common, const Hosting& hosting, Engine& engine);

}  // namespace xorjudge
