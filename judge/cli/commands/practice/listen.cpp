#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "cli/shutdown_signals.hpp"
#include "cli/practice_common.hpp"
#include "practice/companion_import.hpp"
#include "report/json_value.hpp"
#include "practice/companion_server.hpp"

namespace xorjudge {
namespace {

struct ListenOptions {
    std::int64_t port = 10043;  // one of those that the extension posts to unasked
    std::string language;
    bool once = false;
};

std::string delivery_text(const Delivery& delivery, const Work& work, std::size_t arrived) {
    std::string text = fmt::format(
        "{}{}: {}; solve it in {}\n",
        delivery.batch_size > 1 ? fmt::format("[{}/{}] ", arrived, delivery.batch_size) : "", delivery.package.string(),
        delivery.is_new ? counted(delivery.samples, "sample") : "already here", work.file.string());
    for (const std::string& note : delivery.notes) text += indented(note, 2);
    return text;
}

Exit listen_for_problems(const CommonOptions& common, const ListenOptions& options) {
    const EngineSettings settings = settings_for(common);
    if (!options.language.empty()) Languages(settings.languages_file).named(options.language);
    Endings endings;

    Words bundled;
    for (const Lesson& lesson : bundled_lessons(settings)) bundled.push_back(lesson.problem);
    Json received = Json::array();
    std::map<std::string, std::size_t> arrivals;
    bool batch_is_whole = false;
    const auto take = [&](const std::string& body) {
        const Delivery delivery = receive_problem(body, ".", bundled);
        const Work work =
            begin_work(delivery.package, options.language, "." / delivery.package.parent_path(), settings).work;
        const std::size_t arrived = ++arrivals[delivery.batch];
        batch_is_whole = batch_is_whole || arrived >= delivery.batch_size;
        received.push_back({{"package", delivery.package.string()},
                            {"file", work.file.string()},
                            {"created", delivery.is_new},
                            {"notes", delivery.notes}});
        write_all(common.json ? STDERR_FILENO : STDOUT_FILENO, delivery_text(delivery, work, arrived));
    };
    const auto refused = [](const std::string& why) {
        std::fputs(fmt::format("refused: {}\n", printable_line(why)).c_str(), stderr);
    };
    const auto answered = [&] {
        if (options.once && batch_is_whole) ::kill(::getpid(), SIGTERM);
    };
    {
        const Inbox inbox(static_cast<std::uint16_t>(options.port), {take, refused, answered});
        write_all(STDERR_FILENO, fmt::format("Listening on 127.0.0.1:{}. Click Competitive Companion's plus on a "
                                             "problem or a contest; Ctrl-C ends this.\n",
                                             inbox.port()));
        endings.wait();
    }
    if (common.json) print(dumped({{"problems", received}}) + "\n");
    return Exit::ok;
}

}  // namespace

Subcommand listen_command() {
    const auto options = std::make_shared<ListenOptions>();
    return {"listen",
            "Practice",
            "Take problems from the Competitive Companion browser extension",
            {{.names = "--port",
              .target = &options->port,
              .help = "The port on this computer (default: 10043)",
              .value_name = "N",
              .most = 65535},
             {"-l,--language", &options->language, "For the starter files (default: as last time)", "ID"},
             {"--once", &options->once, "End after one problem, or one whole contest"}},
            [options](const CommonOptions& common) { return listen_for_problems(common, *options); },
            false};
}

}  // namespace xorjudge
