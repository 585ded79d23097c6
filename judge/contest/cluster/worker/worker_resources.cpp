#include "contest/cluster/worker/worker_resources.hpp"

#include <fmt/core.h>

namespace xorjudge::contest {

Stock stock_for(Engine& engine, WorkLine& line, const Briefing& briefing, const std::function<bool()>& goes_on) {
    Stock stock{briefing.languages, briefing.problems};
    const auto attempt = [&](const std::string& what, const std::function<void()>& step) {
        try {
            step();
        } catch (const http::Unreachable&) {
            throw;
        } catch (const Refusal&) {
            throw;
        } catch (const std::exception& error) {
            stock.troubles.push_back(fmt::format("Cannot prepare {}: {}", what, clipped(error.what(), 600)));
            stock.has_fault = true;
        }
    };
    attempt("the cache", [&] { engine.store.require_room(); });
    if (stock.has_fault) return stock;
    attempt("the languages", [&] {
        stock.languages = working_languages(engine, briefing.languages);
        if (stock.languages.contains("cpp") && goes_on()) precompile_header(engine);
    });
    Words lacking = briefing.languages;
    std::erase_if(lacking, [&](const std::string& id) { return stock.languages.contains(id); });
    stock.has_fault = stock.has_fault || stock.languages.empty();
    if (!lacking.empty())
        stock.troubles.push_back(fmt::format("It gets no jobs in {}; `judge doctor` says why.", join(lacking, ", ")));
    for (const auto& [id, manifest] : briefing.problems) {
        if (!goes_on()) break;
        attempt("the problem " + id, [&, &manifest = manifest] {
            auto [task, prepared] = open_parcel(
                engine, manifest, [&](const Digest& name) { return line.fetch(engine.store, name, goes_on); });
            stock.problems[manifest] =
                std::make_shared<const SetProblem>(SetProblem{std::move(task), std::move(prepared)});
        });
    }
    return stock;
}

}  // namespace xorjudge::contest
