// Divides the programs of a class into problems, when the teacher has named none.
//
// The name of a file or a folder is taken for a problem if several students use it, each for one program. Students
// also choose names freely, and a wrong division would hide a renamed copy. So the programs are divided only if many
// students have several such names, or if nearly every program has one. Otherwise they are all for one problem.
#pragma once

#include "similarity/program.hpp"

namespace xorjudge::similarity {

// Each program's origin is its path within the class. A program whose path names no problem joins the problem of the
// program that is most like it. `default_name` is for a problem whose files give it no name.
std::vector<ProblemPrograms> divide_into_problems(std::vector<Program> programs, const std::string& default_name);

// Finds the problems in a layout such as ada_q1.cpp or nim/ada.cpp, which cannot be read without them. `top_names` are
// the names that such a class seems to have as students, and `known` are the ids of problems that the judge has. The
// result is empty for any other layout.
Strings find_problems_in_top_names(const Strings& top_names, bool are_files, const Strings& known);

}  // namespace xorjudge::similarity
