// What `contest serve` and `contest rehearse` share: their options, and the steps that set up a server.
#pragma once

#include "cli/context.hpp"
#include "contest/server/contest_server.hpp"
#include "http/certificate.hpp"

namespace xorjudge::cli {

struct ServeOptions {
    std::string folder;
    std::string listen;
    std::string certificate;
    std::string key;
    bool is_plain_http = false;
    std::string nats;
    std::string print_command;
};

// The options that fill `serve`, followed by `more`.
std::vector<Option> serve_option_list(ServeOptions& serve, const std::string& listen_help,
                                      const std::vector<Option>& more = {});

// Throws UsageError if the user has turned the sandbox off.
void require_sandbox(const CommonOptions& common);

// This connects to NATS once, so that a mistake shows before the problems are prepared. It writes no files. Throws
// UsageError.
contest::ServerSettings make_server_settings(const CommonOptions& common, const ServeOptions& serve,
                                             engine::Engine& engine);

// Starts to listen, and answers that the contest is being prepared. If other computers can connect, and the user has
// chosen neither a certificate nor plain HTTP, it puts a self-signed certificate in `settings`. Throws UsageError.
contest::StartupServer open_port(const ServeOptions& serve, contest::ServerSettings& settings,
                                 const std::function<http::KeyPair(const Strings& hosts)>& self_signed_key_pair);

// Prints the configuration's warnings and loads the contest. Each step is shown on standard error and the startup page.
// For `rehearsed`, see contest::load_contest().
void load_with_progress(Context& context, contest::SharedContest& contest, const contest::ContestConfig& config,
                        const fs::path& config_folder, contest::StartupServer& startup_server,
                        const contest::ContestState* rehearsed = nullptr);

}  // namespace xorjudge::cli
