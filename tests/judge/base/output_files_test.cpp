#include "base/output_files.hpp"

#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/written_list.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

class OutputFiles : public ::testing::Test {
protected:
    void write(const FileTexts& texts, const OverwritePolicy& writer = {"grade"},
               const std::string& folder = "out") const {
        OutputFolder output(files / folder, writer);
        for (const auto& [name, text] : texts) output.add(name, Content::from_string(text));
        output.commit();
    }
    static auto refuses(const std::string& words) {
        return ::testing::ThrowsMessage<UsageError>(::testing::HasSubstr(words));
    }
    Strings names_in(const std::string& folder) const { return list_folder(open_file(files / folder).get()); }

    // Runs `work` in a child process, and returns the signal that ended it.
    static int signal_that_ends(const std::function<void()>& work) {
        const pid_t child = ::fork();
        if (child == 0) {
            std::signal(SIGINT, SIG_DFL);
            try {
                work();
            } catch (const std::exception&) {
                ::_exit(1);
            }
            ::_exit(0);
        }
        int status = 0;
        ::waitpid(child, &status, 0);
        return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }

    TestFolder files;
};

TEST_F(OutputFiles, ReplacesItsOwnFilesAlsoAfterTheFolderIsMovedOrCopied) {
    const std::string odd_name = "deep/a\tb\n%0A.txt";
    write({{"a.csv", "1"}, {odd_name, "1"}});
    fs::rename(files / "out", files / "moved");
    fs::copy(files / "moved", files / "copied", fs::copy_options::recursive);
    for (const std::string folder : {"moved", "copied"}) {
        write({{"a.csv", "2"}, {odd_name, "2"}}, {"grade"}, folder);
        EXPECT_EQ(read_file(files / folder / odd_name), "2");
        EXPECT_EQ(names_in(folder), (Strings{".xorjudge-written", "a.csv", "deep"}));
    }
}

TEST_F(OutputFiles, AnEditOfTheSameSizeAndTimeStopsEveryFileUntilForced) {
    write({{"a.html", "1"}, {"b.csv", "1"}});
    const auto time = fs::last_write_time(files / "out/b.csv");
    write_file(files / "out/b.csv", "7");
    fs::last_write_time(files / "out/b.csv", time);
    const FileTexts before = read_tree(files / "out");
    EXPECT_THAT(([&] { write({{"a.html", "2"}, {"b.csv", "2"}}); }), refuses("b.csv has been edited"));
    EXPECT_EQ(read_tree(files / "out"), before);
    write({{"b.csv", "2"}}, {"grade", true});
    write({{"b.csv", "3"}});
    EXPECT_EQ(read_file(files / "out/b.csv"), "3");
}

TEST_F(OutputFiles, KeepsAUsersFileAndAnotherCommandsFile) {
    files.write("out/mine.zip", "");
    OutputFile(files / "out/a.zip", {"export"}).write("zip");
    EXPECT_THAT([&] { OutputFile(files / "out/mine.zip", {"export"}); }, refuses("no record of writing it"));
    EXPECT_THAT([&] { OutputFile(files / "out/a.zip", {"verify --html"}); }, refuses("`judge export`"));
}

TEST_F(OutputFiles, AnEditDuringTheLongWorkIsKept) {
    OutputFile output(files / "report.html", {"verify --html"});
    files.write("report.html", "mine");
    EXPECT_THAT([&] { output.write("report"); }, refuses("--force"));
    EXPECT_EQ(read_tree(files.path()), (FileTexts{{"report.html", "mine"}}));
}

TEST_F(OutputFiles, ALinkIsNoWayAroundTheRule) {
    files.write("mine.txt", "mine");
    fs::create_directory(files / "out");
    fs::create_symlink("../mine.txt", files / "out/a.csv");
    EXPECT_THAT([&] { OutputFile(files / "out/a.csv", {"export"}); }, refuses("mine.txt"));
    EXPECT_THAT(([&] { write({{"a.csv", "1"}}); }), refuses("a.csv"));
    write({{"a.csv", "1"}}, {"grade", true});
    EXPECT_EQ(read_file(files / "mine.txt"), "mine");
}

TEST_F(OutputFiles, WritesStraightToAPipe) {
    Pipe pipe = make_pipe();
    OutputFile("/dev/fd/" + std::to_string(pipe.writer.get()), {"verify --junit"}).write("report");
    pipe.writer.close();
    EXPECT_EQ(read_to_end(pipe.reader.get()), "report");
}

TEST_F(OutputFiles, AFileThatIsMadeByRenamingReachesAPipe) {
    Pipe pipe = make_pipe();
    OutputFile("/dev/fd/" + std::to_string(pipe.writer.get()), {"export"}).write([](const fs::path& path) {
        replace_file(path, [](int descriptor) { write_all(descriptor, "zip"); });
    });
    pipe.writer.close();
    EXPECT_EQ(read_to_end(pipe.reader.get()), "zip");
}

TEST_F(OutputFiles, APrivateFileStaysPrivate) {
    write({{"a.csv", "1"}});
    const fs::perms owner = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(files / "out/a.csv", owner);
    write({{"a.csv", "2"}});
    EXPECT_EQ(fs::status(files / "out/a.csv").permissions(), owner);
}

TEST_F(OutputFiles, AListCannotHaveFilesRemovedOutsideItsFolder) {
    files.write("mine/a.txt", "mine");
    const WrittenFile claim{"grade", compute_digest("mine")};
    files.write("out/.xorjudge-written",
                format_written_list({{"../mine/a.txt", claim}, {files / "mine/a.txt", claim}, {"link/a.txt", claim}}));
    fs::create_symlink("../mine", files / "out/link");
    EXPECT_EQ(OutputFolder(files / "out", {"grade"}).earlier_files(), Strings{});
}

TEST_F(OutputFiles, CtrlCLeavesNothing) {
    const auto work = [&] {
        OutputFolder output(files / "new/out", {"new"});
        output.add("a", Content::from_string("1"));
        std::raise(SIGINT);
        output.commit_untracked();
    };
    EXPECT_EQ(signal_that_ends(work), SIGINT);
    EXPECT_EQ(names_in("."), Strings{});
}

TEST_F(OutputFiles, WhatAKillLeavesDoesNotBlockTheRetry) {
    const auto work = [&] {
        OutputFolder output(files / "out", {"new"});
        output.add("secret", Content::from_string("1"));
        std::raise(SIGKILL);
    };
    ASSERT_EQ(signal_that_ends(work), SIGKILL);
    // As a kill between two renames leaves it.
    files.write("out/a", "old");
    files.write("out/.xorjudge-written",
                format_written_list({{"a", {"new", compute_digest("old")}}, {"b", {"new", compute_digest("old")}}}));

    OutputFolder output(files / "out", {"new"});
    output.require_new();
    output.add("a", Content::from_string("new"));
    output.commit_untracked();
    EXPECT_EQ(read_tree(files / "out"), (FileTexts{{"a", "new"}}));
    EXPECT_THAT([&] { OutputFolder(files / "out", {"new"}).require_new(); }, refuses("exists already"));
}

TEST_F(OutputFiles, TwoCommandsCanWriteInOneFolderAtOnce) {
    OutputFolder first(files / "out", {"export"});
    first.add("a.zip", Content::from_string("1"));
    write({{"b.zip", "1"}}, {"export"});
    first.commit();
    EXPECT_EQ(OutputFolder(files / "out", {"export"}).earlier_files(), (Strings{"a.zip", "b.zip"}));
}

}  // namespace
}  // namespace xorjudge::testing
