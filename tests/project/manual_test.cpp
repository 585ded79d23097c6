// The manual's links lead to pages and headings that exist.
#include <gmock/gmock.h>

#include <set>

#include "base/text.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

// The lines of a Markdown file that are not in a block of code.
Strings prose_lines(const fs::path& page) {
    Strings lines;
    bool in_code = false;
    for (const std::string& line : split(read_file(page), '\n')) {
        if (trimmed(line).starts_with("```")) in_code = !in_code;
        if (!in_code) lines.push_back(line);
    }
    return lines;
}

// The anchors that GitHub gives to a page's headings.
std::set<std::string> heading_anchors(const fs::path& page) {
    std::set<std::string> anchors;
    for (const std::string& line : prose_lines(page)) {
        if (!line.starts_with('#')) continue;
        std::string anchor = replace_all(lowercase(line.substr(line.find(' ') + 1)), " ", "-");
        std::erase_if(anchor, [](char c) { return !is_word_char(c) && c != '-'; });
        anchors.insert(anchor);
    }
    return anchors;
}

Strings relative_links(const fs::path& page) {
    Strings links;
    const std::string text = join(prose_lines(page), "\n");
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
        const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
        const std::string before = text.substr(0, at);
        const bool is_inline_code = std::ranges::count(before.substr(before.rfind('\n') + 1), '`') % 2 == 1;
        if (!is_inline_code && link.find("://") == std::string::npos) links.push_back(link);
    }
    return links;
}

TEST(Manual, EveryLinkLeadsToAFileAndAHeadingThatExist) {
    const fs::path root = SOURCE_FOLDER;
    std::vector<fs::path> pages{root / "README.md", root / "CHANGELOG.md", root / "CONTRIBUTING.md"};
    for (const auto& entry : fs::recursive_directory_iterator(root / "docs")) {
        if (entry.path().extension() == ".md") pages.push_back(entry.path());
    }
    std::size_t link_count = 0;
    for (const fs::path& page : pages) {
        for (const std::string& link : relative_links(page)) {
            ++link_count;
            const std::size_t hash = link.find('#');
            const fs::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
            const bool exists = fs::exists(target) &&
                                (hash == std::string::npos || heading_anchors(target).contains(link.substr(hash + 1)));
            EXPECT_TRUE(exists) << page << " links to " << link;
        }
    }
    EXPECT_GT(link_count, pages.size());
}

}  // namespace
}  // namespace xorjudge::testing
