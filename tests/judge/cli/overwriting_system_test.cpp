// Each command that writes files keeps to the rule of base/output_files.hpp.
#include <sys/resource.h>

#include "tests/support/with_server.hpp"

namespace xorjudge::testing {
namespace {

class Overwriting : public ServerTest {
protected:
    void generated_problem() const {
        write_problem({{"generators/generators.yaml", "data: {secret: {data: {a: {in: 1 2, ans: '3'}}}}"},
                       {"statement/problem.en.md", "Print the XOR.\n"}});
    }

    // The command refuses to replace `file`, and changes nothing beside it, until it is given --force.
    void expect_kept(Strings command, const std::string& file) const {
        const std::string edited = read_file(files / file) + "# my edit\n";
        write_file(files / file, edited);
        const Strings beside = list_folder(open_file((files / file).parent_path()).get());
        const JudgeOutput refused = judge(command);
        EXPECT_EQ(refused.code, 2) << join(command, " ");
        EXPECT_THAT(refused.err, HasSubstr("--force"));
        EXPECT_EQ(refused.out, "");
        EXPECT_EQ(read_file(files / file), edited);
        EXPECT_EQ(list_folder(open_file((files / file).parent_path()).get()), beside);
        command.emplace_back("--force");
        EXPECT_LT(judge(command).code, 2) << join(command, " ");
        EXPECT_NE(read_file(files / file), edited);
    }
};

TEST_F(Overwriting, EachCommandReplacesItsOwnFileButNotAnEditedOne) {
    generated_problem();
    write_contest();
    files.write("class/ada/a.c", xor_solution());
    const std::string page = judge({"show", "problem", "--web", "--json"}).json().at("page");
    const std::vector<std::pair<Strings, std::string>> commands{
        {{"verify", "problem", "--html", "report.html"}, "report.html"},
        {{"verify", "problem", "--junit", "report.xml"}, "report.xml"},
        {{"export", "problem"}, "problem.zip"},
        {{"grade", "class", "problem"}, "grades/gradebook.csv"},
        {{"generate", "problem", "--out", "cases"}, "cases/secret/a.ans"},
        {{"generate", "problem", "--lock"}, "problem/generators/hashes.yaml"},
        {{"show", "problem", "--web"}, page},
        {{"contest", "export", "cup"}, "cup/export/results.csv"}};
    for (const auto& [command, file] : commands) {
        for (int round = 0; round < 2; ++round) ASSERT_LT(judge(command).code, 2) << join(command, " ");
        expect_kept(command, file);
    }
}

TEST_F(Overwriting, ANewFolderIsTheUsersAtOnce) {
    for (const auto& [command, file] : {std::pair{Strings{"new", "made"}, "made/problem.yaml"},
                                        {Strings{"contest", "new", "cup", "--problems", "nim"}, "cup/accounts.yaml"}}) {
        ASSERT_EQ(judge(command).code, 0);
        EXPECT_EQ(judge(command).code, 2);
        expect_kept(command, file);
    }
}

TEST_F(Overwriting, AReportDoesNotReplaceAnExportedPackageOrTheOtherReport) {
    generated_problem();
    ASSERT_LT(judge({"export", "problem", "-o", "a.zip"}).code, 2);
    const std::string zip = read_file(files / "a.zip");
    EXPECT_EQ(judge({"verify", "--html", "a.zip", "problem"}).code, 2);
    EXPECT_EQ(read_file(files / "a.zip"), zip);
    EXPECT_THAT(judge({"verify", "problem", "--html", "r", "--junit", "./r"}).err, HasSubstr("the same file"));
}

TEST_F(Overwriting, AFailedContestNewLeavesNothing) {
    const Strings command{"contest", "new", "cup", "--problems", "nim", "--teams", "200"};
    const auto small_disk = [] {
        const rlimit size{4096, 4096};
        ::setrlimit(RLIMIT_FSIZE, &size);
    };
    EXPECT_EQ(judge(command, small_disk).code, 3);
    EXPECT_FALSE(fs::exists(files / "cup"));
    EXPECT_EQ(judge(command).code, 0);
}

TEST_F(Overwriting, OnlyTheJurysExportHoldsSourcesAlsoOverAnEarlierExport) {
    serve_and_start();
    ASSERT_EQ(wait_for_verdict(submit_code("one", "/* TEAMCODE */" + xor_solution())), "AC");
    const auto export_with = [&](const Strings& options) {
        Strings command{"contest", "export", "cup"};
        command.insert(command.end(), options.begin(), options.end());
        return judge(command).code;
    };
    const auto holds_sources = [&] {
        std::string all;
        for (const auto& [name, text] : read_tree(files / "cup/export")) all.append(name).append(text);
        return all.find("TEAMCODE") != std::string::npos || all.find("sources/") != std::string::npos;
    };
    ASSERT_EQ(export_with({"--jury"}), 0);
    EXPECT_TRUE(holds_sources());
    files.write("cup/export/site/CNAME", "mine");
    ASSERT_EQ(export_with({}), 0);
    EXPECT_FALSE(holds_sources());
    EXPECT_FALSE(fs::exists(files / "cup/export/sources"));

    // Version 1 kept no list of the files that it wrote.
    ASSERT_EQ(export_with({"--jury"}), 0);
    fs::remove(files / "cup/export/.xorjudge-written");
    EXPECT_EQ(export_with({}), 2);
    ASSERT_EQ(export_with({"--force"}), 0);
    EXPECT_FALSE(holds_sources());
    EXPECT_EQ(read_file(files / "cup/export/site/CNAME"), "mine");
}

TEST_F(Overwriting, AContestFindsItsProblemsAfterItIsMovedWithThemOrWithoutThem) {
    const FileTexts package{
        {"statement/problem.en.md", "FIRST\n"}, {"data/secret/1.in", ""}, {"data/secret/1.ans", ""}};
    files.write_package("limits: {time_limit: 1}\n", package, "year/set/nim");
    ASSERT_EQ(judge({"contest", "new", "year/cup", "--problems", "year/set/nim", "--start", "now"}).code, 0);
    const auto statement_in = [&](const std::string& contest) {
        const JudgeOutput reply = judge({"contest", "export", contest});
        return reply.code == 0 ? read_file(files / contest / "export/site/problems/nim/index.html") : reply.err;
    };
    const auto with_links = fs::copy_options::recursive | fs::copy_options::copy_symlinks;
    fs::copy(files / "year/cup", files / "alone", with_links);
    EXPECT_THAT(statement_in("alone"), HasSubstr("FIRST"));
    fs::copy(files / "year", files / "copy", with_links);
    files.write("copy/set/nim/statement/problem.en.md", "SECOND\n");
    EXPECT_THAT(statement_in("copy/cup"), HasSubstr("SECOND"));
    fs::rename(files / "year", files / "moved");
    EXPECT_THAT(statement_in("moved/cup"), HasSubstr("FIRST"));
    EXPECT_THAT(statement_in("alone"), HasSubstr("leads to ../../set/nim, where there is no problem package"));

    // Version 1 made absolute links.
    fs::remove_all(files / "alone/problems");
    fs::create_directory(files / "alone/problems");
    fs::create_symlink(files / "moved/set/nim", files / "alone/problems/nim");
    EXPECT_THAT(statement_in("alone"), HasSubstr("FIRST"));
}

}  // namespace
}  // namespace xorjudge::testing
