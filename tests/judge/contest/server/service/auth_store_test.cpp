// Which passwords are hashed again, how guessing is limited, and how long sessions last.
#include "contest/server/service/auth_store.hpp"

#include <gtest/gtest.h>

#include "base/secrets.hpp"
#include "contest/model/error.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

ContestConfig config_with_passwords(const Strings& passwords, const std::string& file_digest = "file") {
    ContestConfig config{.accounts_digest = file_digest};
    for (const std::string& password : passwords) {
        const std::string name = "team" + std::to_string(config.accounts.size());
        config.accounts.push_back({{name, name}, password});
    }
    return config;
}

std::size_t count_hashed(const fs::path& folder, const ContestConfig& config) {
    std::size_t hashed = 0;
    AuthStore(folder).sync_from_config(
        config, {.threads = 2, .on_progress = [&](std::size_t, std::size_t total) { hashed = total; }});
    return hashed;
}

// Returns how many wrong passwords were checked before one was refused.
int guesses_until_refused(AuthStore& auth, const std::function<ClientDevice(int)>& device) {
    for (int i = 0; i < 1000; ++i) {
        try {
            EXPECT_FALSE(auth.check_password("team0", random_password(), "room", device(i)));
        } catch (const ContestError&) {
            return i;
        }
    }
    return 1000;
}

TEST(AuthStore, OnlyNewAndChangedPasswordsAreHashed) {
    const testing::TestFolder files;
    EXPECT_EQ(count_hashed(files.path(), config_with_passwords({"a", "b", "c"})), 3);
    EXPECT_EQ(count_hashed(files.path(), config_with_passwords({"a", "b", "c"}, "with a comment")), 0);
    EXPECT_EQ(count_hashed(files.path(), config_with_passwords({"a", "B", "c", "d"}, "edited")), 2);
    AuthStore auth(files.path());
    EXPECT_TRUE(auth.check_password("team0", "a", "room") && auth.check_password("team1", "B", "room") &&
                auth.check_password("team3", "d", "room"));
    EXPECT_FALSE(auth.check_password("team1", "b", "room"));

    const std::string session = auth.open_session("team0");
    fs::remove(files / "accounts.key");
    EXPECT_EQ(count_hashed(files.path(), config_with_passwords({"a"})), 1);
    EXPECT_EQ(AuthStore(files.path()).session_owner(session), "team0");
}

TEST(AuthStore, PasswordsOfVersion1AreNotHashedAgain) {
    const testing::TestFolder files;
    fs::copy(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1/cup", files.path(), fs::copy_options::recursive);
    EXPECT_EQ(count_hashed(files.path(), read_contest_config(files.path())), 0);
    files.write("accounts.yaml", read_file(files / "accounts.yaml") + "# a comment\n");
    EXPECT_EQ(count_hashed(files.path(), read_contest_config(files.path())), 0);
}

TEST(AuthStore, GuessingIsBoundedAndAKnownBrowserIsNotLockedOut) {
    const testing::TestFolder files;
    AuthStore(files.path()).sync_from_config(config_with_passwords({"weak", "other"}));
    const ClientDevice known{AuthStore(files.path()).device_cookie("team0", "nonce")};
    AuthStore auth(files.path());
    auth.sync_from_config(config_with_passwords({"weak", "other"}));
    const ClientDevice rival{auth.device_cookie("team1", "own")};
    EXPECT_EQ(guesses_until_refused(auth, [&](int) { return ClientDevice(rival); }), 10);
    EXPECT_THROW(auth.check_password("team0", "weak", "room", rival), ContestError);
    EXPECT_TRUE(auth.check_password("team0", "weak", "room", {"new"}));

    EXPECT_EQ(guesses_until_refused(auth, [](int i) { return ClientDevice{std::to_string(i)}; }), 20);
    EXPECT_THROW(auth.check_password("team0", "weak", "room", {"nonce.made-up"}), ContestError);
    EXPECT_TRUE(auth.check_password("team0", "weak", "room", known));
    EXPECT_EQ(guesses_until_refused(auth, [&](int) { return ClientDevice(known); }), 10);
}

TEST(AuthStore, APasswordThatTheJudgeMadeIsNeverLockedOut) {
    const testing::TestFolder files;
    const std::string printed = random_password();
    AuthStore auth(files.path());
    auth.sync_from_config(config_with_passwords({printed}));
    EXPECT_EQ(guesses_until_refused(auth, [](int i) { return ClientDevice{std::to_string(i)}; }), 30);
    EXPECT_TRUE(auth.check_password("team0", printed, "room"));
    const std::string reset = auth.reset_password("team0");
    EXPECT_THROW(auth.check_password("team0", printed, "room"), ContestError);
    EXPECT_TRUE(auth.check_password("team0", reset, "room"));
}

TEST(AuthStore, TokensAndSessionsAreNotInterchangeableAndHaveSeparateLimits) {
    const testing::TestFolder files;
    AuthStore auth(files.path());
    const std::string session = auth.open_session("team0");
    std::string token;
    for (int i = 0; i < 51; ++i) token = auth.open_session("team0", SessionKind::token);
    AuthStore restarted(files.path());
    EXPECT_TRUE(restarted.session_owner(session) && restarted.session_owner(token, SessionKind::token));
    EXPECT_FALSE(restarted.session_owner(token) || restarted.session_owner(session, SessionKind::token));
}

TEST(AuthStore, AResetEndsSessionsAndIsKeptUntilTheFilesPasswordChanges) {
    const testing::TestFolder files;
    const auto config_with = [](const std::string& password, const std::string& digest) {
        return ContestConfig{.accounts = {{{"1", "Ann"}, password}}, .accounts_digest = digest};
    };
    AuthStore(files.path()).sync_from_config(config_with("first-secret", "1"));
    const std::string session = AuthStore(files.path()).open_session("Ann");
    AuthStore auth(files.path());
    EXPECT_EQ(auth.check_password(" ann", "first-secret", "here"), "Ann");
    EXPECT_EQ(auth.session_owner(session), "Ann");
    const std::string reset = auth.reset_password("Ann");
    EXPECT_FALSE(auth.session_owner(session) || AuthStore(files.path()).session_owner(session));
    auth.sync_from_config(config_with("first-secret", "2"));
    EXPECT_FALSE(auth.check_password("Ann", "first-secret", "here"));
    EXPECT_TRUE(auth.check_password("Ann", reset, "here"));
    auth.sync_from_config(config_with("second-secret", "3"));
    EXPECT_TRUE(auth.check_password("Ann", "second-secret", "here"));
    for (const auto& [name, bytes] : testing::read_tree(files.path())) {
        for (const std::string& secret : {std::string("-secret"), reset, session})
            EXPECT_EQ(bytes.find(secret), std::string::npos) << name;
        EXPECT_EQ(fs::status(files / name).permissions(), fs::perms::owner_read | fs::perms::owner_write) << name;
    }
}

}  // namespace
}  // namespace xorjudge::contest
