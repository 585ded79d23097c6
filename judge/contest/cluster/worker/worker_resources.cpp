#include "contest/cluster/worker/worker_resources.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

WorkerResources prepare_resources(engine::Engine& engine, ServerClient& server, const HeartbeatReply& reply,
                                  const std::function<bool()>& should_continue) {
    WorkerResources resources{reply.languages, reply.problems};
    const auto attempt = [&](const std::string& what, const std::function<void()>& step) {
        try {
            step();
        } catch (const http::Unreachable&) {
            throw;
        } catch (const ContestError&) {
            throw;
        } catch (const std::exception& error) {
            resources.errors.push_back(fmt::format("Cannot prepare {}: {}", what, truncate_text(error.what(), 600)));
            resources.should_retry = true;
        }
    };
    attempt("the cache", [&] { engine.cache.require_writable(); });
    if (resources.should_retry) return resources;
    attempt("the languages", [&] {
        resources.languages = find_working_languages(engine, reply.languages);
        if (resources.languages.contains("cpp") && should_continue()) warm_up_cpp_compiler(engine);
    });
    Strings missing = reply.languages;
    std::erase_if(missing, [&](const std::string& id) { return resources.languages.contains(id); });
    resources.should_retry = resources.should_retry || resources.languages.empty();
    if (!missing.empty())
        resources.errors.push_back(fmt::format("It gets no jobs in {}; `judge doctor` says why.", join(missing, ", ")));
    for (const auto& [id, bundle] : reply.problems) {
        if (!should_continue()) break;
        attempt("the problem " + id, [&, &manifest = bundle] {
            auto [task, prepared] = open_problem_bundle(engine, manifest, [&](const Digest& name) {
                return server.fetch(engine.cache, name, should_continue);
            });
            resources.problems[manifest] =
                std::make_shared<const LoadedProblem>(LoadedProblem{std::move(task), std::move(prepared)});
        });
    }
    return resources;
}

}  // namespace xorjudge::contest
