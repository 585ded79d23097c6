#include "sandbox/helper/landlock.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace xorjudge::sandbox {
namespace {

// Newer than the headers of the systems that we build on.
constexpr std::uint64_t refer = 1ULL << 13;          // version 2
constexpr std::uint64_t truncation = 1ULL << 14;     // version 3
constexpr std::uint64_t sockets_and_signals = 0b11;  // version 6
struct Ruleset {
    std::uint64_t file_rights;
    std::uint64_t network_rights;  // none needed: the filter refuses sockets
    std::uint64_t scoped;
};

constexpr std::uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t file_only_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | truncation;
constexpr std::uint64_t fifo_rights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;
constexpr std::uint64_t write_rights = read_rights | file_only_rights | refer | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                       LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                       LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM;

int kernel_version() {
    return static_cast<int>(check_syscall(
        ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION), "use Landlock"));
}

bool add_rule(int ruleset, int path, std::uint64_t rights) {
    const landlock_path_beneath_attr rule{rights, path};
    return ::syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

Landlock::Landlock(const InstanceSetup& setup, const fs::path& instance_folder)
    : version_(std::min(kernel_version(), setup.max_landlock_version)),
      known_rights_((refer - 1) | (version_ >= 2 ? refer : 0) | (version_ >= 3 ? truncation : 0)) {
    for (const std::string& path : setup.visible) allow(path, read_rights);
    for (const char* path : {"/dev/random", "/dev/urandom", "/proc/cpuinfo", "/proc/meminfo"}) allow(path, read_rights);
    if (setup.is_forking_tool()) allow("/dev/zero", read_rights);
    allow("/dev/null", file_only_rights);
    allow(instance_folder / work_folder_name, setup.is_writable() ? write_rights : read_rights);
    allow(instance_folder / scratch_folder_name, setup.is_writable() ? write_rights : read_rights);
}

void Landlock::allow(const fs::path& path, std::uint64_t rights) {
    const fs::file_status status = fs::symlink_status(path);
    if (!fs::exists(status) || fs::is_symlink(status)) return;
    rules_.push_back(
        {open_file(path, O_PATH), rights & known_rights_ & (fs::is_directory(status) ? ~0ULL : file_only_rights)});
}

// The rules are made anew for each run, because only the program's own process can name its /proc/self.
bool Landlock::enforce(std::span<const Descriptor> fifos) const {
    const Ruleset handled{known_rights_, 0, scopes_signals() ? sockets_and_signals : 0};
    const Descriptor ruleset(static_cast<int>(::syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    const Descriptor self(::open("/proc/self", O_PATH | O_CLOEXEC));
    const auto allow_fifo = [&](const Descriptor& fifo) { return add_rule(ruleset.get(), fifo.get(), fifo_rights); };
    return ruleset && self && add_rule(ruleset.get(), self.get(), read_rights) &&
           std::ranges::all_of(fifos, allow_fifo) &&
           std::ranges::all_of(
               rules_, [&](const Rule& rule) { return add_rule(ruleset.get(), rule.path.get(), rule.rights); }) &&
           ::syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace xorjudge::sandbox
