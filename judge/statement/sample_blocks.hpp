// Writes samples as Markdown and as HTML, and puts them into a statement.
#pragma once

#include "statement/conversion.hpp"

namespace xorjudge::statement {

struct SampleBlock {
    std::string markdown;
    std::string html;
};
using SampleBlocks = std::vector<SampleBlock>;

// One for each sample that shows anything. Each of its files is cut after 64 KiB.
SampleBlocks sample_blocks(const Problem& problem);
SampleBlocks sample_blocks(const std::vector<OwnExample>& examples);

// Each {{nextsample}} becomes the next sample, and {{remainingsamples}} all that are left. The rest go at the end.
void place_samples(const SampleBlocks& samples, Conversion& conversion);

}  // namespace xorjudge::statement
