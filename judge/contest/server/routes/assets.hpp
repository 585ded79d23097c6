// The static files of the contest's pages. They are read and compressed once, when the server starts.
#pragma once

#include "http/cached_body.hpp"

namespace xorjudge::contest {

// By their paths under /assets/.
using Assets = std::map<std::string, http::CachedBody>;

// The files in `folder`, together with KaTeX and CodeMirror. Throws UsageError if those are not installed.
Assets load_assets(const fs::path& folder);
std::string media_type_for(const fs::path& name);

}  // namespace xorjudge::contest
