// Shows the similar pairs in a terminal and as JSON. The HTML report uses the same sentences.
#pragma once

#include <functional>

#include "report/style.hpp"
#include "similarity/comparison/comparison.hpp"

namespace xorjudge::similarity {

constexpr std::string_view evidence_notice =
    "Similarity is evidence for a person to judge, and is no proof of copying. No mark has been changed.";

// Rounded down, so that only a similarity of 1 is "100%".
std::string format_percent(double similarity);
// What was compared, and how many pairs are similar.
std::string summarize_comparison(const ProgramCollection& collection, const Comparison& comparison);
// The collection's own notes, and those that follow from the comparison.
Strings list_notes(const ProgramCollection& collection, const Comparison& comparison);
// Such as "62% to 100%".
std::string describe_similarity(const Cluster& cluster);
// The names of the first `max_names` authors, and the number of the others.
std::string list_members(const Cluster& cluster, const ProgramCollection& collection, std::size_t max_names);

// Unless all pairs were asked for, it has the first 30.
std::string comparison_text(const ProgramCollection& collection, const Comparison& comparison,
                            const report::Style& style);

// There may be millions of pairs, so the document is given to `write` in parts.
void write_comparison_json(const ProgramCollection& collection, const Comparison& comparison,
                           const std::function<void(const std::string&)>& write);

}  // namespace xorjudge::similarity
