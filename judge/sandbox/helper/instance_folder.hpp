// Fills and measures the folder of a sandbox instance, which holds its work folder and its scratch folder.
#pragma once

#include "sandbox/channel.hpp"

namespace xorjudge::sandbox {

constexpr int max_folder_entries = 5000;

// Makes the two folders in `folder`, writes the program's files, and returns `folder` opened.
Descriptor fill_instance_folder(const fs::path& folder, const InstanceSetup& setup, bool for_nobody);

// The size of everything under `folder`; nothing if it has too many entries, nests too deep or cannot be listed.
std::optional<Bytes> folder_size(int folder);

}  // namespace xorjudge::sandbox
