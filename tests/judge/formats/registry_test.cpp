// How the format of a folder is chosen.
#include "formats/registry.hpp"

#include "tests/support/packages.hpp"

namespace xorjudge::testing {
namespace {

std::string detected_format(const FileTexts& texts) {
    const TestFolder files;
    const fs::path folder = write_folder(files, "problem", texts);
    for (const formats::PackageFormat& format : formats::package_formats()) {
        if (format.detect(folder)) return format.name;
    }
    return "none";
}

TEST(FormatRegistry, TheFirstFormatThatDetectsAFolderReadsIt) {
    EXPECT_EQ(detected_format({{"problem.yaml", ""}, {"problem.xml", ""}, {"info.toml", ""}}), "icpc");
    EXPECT_EQ(detected_format({{"Problem.XML", ""}, {"info.toml", ""}, {"domjudge-problem.ini", ""}}), "polygon");
    EXPECT_EQ(detected_format({{"info.toml", ""}, {"domjudge-problem.ini", ""}}), "library-checker");
    EXPECT_EQ(detected_format({{"domjudge-problem.ini", ""}}), "domjudge");
    EXPECT_EQ(detected_format({{"README.md", ""}}), "none");
}

}  // namespace
}  // namespace xorjudge::testing
