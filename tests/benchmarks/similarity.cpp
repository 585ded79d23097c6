// similarity_benchmark [DATASET...]: how well `judge similar` ranks the labelled pairs of each data set, beside
// Debian's similarity-tester if that is installed. With no data set, how long it takes for 1,000 and 10,000 generated
// programs; it then exits with 1 if a target is missed.
//
// Each sub-folder of a data set is one problem, in one of two layouts:
// - As in IR-Plag: the programs under plagiarized/ and non-plagiarized/ are compared with the one under original/.
// - A folder for each student. Beside the problem's folder NAME lies NAME.txt, with a line `STUDENT STUDENT 1` for
//   each pair that is a copy, and `STUDENT STUDENT 0` for each pair that is not.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <random>

#include "base/json.hpp"
#include "similarity/comparison/comparison.hpp"
#include "tests/support/command.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {
namespace {

using StudentPair = std::pair<std::string, std::string>;  // in rising order
using PairScores = std::map<StudentPair, double>;

struct LabelledClass {
    FileTexts programs;  // by STUDENT/FILE
    std::map<StudentPair, bool> is_copy;
};

// The scores of the independent pairs, and those of the copies.
using ScoresByLabel = std::array<std::vector<double>, 2>;

LabelledClass read_labelled_class(const fs::path& folder) {
    LabelledClass labelled;
    if (!folder_exists(folder / "original")) {
        labelled.programs = read_tree(folder);
        const Strings words = split_words(read_file(folder.string() + ".txt"));
        for (std::size_t i = 0; i + 2 < words.size(); i += 3)
            labelled.is_copy[std::minmax(words[i], words[i + 1])] = words[i + 2] == "1";
        return labelled;
    }
    const std::string original = "original";
    for (const auto& [path, text] : read_tree(folder)) {
        const std::string student = replace_all(fs::path(path).parent_path().string(), "/", "-");
        labelled.programs[student / fs::path(path).filename()] = text;
        if (student != original) labelled.is_copy[std::minmax(original, student)] = student.starts_with("plagiarized");
    }
    return labelled;
}

ProcessResult run_similar(Strings arguments) {
    arguments.insert(arguments.begin(), {JUDGE_BINARY, "similar"});
    ProcessResult result = Subprocess(arguments).wait();
    if (result.code != 0) throw InternalError(result.err);
    return result;
}

PairScores score_with_judge(const fs::path& folder) {
    PairScores scores;
    const Json document = Json::parse(run_similar({folder, "--all", "--json"}).out);
    for (const Json& pair : document.at("pairs"))
        scores[std::minmax(text_member(pair, "a"), text_member(pair, "b"))] = pair.at("similarity");
    return scores;
}

// It prints "A consists for 12 % of B material". A pair gets the greater of its two percentages.
PairScores score_with_sim(const fs::path& folder, const FileTexts& programs) {
    const bool is_java = programs.begin()->first.ends_with(".java");
    Strings arguments{is_java ? "/usr/bin/sim_java" : "/usr/bin/sim_c++", "-p", "-e", "-s", "-T", "-t1"};
    for (const auto& [path, text] : programs) arguments.push_back(folder / path);
    const auto student_of = [](const fs::path& file) { return file.parent_path().filename().string(); };
    PairScores scores;
    for (const std::string& line : split(Subprocess(arguments).wait().out, '\n')) {
        const Strings words = split_words(line);
        if (words.size() != 8 || words[1] != "consists") continue;
        double& score = scores[std::minmax(student_of(words[0]), student_of(words[6]))];
        score = std::max(score, std::stod(words[3]) / 100);
    }
    return scores;
}

// The chance that a copy has a higher score than an independent pair. A tie counts half.
double area_under_curve(ScoresByLabel scores) {
    auto& [independent, copies] = scores;
    std::ranges::sort(independent);
    double wins = 0;
    for (const double score : copies) {
        const auto [low, high] = std::ranges::equal_range(independent, score);
        wins += static_cast<double>((low - independent.begin()) + (high - independent.begin())) / 2;
    }
    return wins / static_cast<double>(independent.size() * copies.size());
}

void measure_data_set(const fs::path& data_set) {
    const bool has_sim = file_exists("/usr/bin/sim_java");
    ScoresByLabel ours;
    ScoresByLabel sims;
    for (const auto& entry : fs::directory_iterator(data_set)) {
        if (!entry.is_directory()) continue;
        const LabelledClass labelled = read_labelled_class(entry.path());
        const TestFolder folder;
        for (const auto& [path, text] : labelled.programs) folder.write(path, text);
        PairScores our_scores = score_with_judge(folder.path());
        PairScores sim_scores = has_sim ? score_with_sim(folder.path(), labelled.programs) : PairScores();
        for (const auto& [pair, is_copy] : labelled.is_copy) {
            ours[is_copy ? 1 : 0].push_back(our_scores[pair]);
            sims[is_copy ? 1 : 0].push_back(sim_scores[pair]);
        }
    }
    const auto listed = [](const std::vector<double>& scores) {
        return fmt::format(
            "{} of {}",
            std::ranges::count_if(scores, [](double score) { return score >= similarity::default_threshold; }),
            scores.size());
    };
    fmt::print("{}: AUC {:.3f}, similarity-tester {}; the threshold is reached by {} copies and {} independent pairs\n",
               data_set.string(), area_under_curve(ours),
               has_sim ? fmt::format("{:.3f}", area_under_curve(sims)) : "is not installed", listed(ours[1]),
               listed(ours[0]));
}

// About 100 lines and 1,700 tokens, from so few forms that all programs share many of their fingerprints.
std::string generate_program(unsigned seed) {
    static const Strings statements{"for (int @ = 0; @ < @; @++) @[@] ~= @ ~ #;", "if (@ ~ @ > #) @ = max(@, @ ~ @);",
                                    "while (@ ~ # < @[@]) @ ~= @ ~ @;", "long long @ = (@ ~ @[@ ~ #]) ~ #;"};
    std::mt19937 random(seed);
    std::string text = "#include <bits/stdc++.h>\nint main() {\n    cin >> a;\n";
    for (int line = 0; line < 100; ++line) {
        for (const char c : "    " + statements[random() % statements.size()] + "\n") {
            const std::string_view choices = c == '@' ? "abcdijkn" : c == '~' ? "+-*^" : c == '#' ? "0129" : "";
            text += choices.empty() ? c : choices[random() % choices.size()];
        }
    }
    return text + "}\n";
}

Duration cpu_time_of_children() {
    rusage usage{};
    check_syscall(::getrusage(RUSAGE_CHILDREN, &usage), "read the CPU time");
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           Duration(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

// The median CPU time of three runs, with the report. The command uses one thread. One program in 20 is a copy.
Duration time_generated_class(unsigned count) {
    const TestFolder files;
    for (unsigned i = 0; i < count; ++i)
        files.write(fmt::format("class/s{}/main.cpp", i), generate_program(i % 20 == 1 ? i - 1 : i));
    std::array<Duration, 3> times{};
    for (Duration& time : times) {
        const Duration before = cpu_time_of_children();
        const ProcessResult result = run_similar({files / "class", "--out", files / "similar.html"});
        if (!has_substring(result.out, fmt::format(" {} pairs are", count / 20))) throw InternalError(result.out);
        time = cpu_time_of_children() - before;
    }
    std::ranges::sort(times);
    return times[1];
}

bool meets_speed_targets() {
    const Duration small = time_generated_class(1000);
    const Duration large = time_generated_class(10'000);
    const double ratio = static_cast<double>(large.count()) / static_cast<double>(small.count());
    fmt::print("1,000 programs: {} (target: under 10 s)\n", describe(small));
    fmt::print("10,000 programs: {}, or {:.1f} times that (target: at most 15)\n", describe(large), ratio);
    return small < std::chrono::seconds(10) && ratio <= 15;
}

}  // namespace
}  // namespace xorjudge::testing

int main(int count, char** arguments) try {
    if (count == 1) return xorjudge::testing::meets_speed_targets() ? 0 : 1;
    for (int i = 1; i < count; ++i) xorjudge::testing::measure_data_set(arguments[i]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
