// contest.yaml, as this judge, CLICS or DOMjudge writes it.
#pragma once

#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

// Fills in all of `setup` but its problems and accounts. Each setting is read by itself, so that one mistake does not
// hide the next. With `lists_problems`, the file's key `problems` is in use.
void read_contest_settings(const Yaml& file, bool lists_problems, ContestConfig& config, Diagnostics& errors);

// These throw BadInput.
std::string text_or(const Yaml& map, const char* key, const std::string& default_value = {});
void require_identifier(const std::string& id, const Position& position);

}  // namespace xorjudge::contest
