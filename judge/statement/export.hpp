// Writes a problem's statements and editorials into an exported package, in the form that its importers read.
#pragma once

#include "engine/engine.hpp"
#include "formats/export/package_writer.hpp"

namespace xorjudge::statement {

// Writes one statement and one editorial for each language, and gives the package its titles. Whatever is left out gets
// a note. Throws UsageError if the preferred statement must be converted and cannot be.
void export_documents(engine::Engine& engine, const Problem& problem, formats::ExportedPackage& package);

}  // namespace xorjudge::statement
