// Who a student is.
#pragma once

#include <string>

namespace xorjudge::classroom {

// The sites whose ids are known. Each site numbers students in its own way, so ids of two sites are never compared.
enum class CourseSite { none, moodle, canvas };

// A student, or a group that submits together.
struct Student {
    std::string name;
    std::string id;  // the course site's, if it gives one
    CourseSite site = CourseSite::none;
};

}  // namespace xorjudge::classroom
