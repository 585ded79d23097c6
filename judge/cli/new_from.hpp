// `judge new --from`: makes an ICPC package from plain tests, or from a package in another format.
#pragma once

#include <string>

#include "base/output_files.hpp"
#include "cli/command.hpp"

namespace xorjudge::cli {

struct NewPackageName {
    std::string title;
    std::string uuid;
};

// Drafts the package's files, and returns their names. It prints what the setter still has to add.
Strings draft_package_from(const std::string& source, const NewPackageName& name, const CommonOptions& common,
                           OutputFolder& output);

}  // namespace xorjudge::cli
