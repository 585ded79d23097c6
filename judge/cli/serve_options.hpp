// What `contest serve` and `contest rehearse` share: the options that say where to listen and who judges.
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
};

// With `more` after them.
std::vector<Option> serve_option_list(ServeOptions& serve, const std::string& listen_help,
                                      const std::vector<Option>& more = {});

// Throws UsageError.
void require_sandbox(const CommonOptions& common);

// Tries NATS, so that a mistake shows before the problems are prepared. Writes nothing. Throws UsageError.
contest::ServerSettings make_server_settings(const CommonOptions& common, const ServeOptions& serve,
                                             engine::Engine& engine);

// Listens, and says there that the contest is being prepared. Where other computers can connect and the user has chosen
// neither a certificate nor plain HTTP, it puts the result of `own_key_pair` in `settings`. Throws UsageError.
contest::StartupServer open_port(const ServeOptions& serve, contest::ServerSettings& settings,
                                 const std::function<http::KeyPair(const Strings& hosts)>& self_signed_key_pair);

// Shows the set-up's warnings, loads the contest, and tells of each step on standard error and on the waiting page.
void load_with_progress(Context& context, contest::SharedContest& contest, const contest::ContestConfig& config,
                        const fs::path& config_folder, contest::StartupServer& startup_server);

}  // namespace xorjudge::cli
