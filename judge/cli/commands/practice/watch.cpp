#include <fmt/core.h>
#include <unistd.h>

#include "cli/practice_common.hpp"
#include "formats/package.hpp"
#include "formats/statement/statement.hpp"
#include "practice/watcher.hpp"
#include "report/markdown.hpp"

namespace xorjudge {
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
          settings_(settings_for(common)),
          target_(find_target(options.problem, options.file.empty() ? Words{} : Words{options.file}, options.language,
                              settings_)) {
        const Source source = source_at(file(), read_package(target_.package, settings_.opening()), target_.language);
        if (!fs::is_regular_file(file()))
            throw UsageError(fmt::format("'{}' is a folder; only one file can be watched", file()));
        const Languages languages(settings_.languages_file);
        language_ = (source.language.empty() ? languages.of(source.files) : languages.named(source.language)).id;
    }

    void run() {
        watcher_.follow(file());
        start("run");
        for (Watcher::Event event;
             (event = watcher_.next()).kind != Watcher::Kind::quit && event.key != 'q' && event.key != '\x04';) {
            try {
                handle(event);
            } catch (const std::runtime_error& error) {
                say(style_.paint(Colour::red, "error") + ": " + printable(error.what()) + "\n");
            }
        }
        watcher_.cancel();
        say("");
    }

private:
    const std::string& file() const { return target_.files.front(); }

    // Over the progress line that a run may have left.
    void say(const std::string& text) const { print((style_.is_terminal ? "\r\x1b[K" : "") + text); }

    void prompt() const {
        say("\n" +
            style_.paint(Colour::dim, fmt::format("Watching {}.  h hint  s stress  n next problem  r run again  q quit",
                                                  printable_line(file()))) +
            "\n");
    }

    void start(const std::string& command) {
        const bool was_running = watcher_.cancel();
        say(style_.paint(Colour::dim,
                         std::string(was_running ? "cancelled\n" : "") + replace_all(std::string(40, '-'), "-", "─")) +
            "\n");
        Words arguments = arguments_for(target_, settings_);
        arguments.insert(arguments.begin(), {command, "--jobs", std::to_string(settings_.workers)});
        if (common_.level) arguments.insert(arguments.end(), {"--sandbox", std::string(name_of(*common_.level))});
        watcher_.start(arguments);
    }

    void move_on() {
        const auto next = next_problem(bundled_lessons(settings_), Journal(data_folder()).standings(),
                                       key_of(target_.package, settings_.bundled_folder));
        if (!next) return say("No other problem is left to solve.\n");
        const fs::path package = fs::canonical(settings_.bundled_folder / "problems" / *next);
        const auto [work, is_new] =
            begin_work(package, language_, fs::path(".") / fs::path(file()).parent_path(), settings_);
        watcher_.cancel();
        target_ = {package, {work.file.string()}, work.language};
        watcher_.follow(file());
        say("\n" + markdown_text(statement_of(read_package(package)), style_));
        say(fmt::format("\n{} {}\n", is_new ? "Wrote" : "Go on in", printable_line(file())));
        prompt();
    }

    void handle(const Watcher::Event& event) {
        if (event.kind == Watcher::Kind::saved || event.key == 'r') start("run");
        if (event.kind == Watcher::Kind::finished) prompt();
        if (event.kind == Watcher::Kind::deleted) {
            watcher_.cancel();
            say(fmt::format("{} is gone. It will be judged when it is saved again.\n", printable_line(file())));
        }
        if (event.key == 's') start("stress");
        if (event.key == 'n') move_on();
        if (event.key == 'h') {
            const Problem problem = read_package(target_.package, settings_.opening());
            say("\n" + hints_text(reveal_hint(problem, settings_), problem, style_));
        }
    }

    const CommonOptions& common_;
    EngineSettings settings_;
    Target target_;
    std::string language_;
    Style style_ = Style::of(STDOUT_FILENO);
    Watcher watcher_;
};

}  // namespace

Subcommand watch_command() {
    const auto options = std::make_shared<WatchOptions>();
    return {.name = "watch",
            .group = "Practice",
            .summary = "Judge a file each time that it is saved",
            .options = {{"PROBLEM", &options->problem,
                         "The problem (default: the one that you are working on in this folder)"},
                        {"FILE", &options->file, "The source file"},
                        {"-l,--language", &options->language, "The language, where the extension does not say", "ID"}},
            .run =
                [options](const CommonOptions& common) {
                    if (common.json) throw UsageError("`judge watch` has no JSON; use `judge run --json`");
                    WatchLoop(common, *options).run();
                    return Exit::ok;
                },
            .has_json = false};
}

}  // namespace xorjudge
