// stress_benchmark [PROBLEM...]: how well `judge stress` finds and shrinks the planted bugs of bugs/, and how many
// inputs it tries in a second beside a shell loop. Exits with 1 if a target is missed.
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/yaml.hpp"
#include "stress/inputs/tokens.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using Json = nlohmann::json;
using namespace std::chrono_literals;

constexpr Duration time_allowed = 5s;
constexpr double share_wanted = 0.9;
constexpr double rate_wanted = 500;

fs::path package(const std::string& name) {
    return fs::path(SOURCE_FOLDER) / "problems" / name;
}

// With no saved cases. The cache is the user's, so that a second run compiles nothing.
ProcessResult stress(Strings arguments) {
    const TestFolder data;
    arguments.insert(arguments.begin(), {JUDGE_BINARY, "stress", "--json", "--seed", "1", "-j", "2"});
    ProcessResult finished = Subprocess(arguments, {"XDG_DATA_HOME=" + data.path().string()}).wait();
    if (finished.code > 1) throw InternalError(finished.err);
    return finished;
}

bool shrinks_planted_bugs(const Strings& only) {
    std::size_t met = 0;
    std::size_t smallest = 0;
    std::vector<Duration> times;
    const fs::path folder = fs::path(SOURCE_FOLDER) / "tests/benchmarks/bugs";
    for (const std::string& list : list_folder(open_file(folder).get())) {
        const std::string problem = fs::path(list).stem();
        if (!only.empty() && std::ranges::count(only, problem) == 0) continue;
        const Yaml bugs = Yaml::read(folder / list);
        for (const Yaml& bug : bugs.items()) {
            const fs::path source = package(problem) / "submissions" / bug.at("submission").text();
            const TestFolder files;
            // This also compiles all that is needed, which is not timed.
            if (stress({package(problem), source, "--input", files.write("input", bug.at("smallest").text())}).code !=
                1)
                throw InternalError(source.string() + " passes what is listed as its smallest counterexample");
            const ProcessResult run = stress({package(problem), source});
            const Json result = Json::parse(run.out);
            const std::size_t min_tokens = stress::count_tokens(bug.at("smallest").text());
            const std::size_t tokens =
                result["found"] ? stress::count_tokens(result["input"].get<std::string>()) : SIZE_MAX;
            if (tokens < min_tokens)
                throw InternalError(source.string() + " fails on less than its listed smallest counterexample: " +
                                    result["input"].dump());
            const bool is_met = tokens <= 2 * min_tokens && run.wall <= time_allowed;
            met += is_met ? 1 : 0;
            smallest += tokens == min_tokens ? 1 : 0;
            times.push_back(run.wall);
            fmt::print("{:<4} {:<48} {:<17} {:>6} of {:<4} {:>8}\n", is_met ? "ok" : "MISS",
                       problem + "/" + source.stem().string(), bug.at("kind").text(),
                       result["found"] ? std::to_string(tokens) : "none", min_tokens, describe(run.wall));
            std::fflush(stdout);
        }
    }
    if (times.empty()) throw InternalError("no planted bug is listed for that");
    std::ranges::sort(times);
    fmt::print("\n{} of {} within twice the smallest and {}; {} at the smallest; median {}\n", met, times.size(),
               describe(time_allowed), smallest, describe(times[times.size() / 2]));
    return static_cast<double>(met) >= share_wanted * static_cast<double>(times.size());
}

double inputs_per_second(Strings arguments) {
    arguments.insert(arguments.end(), {"--seconds", "0.1"});
    stress(arguments);
    arguments.back() = "5";
    const ProcessResult run = stress(arguments);
    if (run.code != 0) throw InternalError("a right solution got a counterexample: " + run.out);
    return Json::parse(run.out)["tries"].get<double>() / to_seconds(run.wall);
}

bool is_fast_enough() {
    const TestFolder files;
    files.write("gen.cpp", R"(#include <iostream>
        #include <random>
        int main(int, char** arguments) {
            std::mt19937 random(std::atoi(arguments[1]));
            const int n = 1 + random() % 10;
            std::cout << n << '\n';
            for (int i = 0; i < n; ++i) std::cout << random() % 1000000 << " \n"[i + 1 == n];
        })");
    const std::string solution = R"(#include <iostream>
        int main() { int n, all = 0; std::cin >> n; for (int value; n-- && std::cin >> value;) all ^= value; std::cout << all << '\n'; })";
    files.write("brute.cpp", solution);
    files.write("mine.cpp", "// Another program.\n" + solution);
    const auto shell = [&](const std::string& script) {
        const ProcessResult finished = Subprocess({"/bin/bash", "-ec", "cd \"$0\"; " + script, files.path()}).wait();
        if (finished.code != 0) throw InternalError(finished.err);
        return finished.wall;
    };
    shell("for name in gen brute mine; do g++ -O2 $name.cpp -o $name; done");
    const double loop =
        500 /
        to_seconds(shell("for i in {1..500}; do ./gen $i >in; ./brute <in >ans; ./mine <in >out; cmp ans out; done"));
    const double standalone =
        inputs_per_second({files / "mine.cpp", "--against", files / "brute.cpp", "--generator", files / "gen.cpp"});
    const double bundled =
        inputs_per_second({package("nim"), package("nim") / "submissions/accepted/xor_of_piles.cpp"});
    fmt::print("Tries a second: shell loop {:.0f}; the same programs with --against {:.0f} ({:.1f}x); nim {:.0f}\n",
               loop, standalone, standalone / loop, bundled);
    return std::min(standalone, bundled) >= rate_wanted;
}

}  // namespace
}  // namespace xorjudge::testing

int main(int count, char** arguments) try {
    const bool is_fast = xorjudge::testing::is_fast_enough();
    return xorjudge::testing::shrinks_planted_bugs({arguments + 1, arguments + count}) && is_fast ? 0 : 1;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 2;
}
