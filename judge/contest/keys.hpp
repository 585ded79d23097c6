// Passwords and sessions. Only hashes of either are stored. Usernames are in any letter case. Safe to use from many
// threads.
//
// Limits: 10 wrong passwords a minute for one account from one address, which holds up no other account and no session;
// 50 sessions an account, of which the oldest gives way.
#pragma once

#include <deque>
#include <mutex>

#include "contest/ledger.hpp"
#include "contest/rate_limit.hpp"
#include "contest/setup.hpp"

namespace xorjudge::contest {

class Keys {
public:
    explicit Keys(const fs::path& folder);

    // Takes the passwords that have changed in accounts.yaml, so one that the jury has reset stands until then. An
    // account with none cannot sign in.
    void follow(const Setup& setup);
    // Ends the account's sessions.
    std::string reset_password(const std::string& username);

    // The username as the account spells it, if that is its password. Throws Refusal after too many that were not.
    std::optional<std::string> check(const std::string& username, const std::string& password,
                                     const std::string& address);

    // Something that changes when the password does.
    std::string mark_of(const std::string& username);

    std::string open_session(const std::string& username);
    std::optional<std::string> owner_of(const std::string& token);
    void close_session(const std::string& token);

private:
    struct Key {
        std::string username;
        std::string hash;
        std::string filed_hash;   // of its password in accounts.yaml
        std::string file_digest;  // of that whole file, when the two were last compared
        std::string proof;        // a quick digest of the password, once it has been checked; never stored
    };
    void put(const std::vector<Key>& keys);

    std::mutex mutex_;
    Database database_;
    std::map<std::string, Key> keys_;
    std::map<std::string, std::string> sessions_;  // usernames by the token's digest
    std::map<std::string, std::deque<std::string>> sessions_of_;
    RateLimit failures_{10};
    std::string salt_;
};

}  // namespace xorjudge::contest
