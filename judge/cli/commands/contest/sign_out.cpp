// judge sign-out: revokes the saved token, and removes login.yaml.

#include <fmt/core.h>

#include "cli/context.hpp"
#include "contest/client/login.hpp"

namespace xorjudge::cli {

Subcommand sign_out_command() {
    // The file is removed first, because the user may be about to leave a shared computer.
    const auto sign_out_of_contest = [](const CommonOptions& common) {
        const contest::SavedLogin saved = contest::read_saved_login(config_folder());
        contest::remove_saved_login(config_folder());
        try {
            if (!saved.token.empty()) contest::revoke_token(saved, config_folder());
        } catch (const std::runtime_error& error) {
            throw UsageError(fmt::format(
                "the token was removed from this computer, but it was not revoked: {}. If somebody may have "
                "copied it, ask the jury to reset the password",
                error.what()));
        }
        const std::string text = saved.url.empty() ? "You were not signed in." : "Signed out of " + saved.url + ".";
        print((common.json ? dump_json({{"revoked", !saved.token.empty()}}) : printable_line(text)) + "\n");
        return ExitCode::ok;
    };
    return {.name = "sign-out",
            .summary = "Sign out of the contest that `judge submit` signed in to",
            .run = sign_out_of_contest};
}

}  // namespace xorjudge::cli
