// The build's check that a folder of judge/ includes only lower layers.
#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

class LayerCheck : public ::testing::Test {
protected:
    // Checks the layer "middle", which is built on "low" and has the sub-folders "first" and "second".
    ProcessResult check(const std::string& file, const std::string& header) const {
        const TestFolder root;
        for (const char* name : {"low/a.hpp", "high/a.hpp", "middle/first/a.hpp", "middle/second/a.hpp"})
            root.write(name, "");
        root.write(file, "#include <sys/stat.h>\n#include \"" + header + "\"\n");
        return Subprocess({"cmake", "-DROOT=" + root.path().string(), "-DLAYER=middle", "-DALLOWED=middle;low",
                           "-DORDER=first;second", "-P", fs::path(SOURCE_FOLDER) / "cmake/CheckIncludes.cmake"})
            .wait();
    }
};

TEST_F(LayerCheck, AcceptsLowerLayersAndEarlierFolders) {
    for (const char* header : {"low/a.hpp", "middle/first/a.hpp", "middle/second/a.hpp"})
        EXPECT_EQ(check("middle/second/b.cpp", header).code, 0) << header;
}

TEST_F(LayerCheck, RefusesHigherLayersAndLaterFolders) {
    for (const char* header : {"high/a.hpp", "middle/second/a.hpp", "../../high/a.hpp"}) {
        const ProcessResult result = check("middle/first/b.cpp", header);
        EXPECT_EQ(result.code, 1) << header;
        EXPECT_THAT(result.err, HasSubstr("middle/first/b.cpp may not include"));
    }
}

TEST_F(LayerCheck, RefusesAFolderThatHasNoPlaceInTheOrder) {
    EXPECT_THAT(check("middle/third/b.cpp", "low/a.hpp").err, HasSubstr("is in none of the folders"));
}

}  // namespace
}  // namespace xorjudge::testing
