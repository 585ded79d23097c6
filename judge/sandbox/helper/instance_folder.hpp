// A cell's folder, from the helper's side.
#pragma once

#include <optional>

#include "sandbox/channel.hpp"

namespace xorjudge::sandbox {

constexpr int max_folder_entries = 5000;

// Makes the box and the scratch folder in `folder`, writes the program's files, and returns `folder` opened.
Descriptor fill_instance_folder(const fs::path& folder, const InstanceSetup& setup, bool for_nobody);

// The size of everything under `folder`; nothing if it has too many entries, nests too deep or cannot be listed.
std::optional<Bytes> folder_size(int folder);

}  // namespace xorjudge::sandbox
