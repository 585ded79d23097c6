#include <fmt/core.h>
#include <unistd.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "practice/watcher.hpp"
#include "report/markdown.hpp"

namespace xorjudge::cli {
namespace {

struct WatchOptions {
    std::string problem;
    std::string file;
    std::string language;
};

// Each run is a judge of its own, so that cancelling one is as simple as killing it.
class WatchLoop {
public:
    WatchLoop(const CommonOptions& common, const WatchOptions& options)
        : common_(common),
          settings_(load_engine_settings(common)),
          target_(resolve_target(options.problem, options.file.empty() ? Strings{} : Strings{options.file},
                                 options.language, settings_)) {
        const Source source =
            load_submission(file(), formats::read_package(target_.package, settings_.open_options()), target_.language);
        if (!fs::is_regular_file(file()))
            throw UsageError(fmt::format("'{}' is a folder; only one file can be watched", file()));
        const toolchain::Languages languages(settings_.languages_file);
        language_ =
            (source.language.empty() ? languages.detect(source.files) : languages.find_by_name(source.language)).id;
    }

    void run() {
        watcher_.watch_file(file());
        start("run");
        for (practice::Watcher::Event event; (event = watcher_.next_event()).kind != practice::Watcher::Kind::quit &&
                                             event.key != 'q' && event.key != '\x04';) {
            try {
                handle(event);
            } catch (const std::runtime_error& error) {
                print_text(style_.paint(report::Colour::red, "error") + ": " + printable(error.what()) + "\n");
            }
        }
        watcher_.cancel_command();
        print_text("");
    }

private:
    const std::string& file() const { return target_.files.front(); }

    // Over the progress line that a run may have left.
    void print_text(const std::string& text) const { print((style_.is_terminal ? "\r\x1b[K" : "") + text); }

    void prompt() const {
        print_text("\n" +
                   style_.paint(report::Colour::dim,
                                fmt::format("Watching {}.  h hint  s stress  n next problem  r run again  q quit",
                                            printable_line(file()))) +
                   "\n");
    }

    void start(const std::string& command) {
        const bool was_running = watcher_.cancel_command();
        print_text(style_.paint(report::Colour::dim, std::string(was_running ? "cancelled\n" : "") +
                                                         replace_all(std::string(40, '-'), "-", "─")) +
                   "\n");
        Strings arguments = target_arguments(target_, settings_);
        arguments.insert(arguments.begin(), {command, "--jobs", std::to_string(settings_.threads)});
        if (common_.sandbox_level)
            arguments.insert(arguments.end(), {"--sandbox", std::string(sandbox::to_string(*common_.sandbox_level))});
        watcher_.start_command(arguments);
    }

    void start_next_problem() {
        const auto next =
            practice::next_problem(bundled_tracks(settings_), practice::ProgressStore(data_folder()).by_problem(),
                                   practice::make_problem_key(target_.package, settings_.bundled_folder));
        if (!next) return print_text("No other problem is left to solve.\n");
        const fs::path package = fs::canonical(settings_.bundled_folder / "problems" / *next);
        const auto [work, is_new] =
            start_solution(package, language_, fs::path(".") / fs::path(file()).parent_path(), settings_);
        watcher_.cancel_command();
        target_ = {package, {work.file.string()}, work.language};
        watcher_.watch_file(file());
        print_text("\n" + report::markdown_text(formats::read_full_statement(formats::read_package(package)), style_));
        print_text(fmt::format("\n{} {}\n", is_new ? "Wrote" : "Go on in", printable_line(file())));
        prompt();
    }

    void handle(const practice::Watcher::Event& event) {
        if (event.kind == practice::Watcher::Kind::saved || event.key == 'r') start("run");
        if (event.kind == practice::Watcher::Kind::finished) prompt();
        if (event.kind == practice::Watcher::Kind::deleted) {
            watcher_.cancel_command();
            print_text(fmt::format("{} is gone. It will be judged when it is saved again.\n", printable_line(file())));
        }
        if (event.key == 's') start("stress");
        if (event.key == 'n') start_next_problem();
        if (event.key == 'h') {
            const Problem problem = formats::read_package(target_.package, settings_.open_options());
            print_text("\n" + hints_text(reveal_hint(problem, settings_), problem, style_));
        }
    }

    const CommonOptions& common_;
    engine::EngineSettings settings_;
    RunTarget target_;
    std::string language_;
    report::Style style_ = report::Style::detect(STDOUT_FILENO);
    practice::Watcher watcher_;
};

}  // namespace

Subcommand watch_command() {
    const auto options = std::make_shared<WatchOptions>();
    return {.name = "watch",
            .summary = "Judge your solution each time that you save it",
            .options = {{"PROBLEM", &options->problem, current_problem_help},
                        {"FILE", &options->file, "The source file"},
                        {"-l,--language", &options->language, language_help, "ID"}},
            .run =
                [options](const CommonOptions& common) {
                    if (common.json) throw UsageError("`judge watch` has no JSON; use `judge run --json`");
                    WatchLoop(common, *options).run();
                    return ExitCode::ok;
                },
            .common_options = with_root | with_jobs_and_sandbox};
}

}  // namespace xorjudge::cli
