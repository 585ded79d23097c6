#include <fmt/core.h>

#include "cli/context.hpp"
#include "cli/login.hpp"

namespace xorjudge::cli {
namespace {

// The file goes first, since the user may be about to leave a shared computer.
ExitCode sign_out_of_contest(const CommonOptions& common) {
    const SavedLogin saved = read_saved_login();
    remove_saved_login();
    try {
        if (!saved.token.empty()) revoke_token(saved);
    } catch (const std::runtime_error& why) {
        throw UsageError(
            fmt::format("the token is removed from this computer, but it is not revoked: {}. If somebody may have "
                        "copied it, ask the jury to reset the password",
                        why.what()));
    }
    const std::string text = saved.url.empty() ? "You were not signed in." : "Signed out of " + saved.url + ".";
    print((common.json ? dump_json({{"revoked", !saved.token.empty()}}) : printable_line(text)) + "\n");
    return ExitCode::ok;
}

}  // namespace

Subcommand sign_out_command() {
    return {.name = "sign-out",
            .summary = "Sign out of the contest that `judge submit` signed in to",
            .run = sign_out_of_contest};
}

}  // namespace xorjudge::cli
