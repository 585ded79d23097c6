// worker.yaml: everything that a worker needs to join a contest. docs/organiser/workers.md lists the keys.
#pragma once

#include "base/text.hpp"
#include "contest/cluster/nats.hpp"

namespace xorjudge::contest {

struct WorkerConfig {
    std::string server;  // A URL with no slash at its end.
    nats::Address nats;
    std::string token;
    std::string certificate;  // In PEM. Set if the server was given a certificate, or if NATS may need it.
    std::string fingerprint;  // Set if the server made its own certificate.
};

// Throws BadInput.
WorkerConfig read_worker_config(const fs::path& file);
// The token in the file, so that workers can stay through a restart of the server. If there is no file, a new token.
std::string read_or_create_worker_token(const fs::path& file);
// Whether the server wrote this file, and somebody has changed it since.
bool is_worker_config_edited(const fs::path& file);
// Only the file's owner can read it. `other_urls` are listed in a comment.
void write_worker_config(const fs::path& file, const WorkerConfig& config, const Strings& other_urls);

}  // namespace xorjudge::contest
