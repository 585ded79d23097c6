// How events are stored: a kind, such as "remove-team", and a JSON object. This is a released format, which
// docs/organiser/files.md describes. No other file knows the kinds or the keys.
#pragma once

#include "base/json.hpp"
#include "contest/model/events.hpp"

namespace xorjudge::contest {

struct StoredEvent {
    std::string kind;
    Json data;
};

StoredEvent to_stored(Event event);
// Throws InternalError for a kind that this version does not know, and the JSON library's errors for wrong data.
Event from_stored(StoredEvent stored);

// Workers report a result with the same keys.
Json to_stored(JudgingResult result);

}  // namespace xorjudge::contest
