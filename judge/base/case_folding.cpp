#include "base/case_folding.hpp"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace xorjudge {

std::string fold_case_and_accents(std::string_view text) {
    const std::string valid = repair_utf8(text);
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_COMPOSE | UTF8PROC_STRIPMARK);
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &folded, options);
    const std::unique_ptr<void, void (*)(void*)> owner(folded, std::free);
    if (size < 0) throw InternalError(utf8proc_errmsg(size));
    return {reinterpret_cast<const char*>(folded), static_cast<std::size_t>(size)};
}

}  // namespace xorjudge
