// What `contest serve` and `contest rehearse` share: the options that say where to listen and who judges.
#pragma once

#include "cli/context.hpp"
#include "http/certificate.hpp"
#include "contest/server/contest_server.hpp"

namespace xorjudge {

struct Hosting {
    std::string folder;
    std::string listen;
    std::string certificate;
    std::string key;
    bool is_plain_http = false;
    std::string nats;
};

// With `more` after them.
std::vector<Option> hosting_options(Hosting& hosting, const std::string& listen_help,
                                    const std::vector<Option>& more = {});

// Throws UsageError.
void require_sandbox(const CommonOptions& common);

// Tries NATS, so that a mistake shows before the problems are prepared. Writes nothing. Throws UsageError.
contest::ServingSettings serving_settings_for(const CommonOptions& common, const Hosting& hosting, Engine& engine);

// Listens, and says there that the contest is being prepared. Where other computers can connect and the user has chosen
// neither a certificate nor plain HTTP, it puts the result of `own_key_pair` in `settings`. Throws UsageError.
contest::WaitingSite open_port(const Hosting& hosting, contest::ServingSettings& settings,
                               const std::function<http::KeyPair(const Words& hosts)>& own_key_pair);

// Shows the set-up's warnings, loads the contest, and tells of each step on standard error and on the waiting page.
void load_with_progress(Context& context, contest::Hall& hall, const contest::Setup& setup, const fs::path& home,
                        contest::WaitingSite& waiting);

}  // namespace xorjudge
