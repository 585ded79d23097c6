// Zips, as people pack them and as nobody should.
#include "formats/zip.hpp"
#include <gmock/gmock.h>
#include "formats/package.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using ::testing::HasSubstr;

class Zip : public ::testing::Test {
protected:
    fs::path make_zip(const FileTexts& texts, const std::string& name = "p.zip") const {
        Files entries;
        for (const auto& [entry, text] : texts) entries.push_back({entry, Content::from_string(text)});
        formats::write_zip(files / name, entries);
        return files / name;
    }

    std::string unpack_error(const fs::path& zip) const {
        try {
            formats::unpack_zip_cached(zip, files / "unzipped");
        } catch (const BadInput& error) {
            return error.what();
        }
        return "none";
    }

    // Overwrites the size that the zip gives for its one entry, in its header and in the directory.
    fs::path zip_with_declared_size(std::string_view little_endian) const {
        std::string bytes = read_file(make_zip({{"a", std::string(100'000, 'x')}}));
        bytes.replace(22, 4, little_endian);
        return files.write("forged.zip", bytes.replace(bytes.rfind("PK\1\2") + 24, 4, little_endian));
    }

    TestFolder files;
};

TEST_F(Zip, OpensWithTheLitterOfMacOsAndOneWrappingFolder) {
    const Problem problem = formats::read_package(make_zip({{"__MACOSX/sum/._problem.yaml", "junk"},
                                                            {".DS_Store", "junk"},
                                                            {"sum/problem.yaml", "name: Sum"},
                                                            {"sum/data/secret/.DS_Store", "junk"},
                                                            {"sum/data/secret/1.in", "1 2\n"},
                                                            {"sum\\data\\secret\\1.ans", "3\n"}}),
                                                  {.unzip_dir = files / "unzipped"});
    EXPECT_EQ(problem.id, "sum");
    ASSERT_EQ(problem.cases.size(), 1U);
    EXPECT_EQ(problem.cases[0].answer->text(), "3\n");
}

TEST_F(Zip, GivesBackWhatWasWrittenAndTheSameBytesEachTime) {
    const FileTexts texts{{"a", ""}, {"b/it's Σ", std::string("\0\xff\r\n", 4)}, {"c", std::string(300'000, 'x')}};
    EXPECT_EQ(read_tree(formats::unpack_zip_cached(make_zip(texts), files / "unzipped")), texts);
    EXPECT_EQ(read_file(make_zip(texts, "again.zip")), read_file(files / "p.zip"));
}

TEST_F(Zip, IsUnpackedAgainWhenItChanges) {
    formats::unpack_zip_cached(make_zip({{"a", "1"}}), files / "unzipped");
    EXPECT_EQ(read_file(formats::unpack_zip_cached(make_zip({{"a", "2"}}), files / "unzipped") / "a"), "2");
}

TEST_F(Zip, WithAPathThatLeadsOutIsRefusedBeforeAnythingIsWritten) {
    for (const std::string& name : Strings{"../../out", "a/../../../out", "..\\..\\out", files / "out"}) {
        EXPECT_THAT(unpack_error(make_zip({{"!first", "1"}, {name, "1"}})), HasSubstr("leads out of the zip")) << name;
        EXPECT_EQ(read_tree(files.path()).size(), 1U) << name;
    }
}

TEST_F(Zip, ThatUnpacksWithoutBoundIsRefused) {
    EXPECT_THAT(unpack_error(zip_with_declared_size(std::string_view("\0\0\0\xf0", 4))),
                HasSubstr("unpacks to more than"));
    EXPECT_THAT(unpack_error(zip_with_declared_size(std::string_view("\1\0\0\0", 4))),
                ::testing::ContainsRegex("larger than it says|wrong size"));
}

TEST_F(Zip, ThatIsDamagedOrAmbiguousIsRefused) {
    EXPECT_THAT(unpack_error(files.write("cut.zip", read_file(make_zip({{"a", "1"}})).substr(0, 40))),
                HasSubstr("cannot read this as a zip"));
    EXPECT_THAT(unpack_error(make_zip({{"a", "1"}, {"a/b", "2"}})), HasSubstr("both as a file and as a folder"));
}

}  // namespace
}  // namespace xorjudge::testing
