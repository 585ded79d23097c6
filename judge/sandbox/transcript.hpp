// Runs an interaction through the judge, so that it can be shown. Verdicts come from the faster run_interactive().
#pragma once

#include "sandbox/run.hpp"

namespace xorjudge::sandbox {

using TranscriptListener = std::function<void(bool from_submission, std::string_view bytes)>;

// Ends when both have ended, or have written 32 KiB between them.
void record_transcript(InteractiveSide submission, InteractiveSide interactor, const TranscriptListener& listener,
                       const ShouldCancel& should_cancel);

}  // namespace xorjudge::sandbox
