// Finds the separator, the row of headings and the columns of a team list.
#pragma once

#include "base/csv_table.hpp"

namespace xorjudge::contest {

// Columns as the user names them: by their headings, or by their numbers from 1.
struct ChosenColumns {
    Strings name;  // The cells of several columns are joined with spaces.
    std::string organization;
};

// How a team list is laid out. Columns are numbered from 0.
struct TeamColumns {
    TableFormat format;
    std::optional<std::size_t> header;  // The index of the row of headings.
    std::size_t width = 0;              // The most cells that a row may have.
    std::vector<std::size_t> name;
    std::optional<std::size_t> organization;
    std::vector<std::size_t> groups;
    std::vector<std::size_t> seat;  // Such as a room and a table.
    std::optional<std::size_t> id;
    std::optional<std::size_t> username;
    std::optional<std::size_t> password;
    std::vector<std::size_t> personal;  // Columns such as an email address, which tell apart people with one name.
    bool is_form = false;               // The rows are answers to a form, so a later row corrects an earlier one.
};

// Throws BadInput where the columns are not clear.
TeamColumns find_team_columns(const std::string& text, const ChosenColumns& chosen, const fs::path& file);

}  // namespace xorjudge::contest
