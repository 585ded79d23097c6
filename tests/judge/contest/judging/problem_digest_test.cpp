// A contest's log stores each problem's digest, so a new release must compute the same one.
#include "contest/judging/problem_digest.hpp"

#include <gmock/gmock.h>

#include "formats/package.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

TEST(ProblemDigest, IsTheSameAsInEarlierReleases) {
    for (const auto& [settings, digest] :
         {std::pair{"type: interactive\n", "4f1d7bb463ad4a07"},
          {"type: [multi-pass, interactive]\nlimits: {validation_passes: 5}\n", "3ccbb3480e394d50"},
          {"type: scoring\n", "b27bf1ed3b7ef1f6"}}) {
        const testing::TestFolder files;
        files.write_package(settings,
                            {{"data/sample/1.in", "1 2\n"},
                             {"data/sample/1.ans", "3\n"},
                             {"data/secret/1.in", "1 2\n"},
                             {"data/secret/1.ans", "3\n"},
                             {"output_validator/c.c", "int main(){return 42;}\n"}},
                            "problem");
        cache::Cache cache(files / "cache", mib(1));
        EXPECT_EQ(compute_problem_digest(cache, formats::read_package(files / "problem", {})), digest) << settings;
    }
}

}  // namespace
}  // namespace xorjudge::contest
