#include "sandbox/helper/identity.hpp"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>

#include "base/files.hpp"

namespace xorjudge::sandbox {
namespace {

bool is_mapped(const char* map_file, unsigned long id) {
    if (::access(map_file, F_OK) < 0) return true;  // a kernel without user namespaces
    const Strings numbers = split_words(read_file(map_file));
    for (std::size_t i = 0; i + 2 < numbers.size(); i += 3) {
        if (id >= std::stoul(numbers[i]) && id - std::stoul(numbers[i]) < std::stoul(numbers[i + 2])) return true;
    }
    return false;
}

bool is_behind_closed_folder(fs::path path) {
    struct stat status {};
    while (path.has_relative_path()) {
        path = path.parent_path();
        if (::stat(path.c_str(), &status) == 0 && (status.st_mode & S_IXOTH) == 0) return true;
    }
    return false;
}

}  // namespace

bool can_become_nobody() {
    return ::geteuid() == 0 && is_mapped("/proc/self/uid_map", nobody) && is_mapped("/proc/self/gid_map", nobody);
}

std::uint32_t capability_to_reach(const Strings& paths) {
    if (std::ranges::none_of(paths, is_behind_closed_folder)) return 0;
    // In Docker, root lacks the weaker of these two capabilities.
    return 1U << (::prctl(PR_CAPBSET_READ, CAP_DAC_READ_SEARCH) == 1 ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE);
}

bool become_nobody(bool keep_capabilities) {
    return (!keep_capabilities || ::prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP) == 0) &&
           ::syscall(SYS_setgroups, 0, nullptr) == 0 && ::syscall(SYS_setresgid, nobody, nobody, nobody) == 0 &&
           ::syscall(SYS_setresuid, nobody, nobody, nobody) == 0;
}

bool keep_only_capabilities(std::uint32_t capabilities, bool across_exec) {
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> sets{{{capabilities, capabilities, across_exec ? capabilities : 0}, {}}};
    return ::syscall(SYS_capset, &header, sets.data()) == 0 &&
           (!across_exec || capabilities == 0 ||
            ::prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, std::countr_zero(capabilities), 0, 0) == 0);
}

}  // namespace xorjudge::sandbox
