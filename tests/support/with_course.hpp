// A course on the real server.
#pragma once

#include "contest/model/times.hpp"
#include "tests/support/with_server.hpp"

namespace xorjudge::testing {

// As a time in a YAML file, with its offset.
inline std::string from_now(std::chrono::milliseconds offset) {
    return contest::format_clics_time(contest::wall_clock() + offset, "UTC");
}

// Turns the contest that ServerTest::write_contest() has written into a course. The problem "xor" is in Week 1, and has
// two hints and an editorial. The problem "later" is in Week 2, which opens tomorrow.
inline void make_course(const TestFolder& files, const std::string& week_1, const std::string& settings = "") {
    files.write("cup/contest.yaml", "id: cup\nname: The Course\nrules: course\ntime_zone: UTC\nlanguages: [c]\n" +
                                        settings + "sets:\n- {name: Week 1, " + week_1 +
                                        "}\n- {name: Week 2, opens: '" + from_now(std::chrono::hours(24)) + "'}\n");
    files.write("cup/problems.yaml",
                "- {id: xor, label: A, name: TITLE, set: Week 1, points: 10}\n"
                "- {id: later, label: LATERLABEL, name: LATERTITLE, set: Week 2}\n");
    files.write("cup/problems/xor/solution/hints.en.md", "## Hint 1\n\nFIRSTHINT $x$\n\n## Hint 2\n\nSECONDHINT\n");
    files.write("cup/problems/xor/solution/lesson.en.md", "The LESSON explains `^`.\n");
    files.write("cup/problems/xor/solution/solution.en.md", "The EDITORIAL says $a \\oplus b$.\n");
    fs::remove_all(files / "cup/problems/later");
    fs::copy(files / "cup/problems/xor", files / "cup/problems/later", fs::copy_options::recursive);
    files.write("cup/problems/later/statement/problem.en.md", "LATERSTATEMENT\n");
}

}  // namespace xorjudge::testing
