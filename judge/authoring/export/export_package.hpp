// Exports a package that needs nothing of this judge: its test data is generated, its constants are filled in, and its
// headers are inlined.
#pragma once

#include "authoring/verify/verification.hpp"
#include "formats/export/package_writer.hpp"

namespace xorjudge::authoring {

struct ExportResult {
    Verification verification;  // of the original; it gives the time limit and the verdicts of the jury solutions
    formats::ExportedPackage package;
};

// Throws BadInput if the problem is broken, and UsageError if the format cannot express it.
ExportResult export_package(engine::Engine& engine, const Problem& original, const formats::ExportTarget& target,
                            engine::ResultCacheMode cache);

// Makes one of the package's programs self-contained: fills in its constants, and inlines the headers that it uses.
void inline_headers(const engine::Engine& engine, const Problem& problem, Source& source);

}  // namespace xorjudge::authoring
