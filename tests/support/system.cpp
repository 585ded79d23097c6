#include "tests/support/system.hpp"

#include <grp.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

namespace xorjudge::testing {
namespace {

fs::path& binary_in_use() {
    static const char* const other_build = std::getenv("XORJUDGE_TEST_BINARY");  // such as one with a sanitizer
    static fs::path path = other_build != nullptr ? other_build : JUDGE_BINARY;
    return path;
}

// The build may lie where only root can go, so the user gets a copy of the binary.
void become_ordinary_user(const fs::path& home) {
    constexpr uid_t user = 61234;
    fs::create_directory(home / "bin");
    fs::copy_file(judge_binary(), home / "bin/judge");
    binary_in_use() = home / "bin/judge";
    for (const fs::path& path : {home, home / "bin", judge_binary()})
        check_syscall(::chown(path.c_str(), user, user), "chown");
    if (::setgroups(0, nullptr) < 0 || ::setgid(user) < 0 || ::setuid(user) < 0) throw_system_error("become a user");
    ::prctl(PR_SET_DUMPABLE, 1);        // as after an exec
    ::unsetenv("XORJUDGE_TEST_CACHE");  // it is root's
    ::setenv("HOME", home.c_str(), 1);
    ::setenv("PATH", "/usr/local/bin:/usr/bin:/bin", 1);
    fs::current_path(home);
}

}  // namespace

const fs::path& judge_binary() {
    return binary_in_use();
}

// Asked of the host and not of the judge, or a judge that broke a level would only get its tests skipped.
std::string why_unavailable(sandbox::SandboxLevel level) {
    if (level == sandbox::SandboxLevel::landlock) {
        const bool present = ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION) > 0;
        return present ? "" : "this kernel has no Landlock";
    }
    return Subprocess({"unshare", "-Urnpf", "--mount-proc", "true"}).wait().code == 0
               ? ""
               : "this host blocks user namespaces";
}

bool requires_all() {
    const char* value = std::getenv("XORJUDGE_REQUIRE_ALL");
    return value != nullptr && std::string_view(value) == "1";
}

std::string missing_language(const Json& result) {
    return ::testing::Value(result, GetsSaying("none", "not installed")) ? result.at("message").get<std::string>() : "";
}

std::string c_program(const std::string& body, const std::string& before) {
    std::string text = "#define _GNU_SOURCE\n";
    for (const std::string& header : split_words("errno fcntl pthread signal stdio stdlib string time unistd sys/mman "
                                                 "sys/resource sys/stat sys/syscall sys/wait")) {
        text += "#include <" + header + ".h>\n";
    }
    return text +
           "static inline void spin(double seconds) { while (clock() < seconds * CLOCKS_PER_SEC) "
           "for (volatile int i = 0; i < 100000; ++i); }\n"
           "static inline void touch_mib(long count) { volatile char* p = malloc(count << 20); "
           "for (long i = 0; i < count << 20; i += 4096) p[i] = 1; }\n" +
           before + "\nint main(int argc, char** argv) {\n" + body + "\nreturn 0;\n}\n";
}

std::string xor_solution() {
    return c_program(R"(long a, b; if (scanf("%ld %ld", &a, &b) == 2) printf("%ld\n", a ^ b);)");
}

std::string c_checker(const std::string& body) {
    return c_program(R"(FILE *input = fopen(argv[1], "r"), *answer = fopen(argv[2], "r"); folder = argv[3];)" + body,
                     R"(const char* folder;
        const char* in_feedback(const char* name) { static char path[999]; sprintf(path, "%s%s", folder, name); return path; }
        void say(const char* name, const char* text) { FILE* f = fopen(in_feedback(name), "a"); fputs(text, f); fclose(f); })");
}

std::string two_numbers_validator() {
    return c_program(R"(char a[13], b[13], space, end;
        int got = scanf("%12[0-9]%c%12[0-9]%c", a, &space, b, &end);
        return got == 4 && space == ' ' && end == '\n' && getchar() == EOF ? 42 : 43;)");
}

std::string sum_solution() {
    return replace_all(xor_solution(), "a ^ b", "a + b");
}

Json find_jury_solution(const Json& verification, const std::string& path) {
    const Json& all = verification.at("submissions");
    const auto found =
        std::ranges::find_if(all, [&](const Json& solution_json) { return solution_json.at("path") == path; });
    return found == all.end() ? Json() : *found;
}

std::string diagnostics_text(const Json& verification, const std::string& level) {
    std::string text;
    for (const Json& diagnostic : verification.at("diagnostics")) {
        if (diagnostic.at("level") == level) text += diagnostic.at("message").get<std::string>() + "\n";
    }
    return text;
}

Strings JudgeTest::command_line(const Strings& arguments) const {
    Strings words{judge_binary()};
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.insert(words.end(), extra_arguments.begin(), extra_arguments.end());
    return words;
}

Strings JudgeTest::environment() const {
    fs::create_directories(files / "tmp");
    const char* shared = has_private_cache ? nullptr : std::getenv("XORJUDGE_TEST_CACHE");
    Strings variables{"XDG_CACHE_HOME=" + (shared != nullptr ? shared : files / "cache").string(),
                      "XDG_CONFIG_HOME=" + (files / "config").string(),
                      "XDG_DATA_HOME=" + (files / "user-data").string(), "TMPDIR=" + (files / "tmp").string()};
    variables.insert(variables.end(), extra_environment.begin(), extra_environment.end());
    return variables;
}

JudgeOutput JudgeTest::judge(const Strings& arguments, const std::function<void()>& in_child) const {
    return {Subprocess(command_line(arguments), environment(), [&] {
                fs::current_path(files.path());
                if (in_child) in_child();
            }).wait()};
}

void JudgeTest::write_problem(FileTexts texts, const std::string& settings) const {
    const auto gives_data = [](const auto& file) {
        return (file.first.starts_with("data/secret") && file.first.ends_with(".in")) ||
               file.first.ends_with("generators.yaml");
    };
    if (std::ranges::none_of(texts, gives_data))
        texts.insert({{"data/secret/1.in", "12 10\n"}, {"data/secret/1.ans", "6\n"}});
    files.write_package(settings, texts);
}

Json JudgeTest::submit(const std::string& name, const std::string& source, const Strings& options) const {
    if (!fs::exists(files / "problem")) write_problem();
    Strings arguments{"run", "problem", source.empty() ? files / name : files.write(name, source), "--json"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const JudgeOutput output = judge(arguments);
    if (!output.json().contains("results"))
        return {{"verdict", "none"}, {"message", output.err}, {"code", output.code}};
    Json result = output.json().at("results").at(0);
    EXPECT_EQ(output.code, result.at("verdict") == "AC" ? 0 : result.at("verdict") == "JE" ? 3 : 1) << output.err;
    return result;
}

Json JudgeTest::submit_c(const std::string& body, const std::string& before) const {
    return submit("a.c", c_program(body, before));
}

Json JudgeTest::verify(int code, const Strings& options) const {
    Strings arguments{"verify", "problem", "--json"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    const JudgeOutput output = judge(arguments);
    EXPECT_EQ(output.code, code) << output.out << output.err;
    Json verification = output.json().at("problems").at(0);
    EXPECT_EQ(verification.at("ok"), code == 0);
    return verification;
}

void SandboxLevelTest::SetUp() {
    use_private_cache();  // so that the compilers run at this level too
    SKIP_IF_UNAVAILABLE(why_unavailable(GetParam()));
    extra_arguments = {"--sandbox", std::string(sandbox::to_string(GetParam()))};
}

std::string level_name(const ::testing::TestParamInfo<sandbox::SandboxLevel>& info) {
    return std::string(sandbox::to_string(info.param));
}

bool eventually(const std::function<bool()>& condition) {
    for (int i = 0; i < 6000; ++i) {
        if (condition()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

}  // namespace xorjudge::testing

int main(int count, char** arguments) {
    ::testing::InitGoogleMock(&count, arguments);
    ::umask(022);
    std::optional<xorjudge::TemporaryFolder> home;
    if (count > 1 && std::string_view(arguments[1]) == "--as-ordinary-user" && ::geteuid() == 0) {
        xorjudge::testing::become_ordinary_user(home.emplace().path());
    }
    return RUN_ALL_TESTS();
}
