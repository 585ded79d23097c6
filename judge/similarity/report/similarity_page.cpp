#include "similarity/report/similarity_page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "report/html.hpp"
#include "similarity/comparison/matches.hpp"
#include "similarity/report/pair_list.hpp"

namespace xorjudge::similarity {
namespace {

constexpr std::size_t max_table_pairs = 2000;
constexpr std::size_t max_pairs_with_code = 200;
constexpr std::size_t max_code_bytes = 20 << 20;
constexpr std::size_t max_page_members = 200;
constexpr std::size_t max_page_skipped_files = 500;
constexpr std::size_t match_colour_count = 5;
constexpr std::ptrdiff_t max_gap_lines = 3;

using MatchSide = std::span<const Symbol> Match::*;

// For each byte of the text, the number of its match from 1, or 0. A short gap between two symbols is marked with
// them. A longer gap is a comment or another definition.
std::vector<std::size_t> number_matched_bytes(std::string_view text, const std::vector<Match>& matches,
                                              MatchSide side) {
    std::vector<std::size_t> numbers(text.size());
    for (std::size_t i = 0; i < matches.size(); ++i) {
        std::size_t marked_end = (matches[i].*side).front().range.start;
        for (const Symbol& symbol : matches[i].*side) {
            const auto [start, end] = symbol.range;
            const std::string_view gap = text.substr(marked_end, start - std::min<std::size_t>(start, marked_end));
            const std::size_t from = std::ranges::count(gap, '\n') <= max_gap_lines ? marked_end : start;
            for (std::size_t at = from; at < end; ++at) numbers[at] = i + 1;
            marked_end = std::max<std::size_t>(marked_end, end);
        }
    }
    return numbers;
}

// The files of one program, each cut into pieces that are in one match or in none.
Json code_data(const NormalizedProgram& program, const std::vector<Match>& matches, MatchSide side) {
    const std::vector<std::size_t> numbers = number_matched_bytes(program.text, matches, side);
    std::vector<char> has_anchor(matches.size() + 1);
    Json files = Json::array();
    for (const auto& [name, range] : program.files) {
        Json pieces = Json::array();
        std::string line_numbers;
        std::size_t line_count = 0;
        for (std::size_t start = range.start, end = start; start < range.end; start = end) {
            const std::size_t number = numbers[start];
            for (; end < range.end && numbers[end] == number; ++end) {
                if (program.text[end] == '\n') line_numbers += std::to_string(++line_count) + "\n";
            }
            Json& piece = pieces.emplace_back();
            piece["text"] = program.text.substr(start, end - start);
            piece["match"] = number == 0 ? "" : std::to_string(number);
            piece["colour"] = std::to_string(number % match_colour_count);
            piece["is_anchor"] = std::exchange(has_anchor[number], 1) == 0;
        }
        Json& file = files.emplace_back();
        file["file"] = name;
        file["line_numbers"] = line_numbers;
        file["pieces"] = std::move(pieces);
    }
    return files;
}

Json sides_data(const ProgramPair& pair, const ProgramCollection& collection, const HashSet& discounted) {
    const std::vector<Program>& programs = collection.problems[pair.problem].programs;
    const NormalizedProgram first = normalize_program(programs[pair.first].files);
    const NormalizedProgram second = normalize_program(programs[pair.second].files);
    const std::vector<Match> matches = find_matches(first, second, discounted);
    Json sides = Json::array();
    for (const bool is_first : {true, false}) {
        const Program& program = programs[is_first ? pair.first : pair.second];
        Json& side = sides.emplace_back();
        side["name"] = collection.authors[program.author].name;
        side["origin"] = program.origin;
        side["side"] = is_first ? "a" : "b";
        side["other_side"] = is_first ? "b" : "a";
        side["files"] = code_data(is_first ? first : second, matches, is_first ? &Match::first : &Match::second);
    }
    return sides;
}

// The ranks of the pairs whose code is shown. Each author's most similar pair for a problem is chosen first, so that
// one large cluster does not take all the room.
std::set<std::size_t> choose_pairs_with_code(std::span<const ProgramPair> pairs, const ProgramCollection& collection) {
    std::set<std::size_t> chosen;
    std::set<std::pair<std::size_t, std::size_t>> seen;  // problems and authors
    std::size_t code_bytes = 0;
    for (const bool needs_new_author : {true, false}) {
        for (std::size_t rank = 0; rank < pairs.size() && chosen.size() < max_pairs_with_code; ++rank) {
            const ProgramPair& pair = pairs[rank];
            const auto [first, second] = authors_of(pair, collection);
            const bool is_first_new = seen.emplace(pair.problem, first).second;
            const bool is_second_new = seen.emplace(pair.problem, second).second;
            if (needs_new_author && !is_first_new && !is_second_new) continue;
            if (code_bytes >= max_code_bytes || !chosen.insert(rank).second) continue;
            const std::vector<Program>& programs = collection.problems[pair.problem].programs;
            code_bytes += (total_size(programs[pair.first].files) + total_size(programs[pair.second].files)).count;
        }
    }
    return chosen;
}

Json pairs_data(std::span<const ProgramPair> pairs, const ProgramCollection& collection, const Comparison& comparison) {
    const std::set<std::size_t> with_code = choose_pairs_with_code(pairs, collection);
    Json rows = Json::array();
    for (std::size_t rank = 0; rank < pairs.size(); ++rank) {
        const ProgramPair& pair = pairs[rank];
        const auto [first, second] = authors_of(pair, collection);
        Json& row = rows.emplace_back();
        row["rank"] = std::to_string(rank + 1);
        row["similarity"] = format_percent(pair.similarity);
        row["problem"] = collection.problems[pair.problem].name;
        row["first"] = collection.authors[first].name;
        row["second"] = collection.authors[second].name;
        row["has_code"] = with_code.contains(rank);
        if (with_code.contains(rank))
            row["sides"] = sides_data(pair, collection, comparison.discounted_hashes[pair.problem]);
    }
    return rows;
}

}  // namespace

std::string similarity_page(const ProgramCollection& collection, const Comparison& comparison) {
    const auto pairs = std::span(comparison.pairs).first(std::min(comparison.pairs.size(), max_table_pairs));
    Json page;
    page["title"] = "Similar programs";
    page["notice"] = std::string(evidence_notice);
    page["summary"] = summarize_comparison(collection, comparison);
    for (const std::string& note : list_notes(collection, comparison)) page["notes"].emplace_back()["text"] = note;
    page["has_clusters"] = !comparison.clusters.empty();
    for (const Cluster& cluster : comparison.clusters) {
        Json& row = page["clusters"].emplace_back();
        row["problem"] = collection.problems[cluster.problem].name;
        row["size"] = std::to_string(cluster.authors.size());
        row["similarity"] = describe_similarity(cluster);
        row["members"] = list_members(cluster, collection, max_page_members);
    }
    page["has_pairs"] = !pairs.empty();
    page["pairs"] = pairs_data(pairs, collection, comparison);
    if (const std::size_t others = comparison.pairs.size() - pairs.size(); others > 0)
        page["other_pairs"] = pluralize(others, "more pair");
    page["has_skipped"] = !collection.skipped.empty();
    for (std::size_t i = 0; i < std::min(collection.skipped.size(), max_page_skipped_files); ++i) {
        Json& row = page["skipped"].emplace_back();
        row["origin"] = collection.skipped[i].origin;
        row["reason"] = collection.skipped[i].reason;
    }
    return report::render_html("similar", page);
}

}  // namespace xorjudge::similarity
