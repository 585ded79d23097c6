// Passwords, sessions and tokens. Only hashes of them are stored. Usernames are in any letter case. Safe to use from
// many threads.
//
// Limits: those of GuessLimit on wrong passwords; 50 sessions and 50 tokens an account, of which the oldest gives way.
#pragma once

#include <deque>
#include <mutex>

#include "contest/server/service/login_limit.hpp"
#include "contest/storage/event_store.hpp"
#include "contest/config/contest_config.hpp"

namespace xorjudge::contest {

// What a request says of the browser or program that sent it. Either may be empty, or made up.
struct Device {
    std::string cookie;
    std::string agent;
};

// A browser's, in a cookie; or a program's, as a bearer token. Neither is taken for the other.
enum class SessionKind { browser, token };

struct Hashing {
    unsigned threads = 1;
    std::function<void(std::size_t done, std::size_t total)> report = [](std::size_t, std::size_t) {};
};

class Keys {
public:
    explicit Keys(const fs::path& folder);

    // Takes the passwords that have changed in accounts.yaml, so one that the jury has reset stands until then. An
    // account that never had one cannot sign in. Only new and changed passwords are hashed, and an interruption loses
    // few.
    void follow(const Setup& setup, const Hashing& hashing = {});
    // Ends the account's sessions, and revokes its tokens.
    std::string reset_password(const std::string& username);

    // The username as the account spells it, if that is its password. Throws Refusal after too many that were not. A
    // right password of the form that the judge makes is taken even then: with 59 bits it needs no limit.
    std::optional<std::string> check(const std::string& username, const std::string& password,
                                     const std::string& address, const Device& device = {});
    // `cookie`, with proof that its holder has signed in with the account's present password.
    std::string device_cookie(const std::string& username, const std::string& cookie);

    // Something that changes when the password does.
    std::string mark_of(const std::string& username);

    std::string open_session(const std::string& username, SessionKind kind = SessionKind::browser);
    std::optional<std::string> owner_of(const std::string& token, SessionKind kind = SessionKind::browser);
    void close_session(const std::string& token, SessionKind kind = SessionKind::browser);

private:
    struct Key {
        std::string username;
        std::string hash;
        std::string filed_hash;   // of its password in accounts.yaml
        std::string file_digest;  // a quick digest of that password, keyed with accounts.key
        std::string proof;        // a quick digest of the present password, where that is known; never stored
    };
    struct Filed;

    void take(const std::vector<Filed>& batch, const std::string& secret);
    // For these two the mutex must be held.
    void forget_sessions(const std::string& username);
    void put(const std::vector<Key>& keys);
    std::string proof_of(const std::string& password) const { return digest_of(salt_ + password); }

    fs::path folder_;
    std::mutex mutex_;
    Database database_;
    std::map<std::string, Key> keys_;
    std::map<std::string, std::string> sessions_;  // usernames by the stored form of the token
    std::map<std::pair<std::string, SessionKind>, std::deque<std::string>> sessions_of_;
    GuessLimit guesses_;
    RateLimit hashes_past_limit_{120};  // by account
    std::string salt_;
};

}  // namespace xorjudge::contest
