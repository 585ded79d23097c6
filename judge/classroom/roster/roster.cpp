// Finds the separator, the row of headings and the kind of a roster, and calls the reader for that kind.
#include "classroom/roster/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/files.hpp"
#include "base/table_encoding.hpp"
#include "base/units.hpp"
#include "classroom/roster/roster_table.hpp"

namespace xorjudge::classroom {
namespace {

constexpr Bytes max_roster_size = mib(16);
constexpr std::size_t max_roster_cells = 1'000'000;
constexpr std::size_t rows_searched_for_headings = 10;

// How a text is split into a roster.
struct RosterLayout {
    char separator = ',';
    CourseSite site = CourseSite::none;
    std::optional<std::size_t> heading_row;
};

// A site's headings decide. Otherwise it is the row with the most known headings, and then the longest row.
RosterLayout find_roster_layout(const std::string& text) {
    RosterLayout with_headings;
    RosterLayout without_headings;
    std::pair<std::size_t, std::size_t> best_quality;
    std::size_t most_split_rows = 0;
    for (const char separator : {',', ';', '\t', '|'}) {
        const Table rows = parse_table(text, {.separator = separator}, rows_searched_for_headings);
        std::size_t split_rows = 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const TableRow& next = rows[std::min(i + 1, rows.size() - 1)];
            if (is_moodle_heading_row(rows[i], next)) return {separator, CourseSite::moodle, i};
            if (is_canvas_heading_row(rows[i])) return {separator, CourseSite::canvas, i};
            if (rows[i].cells.size() > 1) ++split_rows;
            const std::pair quality{count_list_headings(rows[i]), rows[i].cells.size()};
            if (quality.first == 0 || quality <= best_quality) continue;
            best_quality = quality;
            with_headings = {.separator = separator, .heading_row = i};
        }
        // A comma may be part of a name, so the later separators win a tie.
        if (split_rows == 0 || split_rows < most_split_rows) continue;
        most_split_rows = split_rows;
        without_headings.separator = separator;
    }
    return with_headings.heading_row ? with_headings : without_headings;
}

RosterTable split_roster(const std::string& text, const RosterLayout& layout, const fs::path& file) {
    RosterTable table{.file = file,
                      .rows = parse_table(text, {.separator = layout.separator, .keeps_original_cells = true}),
                      .has_headings = layout.heading_row.has_value()};
    Table& rows = table.rows;
    if (!rows.empty() && !rows.back().error.empty()) table.fail(rows.back(), rows.back().error);
    if (layout.heading_row) {
        rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(*layout.heading_row));
    } else {
        Strings headings{"student"};
        for (const TableRow& row : rows) headings.resize(std::max(headings.size(), row.cells.size()));
        rows.insert(rows.begin(), TableRow{.cells = headings, .width = headings.size(), .original_cells = headings});
    }
    // Two files that were joined have the headings twice.
    const TableRow headings = rows.front();
    std::erase_if(rows, [&](const TableRow& row) { return row.line != headings.line && row.cells == headings.cells; });
    for (const TableRow& row : rows) {
        if (row.cells.size() > headings.width)
            table.fail(row,
                       "this row has more cells than there are headings; put quotes around a cell that holds the "
                       "separator");
    }
    return table;
}

// Empty columns at the end are left out.
std::vector<Strings> cells_to_write_back(const Table& table, const fs::path& file) {
    std::size_t width = 0;
    for (const TableRow& row : table) width = std::max(width, row.cells.size());
    if (width * table.size() > max_roster_cells) throw BadInput({file}, "a roster may have at most a million cells");
    std::vector<Strings> rows;
    for (const TableRow& row : table) rows.emplace_back(row.original_cells).resize(width);
    return rows;
}

void require_distinct_ids(const Roster& roster) {
    std::map<std::string, int> lines;
    for (const RosterStudent& listed : roster.students) {
        const auto [earlier, is_new] = lines.emplace(listed.student.id, listed.line);
        if (!is_new && !listed.student.id.empty())
            throw BadInput({roster.file, listed.line}, fmt::format("the id {} is on line {} too; keep one of the rows",
                                                                   listed.student.id, earlier->second));
    }
}

}  // namespace

Roster read_roster(const fs::path& file, const RosterOptions& options) {
    if (!file_exists(file)) throw BadInput({file}, "there is no such file");
    if (fs::file_size(file) > max_roster_size.count) throw BadInput({file}, "a roster may have at most 16 MiB");
    return parse_roster(read_file(file), file, options);
}

Roster parse_roster(const std::string& bytes, const fs::path& file, const RosterOptions& options) {
    const auto [text, is_code_page_guessed] = decode_table(bytes, file, options.encoding);
    const RosterLayout layout = find_roster_layout(text);
    const RosterTable table = split_roster(text, layout, file);
    if (table.rows.size() < 2) throw BadInput({file}, "there are no students in this roster");
    Roster roster{.file = file, .site = layout.site, .rows = cells_to_write_back(table.rows, file)};
    switch (layout.site) {
        case CourseSite::moodle:
            if (!options.column.empty())
                throw BadInput({file}, "Moodle's worksheet has only one column for marks; leave out --column");
            read_moodle_worksheet(table, roster);
            break;
        case CourseSite::canvas: read_canvas_gradebook(table, options, roster); break;
        case CourseSite::none:
            roster.separator = layout.separator;
            read_plain_list(table, options, roster);
            break;
    }
    if (roster.students.empty()) throw BadInput({file}, "there are no students in this roster");
    require_distinct_ids(roster);
    for (RosterStudent& listed : roster.students) {
        listed.old_mark = table.rows[listed.row].at(roster.mark_column);
        if (!is_code_page_guessed || !roster.warnings.empty()) continue;
        if (const auto warning = code_page_warning(listed.student.name, {file, listed.line}))
            roster.warnings.push_back(*warning);
    }
    return roster;
}

std::optional<double> parse_mark(std::string text) {
    // Only the last point or comma starts the decimals. The others stand between thousands, as spaces do.
    const std::size_t point = std::min(text.find_last_of(".,"), text.size());
    const std::string decimals = point < text.size() ? "." + text.substr(point + 1) : "";
    text.resize(point);
    std::erase_if(text, [](char c) { return c == '.' || c == ',' || c == ' '; });
    const std::optional<double> mark = parse_decimal(text + decimals);
    return mark && std::isfinite(*mark) ? mark : std::nullopt;
}

}  // namespace xorjudge::classroom
