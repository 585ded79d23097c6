// A package that needs nothing of this judge: its data generated, its constants filled in and its headers inlined.
#pragma once

#include "authoring/verify/verification.hpp"
#include "formats/export/package_writer.hpp"

namespace xorjudge::authoring {

struct ExportResult {
    Verification verification;  // of the original, which gives the time limit and places the examples
    formats::ExportedPackage package;
};

// Throws BadInput if the problem is broken, and UsageError if the format cannot express it.
ExportResult export_package(engine::Engine& engine, const fs::path& path, const formats::ExportTarget& target,
                            engine::ResultCache cache);

// Makes one of the package's programs stand alone: its constants filled in, and the headers that it uses inside it.
void inline_headers(const engine::Engine& engine, const Problem& problem, Source& source);

}  // namespace xorjudge::authoring
