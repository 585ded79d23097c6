// A package that needs nothing of this judge: its data generated, its constants filled in and its headers inlined.
#pragma once

#include "authoring/verify/verification.hpp"
#include "formats/export/package_writer.hpp"

namespace xorjudge {

struct Export {
    Review review;  // of the original, which gives the time limit and places the examples
    WrittenPackage package;
};

// Throws BadInput if the problem is broken, and UsageError if the format cannot express it.
Export export_package(Engine& engine, const fs::path& path, const ExportTarget& target, ResultCache cache);

// Makes one of the package's programs stand alone: its constants filled in, and the headers that it uses inside it.
void inline_headers(const Engine& engine, const Problem& problem, Source& source);

}  // namespace xorjudge
