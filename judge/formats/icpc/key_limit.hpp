// For a map of settings whose unknown keys are forgiven: each of them is compared with every known key, which is slow.
#pragma once

#include "base/yaml.hpp"

namespace xorjudge::formats {

inline void require_few_keys(const Yaml& settings) {
    if (settings.entries().size() > 200) settings.fail("this has over 200 keys; is it the right file?");
}

}  // namespace xorjudge::formats
