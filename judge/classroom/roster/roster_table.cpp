#include "classroom/roster/roster_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/case_folding.hpp"

namespace xorjudge::classroom {

std::string heading_key(std::string_view heading) {
    std::string key = fold_case_and_accents(heading);
    std::erase_if(key, [](char c) { return static_cast<unsigned char>(c) < 0x80 && (!is_word_char(c) || c == '_'); });
    return key;
}

bool has_heading(const TableRow& row, std::string_view key) {
    return std::ranges::any_of(row.cells, [&](const std::string& cell) { return heading_key(cell) == key; });
}

bool is_identifier_heading(const std::string& heading) {
    static const Strings keys = split_words(
        "id idnumber studentid studentnumber studentno userid username user login loginid netid sisuserid sisloginid "
        "email emailaddress mail matrikelnummer matrikelnr emailadresse adressedecourriel direcciondecorreo");
    return is_one_of(heading_key(heading), keys);
}

std::string optional_cell(const TableRow& row, std::optional<std::size_t> column) {
    return column && row.at(*column) != "-" ? row.at(*column) : "";
}

std::optional<std::size_t> RosterTable::find_column(std::string_view keys) const {
    const Strings words = split_words(keys);
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < headings().cells.size(); ++column) {
        if (!is_one_of(heading_key(headings().at(column)), words)) continue;
        if (found)
            fail(headings(), fmt::format("the headings '{}' and '{}' mean the same; rename one of them",
                                         headings().at(*found), headings().at(column)));
        found = column;
    }
    return found;
}

RosterStudent RosterTable::start_student(std::size_t row) const {
    RosterStudent student{.row = row, .line = rows[row].line};
    for (std::size_t column = 0; column < rows[row].cells.size(); ++column) {
        const std::string cell = optional_cell(rows[row], column);
        if (!cell.empty() && is_identifier_heading(headings().at(column))) student.identifiers.push_back(cell);
    }
    return student;
}

void RosterTable::fail(const TableRow& row, const std::string& message) const {
    throw BadInput({file, row.line}, message);
}

}  // namespace xorjudge::classroom
