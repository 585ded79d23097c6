// Prints each of the judge's speed figures beside its target. Every ratio is of two things timed in turn in this run,
// and is the median over several rounds. Exits with 1 if a target is missed. Name figures to measure only those.
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

constexpr const char* trivial = R"(#include <cstdio>
int main() { long a, b; if (std::scanf("%ld %ld", &a, &b) == 2) std::printf("%ld\n", a ^ b); }
)";

constexpr const char* everyday = R"(#include <bits/stdc++.h>
using namespace std;
int main() {
    vector<long long> values;
    for (long long x; cin >> x;) values.push_back(x);
    sort(values.begin(), values.end());
    cout << accumulate(values.begin(), values.end(), 0LL, bit_xor<>()) << "\n";
}
)";

constexpr const char* cpu_bound = R"(#include <cstdio>
int main() {
    long a, b;
    volatile unsigned long x = std::scanf("%ld %ld", &a, &b);
    for (int i = 0; i < 60000000; ++i) x = x * 3 / 2;
    std::printf("%ld\n", a ^ b);
}
)";

using Timed = std::function<Duration()>;

class Benchmark {
public:
    bool met_all() const { return met_all_; }

    void overhead() {
        const fs::path problem = small_cases(1000);
        const fs::path source = files_.write("trivial.cpp", trivial);
        const std::string program = files_ / "trivial";
        run({"g++", "-O2", "-static", "-o", program, source});
        const Timed bare = [&] { return spawn_loop({program}, problem); };
        const auto judged = [&](const char* level) {
            return judge({"run", problem, source, "-j", "1", "--sandbox", level});
        };
        report("1,000 trivial cases / bare posix_spawn loop", ratio(9, judged("namespaces"), bare), "<=", 2.0);
        report("  the same at the level landlock", ratio(5, judged("landlock"), bare));
        const Strings wrapped{"bwrap", "--unshare-all", "--die-with-parent", "--ro-bind",
                              program, "/program",      "/program"};
        report("  the same loop through bubblewrap", ratio(
                                                         3, [&] { return spawn_loop(wrapped, problem); }, bare));
    }

    void edit() {
        const fs::path problem = small_cases(20);
        const fs::path source = files_ / "everyday.cpp";
        int edits = 0;
        const Timed edited = [&] {
            write_file(source, fmt::format("{}int edit = {};\n", everyday, ++edits));
            return judge({"run", problem, source})();
        };
        const Timed plain = [&] { return run({"g++", "-O2", "-o", files_ / "everyday", source}); };
        report("edit to verdict on 20 cases / g++ -O2", ratio(9, edited, plain), "<=", 0.5);
    }

    void verify() {
        Strings arguments{"verify", "lonely-integer", "xor-swap", "add-without-plus", "nim"};
        const Timed unchanged = judge(arguments);
        arguments.emplace_back("--fresh");
        report("unchanged verify / verify --fresh", ratio(3, unchanged, judge(arguments)), "<=", 0.02);
    }

    void parallel() {
        const fs::path problem = small_cases(20);
        const fs::path source = files_.write("cpu_bound.cpp", cpu_bound);
        report("-j 1 / -j 2 on CPU-bound cases",
               ratio(5, judge({"run", problem, source, "-j", "1"}), judge({"run", problem, source, "-j", "2"})),
               ">=", 1.7);
    }

    void scale() {
        const fs::path source = files_.write("trivial.cpp", trivial);
        report("10,000 cases / 1,000 cases",
               ratio(7, judge({"run", small_cases(10000), source, "-j", "1"}),
                     judge({"run", small_cases(1000), source, "-j", "1"})),
               "<=", 11);
    }

    void memory() {
        const std::string prints =
            "#include <cstdio>\n#include <cstdlib>\nint main(int n, char** v) { for (int i = 0; i < MEGABYTES * "
            "100000; ++i) "
            "std::printf(\"%9d\\n\", i + (n > 1 ? std::atoi(v[1]) : 0)); }";
        const fs::path many = files_.write_package(
            "limits: {time_limit: 9}\n",
            {{"generators/generators.yaml", "data: {secret: {data: {a: {generate: 'g.cpp {count}', count: 10}}}}"},
             {"generators/g.cpp", replace_all(prints, "MEGABYTES", "50")},
             {"submissions/accepted/a.cpp", trivial}},
            "many");
        report("the judge's MiB with 500 MB of cases", peak_mib({"verify", many}), "<=", 64);
        const fs::path loud =
            files_.write_package("limits: {time_limit: 9, output: 256}\n",
                                 {{"generators/generators.yaml", "data: {secret: {data: {a: {in: x}}}}"},
                                  {"submissions/accepted/a.cpp", replace_all(prints, "MEGABYTES", "200")}},
                                 "loud");
        report("the judge's MiB with a 200 MB output", peak_mib({"verify", loud}), "<=", 64);
    }

    // No two programs are alike, so the cache spares none of them. One in three is wrong.
    void grade() {
        const fs::path problem = small_cases(20);
        const auto peak_with = [&](int students) {
            const fs::path folder = fmt::format("class{}", students);
            for (int i = 0; i < students; ++i) {
                const std::string source = i % 3 == 0 ? replace_all(trivial, "a ^ b", "a + b") : trivial;
                files_.write(folder / fmt::format("student{}/a.cpp", i),
                             fmt::format("{}int id = {}{};\n", source, students, i));
            }
            return peak_mib({"grade", files_ / folder, problem, "-o", files_ / "grades"}).value;
        };
        const double small = peak_with(30);
        const auto [busy, idle] = host_ticks();
        const double large = peak_with(300);
        const auto [later_busy, later_idle] = host_ticks();
        report("share of all cores busy, grading 300",
               {(later_busy - busy) / (later_busy - busy + later_idle - idle), "from /proc/stat"}, ">=", 0.9);
        report("  the judge's memory, over that for 30",
               {large / small, fmt::format("{:.1f} / {:.1f} MiB", large, small)});
    }

private:
    // Busy and idle, since the host started.
    static std::pair<double, double> host_ticks() {
        std::string label;
        std::array<double, 5> ticks{};  // user, nice, system, idle, waiting for a disk
        std::ifstream("/proc/stat") >> label >> ticks[0] >> ticks[1] >> ticks[2] >> ticks[3] >> ticks[4];
        return {ticks[0] + ticks[1] + ticks[2], ticks[3] + ticks[4]};
    }

    struct Figure {
        double value;
        std::string detail;
    };

    Strings environment() const {
        return {"XDG_CACHE_HOME=" + (files_ / "cache").string(), "XDG_CONFIG_HOME=" + (files_ / "config").string(),
                "XDG_DATA_HOME=" + (files_ / "user-data").string()};
    }

    static Duration succeeded(Subprocess& process) {
        const ProcessResult finished = process.wait();
        if (finished.code != 0)
            throw InternalError(
                fmt::format("a command exited with {}:\n{}{}", finished.code, finished.out, finished.err));
        return finished.wall;
    }

    Duration run(const Strings& command) const {
        Subprocess process(command, environment());
        return succeeded(process);
    }

    Timed judge(Strings arguments) const {
        arguments.insert(arguments.begin(), JUDGE_BINARY);
        return [this, arguments] { return run(arguments); };
    }

    Figure peak_mib(Strings arguments) const {
        arguments.insert(arguments.begin(), JUDGE_BINARY);
        Subprocess process(arguments, environment());
        const Bytes peak = watch_peak_memory(process);
        succeeded(process);
        return {static_cast<double>(peak.whole_kib()) / 1024, "peak resident"};
    }

    fs::path small_cases(int count) const {
        FileTexts texts;
        for (int i = 0; i < count; ++i) {
            texts[fmt::format("data/secret/{:05}.in", i)] = fmt::format("{} 5\n", i);
            texts[fmt::format("data/secret/{:05}.ans", i)] = fmt::format("{}\n", i ^ 5);
        }
        return files_.write_package("limits: {time_limit: 5, memory: 256}\n", texts, fmt::format("cases{}", count));
    }

    // The least that a judge could do: each input as standard input, the output thrown away, nothing checked.
    static Duration spawn_loop(const Strings& command, const fs::path& problem) {
        std::vector<char*> arguments(command.size() + 1);
        std::ranges::transform(command, arguments.begin(),
                               [](const std::string& word) { return const_cast<char*>(word.c_str()); });
        const Descriptor sink = open_file("/dev/null", O_WRONLY);
        const Clock::time_point start = Clock::now();
        for (int i = 0; i < 1000; ++i) {
            const Descriptor input = open_file(fmt::format("{}/data/secret/{:05}.in", problem.native(), i));
            posix_spawn_file_actions_t actions;
            ::posix_spawn_file_actions_init(&actions);
            ::posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
            ::posix_spawn_file_actions_adddup2(&actions, sink.get(), STDOUT_FILENO);
            pid_t child = 0;
            int status = 1;
            if (::posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0)
                ::waitpid(child, &status, 0);
            ::posix_spawn_file_actions_destroy(&actions);
            if (status != 0) throw InternalError(command.front() + " failed; is it installed?");
        }
        return elapsed_since(start);
    }

    // A first round, not counted, warms the caches.
    static Figure ratio(std::size_t rounds, const Timed& above, const Timed& below) {
        std::vector<std::tuple<double, Duration, Duration>> results;
        for (std::size_t round = 0; round <= rounds; ++round) {
            const Duration top = above();
            const Duration bottom = below();
            if (round > 0) results.emplace_back(to_seconds(top) / to_seconds(bottom), top, bottom);
        }
        std::ranges::sort(results);
        const auto [value, top, bottom] = results[rounds / 2];
        return {value, fmt::format("{} / {}; {:.3g} to {:.3g} in {} rounds", describe(top), describe(bottom),
                                   std::get<0>(results.front()), std::get<0>(results.back()), rounds)};
    }

    void report(const char* name, const Figure& figure, std::string_view relation = "", double target = 0) {
        const bool met = relation.empty() || (relation == "<=" ? figure.value <= target : figure.value >= target);
        met_all_ = met_all_ && met;
        const std::string verdict =
            relation.empty() ? "" : fmt::format("{} {} {}", met ? "meets" : "MISSES", relation, target);
        write_all(STDOUT_FILENO,
                  fmt::format("{:<45}{:>7.3g}  {:<15}({})\n", name, figure.value, verdict, figure.detail));
    }

    TestFolder files_;
    bool met_all_ = true;
};

}  // namespace
}  // namespace xorjudge::testing

int main(int count, char** arguments) try {
    using xorjudge::testing::Benchmark;
    const std::map<std::string, void (Benchmark::*)()> figures{
        {"overhead", &Benchmark::overhead}, {"edit", &Benchmark::edit},   {"verify", &Benchmark::verify},
        {"parallel", &Benchmark::parallel}, {"scale", &Benchmark::scale}, {"memory", &Benchmark::memory},
        {"grade", &Benchmark::grade}};
    xorjudge::Strings names(arguments + 1, arguments + count);
    if (names.empty()) names = {"overhead", "edit", "verify", "parallel", "scale", "memory", "grade"};
    Benchmark benchmark;
    for (const std::string& name : names) {
        if (!figures.contains(name))
            throw xorjudge::UsageError("name some of: overhead edit verify parallel scale memory grade");
        (benchmark.*figures.at(name))();
    }
    return benchmark.met_all() ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
