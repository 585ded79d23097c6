// Writes a problem's statement into an exported package, in the form that the package's importers read.
#pragma once

#include "engine/engine.hpp"
#include "formats/export/package_writer.hpp"

namespace xorjudge::statement {

// Only the preferred statement is exported, since another would need a title in its language. Throws UsageError if the
// statement must be converted and cannot be.
void export_statement(engine::Engine& engine, const Problem& problem, formats::ExportedPackage& package);

}  // namespace xorjudge::statement
