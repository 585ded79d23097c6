// Reads contest.yaml, as this judge, CLICS or DOMjudge writes it.
#pragma once

#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

// Fills in `config`, except its problems and accounts. Each setting is read separately, so that one mistake does not
// hide the next. `lists_problems` says that the problems come from this file's key `problems`.
void read_contest_settings(const Yaml& file, bool lists_problems, ContestConfig& config, Diagnostics& errors);

// These throw BadInput.
std::string text_or(const Yaml& map, const char* key, const std::string& default_value = {});
void require_identifier(const std::string& id, const Position& position);

}  // namespace xorjudge::contest
