// Renders statements in the test's own process.
#pragma once

#include "statement/page.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::testing {

// An engine with a cache of its own. Plain Markdown for a terminal does not start its sandbox.
struct StatementReader {
    // With its title, its limits and its samples.
    std::string markdown(const Problem& problem) {
        const auto medium = statement::Medium::terminal;
        return statement::whole_markdown(
            engine, problem, statement::render_statement(engine, problem, problem.statements.at(0), medium));
    }

    TestFolder cache;
    engine::Engine engine{{.cache_folder = cache.path(), .bundled_folder = SOURCE_FOLDER}, {}};
};

}  // namespace xorjudge::testing
