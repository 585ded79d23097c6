// worker.yaml: all that a worker needs. docs/workers.md lists the keys.
#pragma once

#include "contest/cluster/nats.hpp"

#include "base/text.hpp"

namespace xorjudge::contest {

struct WorkerConfig {
    std::string server;  // a URL with no slash at its end
    nats::Address nats;
    std::string token;
    std::string certificate;  // in PEM, if the server was given one or NATS may need it
    std::string fingerprint;  // if the server made its own
};

// Throws BadInput.
WorkerConfig read_worker_config(const fs::path& file);
// That of the file if there is one, so that workers outlast a restart; or else a new one.
std::string read_or_create_worker_token(const fs::path& file);
// Whether the server wrote this file, and somebody has changed it since.
bool is_worker_config_edited(const fs::path& file);
// For its owner alone. `other_urls` are named in a comment.
void write_worker_config(const fs::path& file, const WorkerConfig& config, const Strings& other_urls);

}  // namespace xorjudge::contest
