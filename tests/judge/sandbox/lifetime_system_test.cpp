// Choosing a level, and what is left when the judge is interrupted.
#include <sched.h>
#include <seccomp.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>
#include <thread>

#include "tests/support/system.hpp"

namespace xorjudge::testing {
namespace {

using namespace std::chrono_literals;

// Empty if the process has gone.
std::string read_process_status(const std::string& pid) {
    try {
        return read_file("/proc/" + pid + "/status");
    } catch (const InternalError&) {
        return {};
    }
}

Strings list_descendants(pid_t ancestor) {
    Strings family{std::to_string(ancestor)};
    const Strings all = list_folder(open_file("/proc").get());
    for (std::size_t i = 0; i < family.size(); ++i) {
        for (const std::string& pid : all) {
            if (is_digit(pid[0]) && read_process_status(pid).find("PPid:\t" + family[i] + "\n") != std::string::npos)
                family.push_back(pid);
        }
    }
    return {family.begin() + 1, family.end()};
}

bool runs_a_program(pid_t judge) {
    return std::ranges::any_of(list_descendants(judge), [](const std::string& pid) {
        return read_process_status(pid).starts_with("Name:\tprogram\n");
    });
}

bool is_gone(const std::string& pid) {
    const std::string status = read_process_status(pid);
    return status.empty() || status.find("State:\tZ") != std::string::npos;
}

using Interruption = SandboxLevelTest;

TEST_P(Interruption, LeavesNoProcessOrFolderAndASoundCache) {
    write_problem({}, "limits: {time_limit: 100}\n");
    const fs::path sleeper = files.write("sleeper.c", c_program("sleep(100);"));
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        Subprocess process(command_line({"run", files / "problem", sleeper}), environment());
        ASSERT_TRUE(eventually([&] { return runs_a_program(process.pid()); }));
        const Strings family = list_descendants(process.pid());
        ::kill(process.pid(), signal);
        EXPECT_EQ(process.wait().code, 128 + signal);
        EXPECT_TRUE(eventually([&] { return std::ranges::all_of(family, is_gone); }));
        EXPECT_TRUE(fs::is_empty(files / "tmp"));
    }
    EXPECT_THAT(submit("a.c", xor_solution()), Gets("AC"));
    EXPECT_TRUE(fs::is_empty(files / "cache/xorjudge/v1/scratch"));
}

TEST_P(Interruption, ASuspendedJudgeGivesNoTimeLimitExceeded) {
    write_problem({}, "limits: {time_limit: 0.5}\n");
    const fs::path source = files.write("a.c", c_program(R"(usleep(700000); printf("%4000000s\n", "6");)"));
    Subprocess process(command_line({"run", files / "problem", source}), environment());
    ASSERT_TRUE(eventually([&] { return runs_a_program(process.pid()); }));
    ::kill(process.pid(), SIGSTOP);
    std::this_thread::sleep_for(2500ms);
    ::kill(process.pid(), SIGCONT);
    const ProcessResult finished = process.wait();
    EXPECT_EQ(finished.code, 0) << finished.out;
}

INSTANTIATE_TEST_SUITE_P(SandboxLevel, Interruption, both_levels(), level_name);

// Plays a host on which these calls fail.
std::function<void()> block_syscalls(const std::vector<int>& calls) {
    return [calls] {
        scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_ALLOW);
        const scmp_arg_cmp new_user{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER};
        for (const int call : calls)
            ::seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), call, call == SYS_clone ? 1 : 0, &new_user);
        if (::seccomp_load(filter) < 0) ::_exit(126);
    };
}

class LevelChoice : public JudgeTest {
protected:
    void SetUp() override {
        SKIP_IF_UNAVAILABLE(why_unavailable(sandbox::SandboxLevel::namespaces) +
                            why_unavailable(sandbox::SandboxLevel::landlock));
        extra_environment = {"PATH=/nowhere"};  // spares `doctor` the languages
        extra_arguments = {"-j", "1"};          // and some of its timing loops
    }
};

TEST_F(LevelChoice, IsNamespacesWhereTheyWork) {
    EXPECT_EQ(judge({"doctor", "--json"}).json()["sandbox"]["level"], "namespaces");
}

TEST_F(LevelChoice, IsLandlockWhereAnyStepOfTheNamespacesIsBlocked) {
    for (const auto& [call, step] :
         {std::pair{SYS_clone, "make namespaces"}, {SYS_mount, "mount"}, {SYS_pivot_root, "change the root"}}) {
        const Json sandbox = judge({"doctor", "--json"}, block_syscalls({call})).json()["sandbox"];
        EXPECT_EQ(sandbox["level"], "landlock");
        EXPECT_THAT(sandbox["reason"], HasSubstr(step));
    }
}

TEST_F(LevelChoice, IsNeverNoneUnlessAskedFor) {
    const auto bare_host = block_syscalls({SYS_clone, SYS_landlock_create_ruleset});
    const JudgeOutput refused = judge({"doctor"}, bare_host);
    EXPECT_EQ(refused.code, 3);
    EXPECT_THAT(refused.err, HasSubstr("--sandbox none"));
    EXPECT_EQ(judge({"doctor", "--json", "--sandbox", "none"}, bare_host).json()["sandbox"]["level"], "none");
    EXPECT_EQ(judge({"doctor", "--sandbox", "namespaces"}, block_syscalls({SYS_clone})).code, 3);
}

}  // namespace
}  // namespace xorjudge::testing
