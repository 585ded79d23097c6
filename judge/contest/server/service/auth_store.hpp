// Passwords, sessions and tokens. Only hashes of them are stored. Usernames are in any letter case. Safe to use from
// many threads.
//
// Limits: those of GuessLimit on wrong passwords; 50 sessions and 50 tokens an account, of which the oldest gives way.
#pragma once

#include <deque>
#include <mutex>

#include "contest/config/contest_config.hpp"
#include "contest/server/service/login_limit.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// What a request says of the browser or program that sent it. Either may be empty, or made up.
struct ClientDevice {
    std::string cookie;
    std::string user_agent;
};

// A browser's, in a cookie; or a program's, as a bearer token. Neither is taken for the other.
enum class SessionKind { browser, token };

struct HashingOptions {
    unsigned threads = 1;
    std::function<void(std::size_t done, std::size_t total)> on_progress = [](std::size_t, std::size_t) {};
};

class AuthStore {
public:
    explicit AuthStore(const fs::path& folder);

    // Takes the passwords that have changed in accounts.yaml, so one that the jury has reset stands until then. An
    // account that never had one cannot sign in. Only new and changed passwords are hashed, and an interruption loses
    // few.
    void sync_from_config(const ContestConfig& config, const HashingOptions& hashing = {});
    // Ends the account's sessions, and revokes its tokens.
    std::string reset_password(const std::string& username);

    // The username as the account spells it, if that is its password. Throws Refusal after too many that were not. A
    // right password of the form that the judge makes is taken even then: with 59 bits it needs no limit.
    std::optional<std::string> check_password(const std::string& username, const std::string& password,
                                              const std::string& address, const ClientDevice& device = {});
    // `cookie`, with proof that its holder has signed in with the account's present password.
    std::string device_cookie(const std::string& username, const std::string& cookie);

    // Something that changes when the password does.
    std::string password_version(const std::string& username);

    std::string open_session(const std::string& username, SessionKind kind = SessionKind::browser);
    std::optional<std::string> session_owner(const std::string& token, SessionKind kind = SessionKind::browser);
    void close_session(const std::string& token, SessionKind kind = SessionKind::browser);

private:
    struct Credential {
        std::string username;
        std::string hash;
        std::string config_hash;    // of its password in accounts.yaml
        std::string config_digest;  // a quick digest of that password, keyed with accounts.key
        std::string cached_digest;  // a quick digest of the present password, where that is known; never stored
    };
    struct ConfigPassword;

    void store_config_passwords(const std::vector<ConfigPassword>& batch, const std::string& secret);
    // For these two the mutex must be held.
    void forget_sessions(const std::string& username);
    void store_credentials(const std::vector<Credential>& credentials);
    std::string quick_digest(const std::string& password) const { return compute_digest(salt_ + password); }

    fs::path folder_;
    std::mutex mutex_;
    Database database_;
    std::map<std::string, Credential> credentials_;
    std::map<std::string, std::string> sessions_;  // usernames by the stored form of the token
    std::map<std::pair<std::string, SessionKind>, std::deque<std::string>> account_sessions_;
    LoginLimit login_limit_;
    RateLimit over_limit_hashes_{120};  // by account
    std::string salt_;
};

}  // namespace xorjudge::contest
