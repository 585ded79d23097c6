#include <fmt/core.h>
#include <unistd.h>

#include "cli/context.hpp"
#include "report/judgement_json.hpp"

namespace xorjudge {
namespace {

Exit show_cache(const CommonOptions& common, bool clean) {
    const EngineSettings settings = settings_for(common);
    Store store(settings.cache_folder, settings.cache_capacity);
    std::string text;
    if (clean) {
        text = fmt::format("removed {}\n", describe(store.usage().size));
        if (!store.clear())
            throw UsageError("another judge is using the cache; clean the cache when that judge has finished");
        fs::remove_all(settings.opening().shelf);
    }
    const CacheUsage usage = store.usage();
    text += fmt::format("{}: {} of {}, in {} and {}\n", printable_line(settings.cache_folder.string()),
                        describe(usage.size), describe(store.capacity()), counted(usage.records, "result"),
                        counted(usage.blobs, "file"));
    write_all(STDOUT_FILENO, common.json ? cache_json(settings.cache_folder, usage, store.capacity()) : text);
    return Exit::ok;
}

}  // namespace

Subcommand cache_command() {
    const auto action = std::make_shared<std::string>();
    return {"cache",
            "This host",
            "Show the cache's size, or empty it",
            {{.names = "ACTION", .target = action.get(), .help = "'clean' empties the cache", .choices = {"clean"}}},
            [action](const CommonOptions& common) { return show_cache(common, *action == "clean"); },
            false};
}

}  // namespace xorjudge
