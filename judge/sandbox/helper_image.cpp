// Embeds the helper's executable. The build puts its folder on the assembler's search path.
#include "sandbox/helper_image.hpp"

#include <sys/mman.h>

asm(".pushsection .rodata\n"
    ".hidden xorjudge_helper_begin, xorjudge_helper_end\n"
    "xorjudge_helper_begin: .incbin \"xorjudge-helper\"\n"
    "xorjudge_helper_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char xorjudge_helper_begin[], xorjudge_helper_end[];

namespace xorjudge::sandbox {

Descriptor open_helper_image() {
    constexpr unsigned flags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
    constexpr unsigned executable = 0x10;  // MFD_EXEC: vm.memfd_noexec=1 demands it, and Linux before 6.3 refuses it
    Descriptor image(::memfd_create("xorjudge-helper", flags | executable));
    if (!image && errno == EINVAL) image = Descriptor(::memfd_create("xorjudge-helper", flags));
    if (!image) throw_system_error("make an executable memory file (the setting vm.memfd_noexec must be 0 or 1)");
    write_all(image.get(), {xorjudge_helper_begin, xorjudge_helper_end});
    check_syscall(::fcntl(image.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal a file");
    // The child replaces the lowest descriptors before it starts the helper.
    return Descriptor(check_syscall(::fcntl(image.get(), F_DUPFD_CLOEXEC, 10), "copy a descriptor"));
}

}  // namespace xorjudge::sandbox
