// What is hashed again, and who may go on trying passwords.
#include "contest/server/service/auth_store.hpp"

#include <gtest/gtest.h>

#include "base/secrets.hpp"
#include "tests/support/workspace.hpp"

namespace xorjudge::contest {
namespace {

Setup setup_with_passwords(const Words& passwords, const std::string& file_digest = "file") {
    Setup setup{.accounts_digest = file_digest};
    for (const std::string& password : passwords) {
        const std::string name = "team" + std::to_string(setup.enrolments.size());
        setup.enrolments.push_back({{name, name}, password});
    }
    return setup;
}

std::size_t hashed_by_following(const fs::path& folder, const Setup& setup) {
    std::size_t hashed = 0;
    Keys(folder).follow(setup, {.threads = 2, .report = [&](std::size_t, std::size_t total) { hashed = total; }});
    return hashed;
}

// How many were compared before one was refused.
int guesses_until_refused(Keys& keys, const std::function<Device(int)>& device) {
    for (int i = 0; i < 1000; ++i) {
        try {
            EXPECT_FALSE(keys.check("team0", random_password(), "room", device(i)));
        } catch (const Refusal&) {
            return i;
        }
    }
    return 1000;
}

TEST(Keys, OnlyNewAndChangedPasswordsAreHashed) {
    const testing::Workspace files;
    EXPECT_EQ(hashed_by_following(files.path(), setup_with_passwords({"a", "b", "c"})), 3);
    EXPECT_EQ(hashed_by_following(files.path(), setup_with_passwords({"a", "b", "c"}, "with a comment")), 0);
    EXPECT_EQ(hashed_by_following(files.path(), setup_with_passwords({"a", "B", "c", "d"}, "edited")), 2);
    Keys keys(files.path());
    EXPECT_TRUE(keys.check("team0", "a", "room") && keys.check("team1", "B", "room") &&
                keys.check("team3", "d", "room"));
    EXPECT_FALSE(keys.check("team1", "b", "room"));

    const std::string session = keys.open_session("team0");
    fs::remove(files / "accounts.key");
    EXPECT_EQ(hashed_by_following(files.path(), setup_with_passwords({"a"})), 1);
    EXPECT_EQ(Keys(files.path()).owner_of(session), "team0");
}

TEST(Keys, PasswordsOfVersion1AreNotHashedAgain) {
    const testing::Workspace files;
    fs::copy(fs::path(SOURCE_FOLDER) / "tests/fixtures/version-1/cup", files.path(), fs::copy_options::recursive);
    EXPECT_EQ(hashed_by_following(files.path(), read_setup(files.path())), 0);
    files.write("accounts.yaml", read_file(files / "accounts.yaml") + "# a comment\n");
    EXPECT_EQ(hashed_by_following(files.path(), read_setup(files.path())), 0);
}

TEST(Keys, GuessingIsBoundedAndAKnownBrowserIsNotLockedOut) {
    const testing::Workspace files;
    Keys(files.path()).follow(setup_with_passwords({"weak", "other"}));
    const Device known{Keys(files.path()).device_cookie("team0", "nonce")};
    Keys keys(files.path());
    keys.follow(setup_with_passwords({"weak", "other"}));
    const Device rival{keys.device_cookie("team1", "own")};
    EXPECT_EQ(guesses_until_refused(keys, [&](int) { return Device(rival); }), 10);
    EXPECT_THROW(keys.check("team0", "weak", "room", rival), Refusal);
    EXPECT_TRUE(keys.check("team0", "weak", "room", {"new"}));

    EXPECT_EQ(guesses_until_refused(keys, [](int i) { return Device{std::to_string(i)}; }), 20);
    EXPECT_THROW(keys.check("team0", "weak", "room", {"nonce.made-up"}), Refusal);
    EXPECT_TRUE(keys.check("team0", "weak", "room", known));
    EXPECT_EQ(guesses_until_refused(keys, [&](int) { return Device(known); }), 10);
}

TEST(Keys, APasswordThatTheJudgeMadeIsNeverLockedOut) {
    const testing::Workspace files;
    const std::string printed = random_password();
    Keys keys(files.path());
    keys.follow(setup_with_passwords({printed}));
    EXPECT_EQ(guesses_until_refused(keys, [](int i) { return Device{std::to_string(i)}; }), 30);
    EXPECT_TRUE(keys.check("team0", printed, "room"));
    const std::string reset = keys.reset_password("team0");
    EXPECT_THROW(keys.check("team0", printed, "room"), Refusal);
    EXPECT_TRUE(keys.check("team0", reset, "room"));
}

TEST(Keys, TokensAndSessionsDoNotStandInForEachOtherOrPushEachOtherOut) {
    const testing::Workspace files;
    Keys keys(files.path());
    const std::string session = keys.open_session("team0");
    std::string token;
    for (int i = 0; i < 51; ++i) token = keys.open_session("team0", SessionKind::token);
    Keys restarted(files.path());
    EXPECT_TRUE(restarted.owner_of(session) && restarted.owner_of(token, SessionKind::token));
    EXPECT_FALSE(restarted.owner_of(token) || restarted.owner_of(session, SessionKind::token));
}

}  // namespace
}  // namespace xorjudge::contest
