#include "similarity/report/pair_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"

namespace xorjudge::similarity {
namespace {

constexpr std::size_t max_terminal_pairs = 30;
constexpr std::size_t max_terminal_clusters = 10;
constexpr std::size_t max_terminal_members = 8;
constexpr std::size_t max_column_width = 32;
constexpr std::size_t max_named_problems = 12;
constexpr std::size_t min_authors_to_find_common_code = 8;
constexpr std::size_t json_part_size = 1 << 16;

std::string list_first_names(Strings names, std::size_t max_names) {
    if (names.size() <= max_names) return join(names, ", ");
    const std::size_t others = names.size() - max_names;
    names.resize(max_names);
    return fmt::format("{} and {} more", join(names, ", "), others);
}

std::string pair_table(const ProgramCollection& collection, std::span<const ProgramPair> pairs,
                       const report::Style& style) {
    const auto problem_of = [&](const ProgramPair& pair) {
        return printable_line(collection.problems[pair.problem].name);
    };
    const auto name_of = [&](std::size_t author) { return printable_line(collection.authors[author].name); };
    std::size_t problem_width = display_width("Problem");
    std::size_t name_width = 0;
    for (const ProgramPair& pair : pairs) {
        problem_width = std::max(problem_width, display_width(problem_of(pair)));
        name_width = std::max(name_width, display_width(name_of(authors_of(pair, collection).first)));
    }
    problem_width = std::min(problem_width, max_column_width);
    name_width = std::min(name_width, max_column_width);
    const std::string heading = fmt::format("Similarity  {}  Pair", fit_to_width("Problem", problem_width));
    std::string text = style.paint(report::Colour::bold, heading) + "\n";
    for (const ProgramPair& pair : pairs) {
        const auto [first, second] = authors_of(pair, collection);
        text += fmt::format("{:>10}  {}  {}  {}\n", format_percent(pair.similarity),
                            fit_to_width(problem_of(pair), problem_width), fit_to_width(name_of(first), name_width),
                            name_of(second));
    }
    return text;
}

std::string cluster_lines(const ProgramCollection& collection, const std::vector<Cluster>& clusters) {
    std::string text;
    for (const Cluster& cluster : std::span(clusters).first(std::min(clusters.size(), max_terminal_clusters))) {
        const std::string line = fmt::format("Cluster of {} in {}, {}: {}", cluster.authors.size(),
                                             collection.problems[cluster.problem].name, describe_similarity(cluster),
                                             list_members(cluster, collection, max_terminal_members));
        text += printable_line(line) + "\n";
    }
    if (clusters.size() <= max_terminal_clusters) return text;
    return text + fmt::format("... and {}\n", pluralize(clusters.size() - max_terminal_clusters, "more cluster"));
}

}  // namespace

std::string format_percent(double similarity) {
    return fmt::format("{}%", std::lround(similarity * 10'000) / 100);
}

std::string summarize_comparison(const ProgramCollection& collection, const Comparison& comparison) {
    Strings names;
    for (const ProblemPrograms& problem : collection.problems) {
        if (!problem.programs.empty()) names.push_back(problem.name);
    }
    const std::size_t count = comparison.similar_pair_count;
    return fmt::format("Compared {} for {} ({}). {} {} at least {} similar.",
                       pluralize(comparison.program_count, "program"), pluralize(names.size(), "problem"),
                       list_first_names(names, max_named_problems), count == 0 ? "No pair" : pluralize(count, "pair"),
                       count > 1 ? "are" : "is", format_percent(comparison.options.threshold));
}

Strings list_notes(const ProgramCollection& collection, const Comparison& comparison) {
    Strings notes = collection.notes;
    const std::span<const Cluster> groups = comparison.widespread_programs;
    for (const Cluster& group : groups.first(std::min(groups.size(), max_terminal_clusters))) {
        notes.push_back(fmt::format(
            "In {}, {} programs are the same, but so many people have this code that it is taken for starter code. If "
            "you did not hand it out, look at {}.",
            collection.problems[group.problem].name, group.authors.size(),
            list_members(group, collection, max_terminal_members)));
    }
    if (comparison.similar_pair_count > 0 && collection.authors.size() < min_authors_to_find_common_code)
        notes.emplace_back("With so few programs, code that everyone was given may match. Name it with --starter.");
    if (const std::size_t count = comparison.short_program_count; count > 0) {
        notes.push_back(
            fmt::format("{} {} little besides starter code and code that many share, so a copy may be missed.",
                        pluralize(count, "program"), count == 1 ? "has" : "have"));
    }
    if (const std::size_t count = collection.skipped.size(); count > 0) {
        const auto& [origin, reason] = collection.skipped.front();
        notes.push_back(fmt::format("{} could not be compared{} {}: {}.", pluralize(count, "file"),
                                    count == 1 ? ". It is" : ", such as", origin, reason));
    }
    return notes;
}

std::string describe_similarity(const Cluster& cluster) {
    const std::string lowest = format_percent(cluster.lowest_similarity);
    const std::string highest = format_percent(cluster.highest_similarity);
    return lowest == highest ? lowest : lowest + " to " + highest;
}

std::string list_members(const Cluster& cluster, const ProgramCollection& collection, std::size_t max_names) {
    Strings names;
    for (const std::size_t author : cluster.authors) names.push_back(collection.authors[author].name);
    return list_first_names(std::move(names), max_names);
}

std::string comparison_text(const ProgramCollection& collection, const Comparison& comparison,
                            const report::Style& style) {
    std::string text = printable_line(summarize_comparison(collection, comparison)) + "\n";
    const std::size_t count = comparison.pairs.size();
    const std::size_t shown = comparison.options.lists_all_pairs ? count : std::min(count, max_terminal_pairs);
    if (shown > 0) text += "\n" + pair_table(collection, std::span(comparison.pairs).first(shown), style);
    if (shown < count) text += fmt::format("... and {}\n", pluralize(count - shown, "more pair"));
    if (!comparison.clusters.empty()) text += "\n" + cluster_lines(collection, comparison.clusters);
    text += "\n";
    for (const std::string& note : list_notes(collection, comparison)) text += printable_line(note) + "\n";
    return text.append(evidence_notice) + "\n";
}

void write_comparison_json(const ProgramCollection& collection, const Comparison& comparison,
                           const std::function<void(const std::string&)>& write) {
    Strings problems;
    for (const ProblemPrograms& problem : collection.problems) problems.push_back(dump_json(problem.name));
    Strings authors;
    for (const Author& author : collection.authors) authors.push_back(dump_json(author.id));
    std::string part = R"({"pairs": [)";
    const char* separator = "\n";
    for (const ProgramPair& pair : comparison.pairs) {
        const auto [first, second] = authors_of(pair, collection);
        part += fmt::format(R"({}  {{"problem": {}, "a": {}, "b": {}, "similarity": {:.4f}}})", separator,
                            problems[pair.problem], authors[first], authors[second], pair.similarity);
        separator = ",\n";
        if (part.size() >= json_part_size) write(std::exchange(part, {}));
    }
    write(part + "\n]}\n");
}

}  // namespace xorjudge::similarity
