// The working folder of a sandbox instance, as the judge sees it between runs, when no program is alive there. What a
// program left is not trusted: links, pipes and devices are never opened.
#pragma once

#include "base/content.hpp"
#include "base/text.hpp"

namespace xorjudge::sandbox {

// A handle on that folder, for putting files in it and reading them back.
class WorkFolder {
public:
    WorkFolder() = default;
    explicit WorkFolder(Descriptor instance_folder);

    // Replaces whatever is in the way.
    void put(const fs::path& name, const Content& content) const;
    void link(const fs::path& name, const fs::path& target) const;
    void make_folder(const fs::path& name) const;
    // Returns the path by which the judge can fill it, until a program starts.
    fs::path make_empty_folder(const fs::path& name) const;
    void remove(const fs::path& name) const;

    // These refer to the files where they lie, and are valid until the folder changes.
    std::optional<Content> find(const fs::path& name) const;
    Files files() const;

    // Removes what was not there at the start.
    void reset() const;

private:
    Descriptor instance_folder_;
    fs::path path_;
    Strings original_names_;
};

}  // namespace xorjudge::sandbox
