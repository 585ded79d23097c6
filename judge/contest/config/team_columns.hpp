// Finds the separator, the row of headings and the columns of a team list.
#pragma once

#include "contest/config/csv_table.hpp"

namespace xorjudge::contest {

// Columns as the user names them: by their headings, or by their numbers from 1.
struct ChosenColumns {
    Strings name;  // several are joined by spaces
    std::string organization;
};

struct TeamColumns {
    TableFormat format;
    std::optional<std::size_t> header;  // its place among the rows
    std::size_t width = 0;              // the most cells that a row may have
    std::vector<std::size_t> name;
    std::optional<std::size_t> organization;
    std::optional<std::size_t> id;
    std::optional<std::size_t> username;
    std::optional<std::size_t> password;
    std::vector<std::size_t> personal;  // such as an email address: these tell apart two people of one name
    bool is_form = false;               // each row is one answer to a form, and a later answer corrects an earlier one
};

// Throws BadInput where the columns are not clear.
TeamColumns find_team_columns(const std::string& text, const ChosenColumns& chosen, const fs::path& file);

}  // namespace xorjudge::contest
