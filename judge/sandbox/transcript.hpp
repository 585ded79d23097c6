// A dialogue that passes through the judge, so that it can be shown. Verdicts come from interact(), which is faster.
#pragma once

#include "sandbox/run.hpp"

namespace xorjudge {

using Listener = std::function<void(bool from_submission, std::string_view bytes)>;

// Ends when both have ended, or have said 32 KiB between them.
void overhear(Party submission, Party interactor, const Listener& listener, const Abandon& abandon);

}  // namespace xorjudge
