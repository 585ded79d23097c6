#include "base/library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include "base/errors.hpp"

namespace xorjudge {

void* load_symbol(const char* library, const char* name) {
    void* loaded = ::dlopen(library, RTLD_NOW);
    void* symbol = loaded != nullptr ? ::dlsym(loaded, name) : nullptr;
    if (symbol == nullptr) throw InternalError(fmt::format("cannot load {}; install the package that has it", library));
    return symbol;
}

}  // namespace xorjudge
