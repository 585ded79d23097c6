// The passwords, sessions and tokens of a contest's accounts.
#pragma once

#include <deque>
#include <mutex>

#include "base/hash.hpp"
#include "base/rate_limit.hpp"
#include "contest/config/contest_config.hpp"
#include "contest/storage/event_store.hpp"

namespace xorjudge::contest {

// What a request says about the browser or program that sent it. Either part may be empty or false.
struct ClientDevice {
    std::string cookie;
    std::string user_agent;
};

// A browser keeps its session in a cookie, and a program has a bearer token. One cannot be used as the other.
enum class SessionKind { browser, token };

struct HashingOptions {
    unsigned threads = 1;
    std::function<void(std::size_t done, std::size_t total)> on_progress = [](std::size_t, std::size_t) {};
};

// The store of passwords and sessions. It checks passwords, and opens and closes sessions. It stores only hashes,
// through its own connection to the contest's database. Any thread may use it. Its mutexes are never held together with
// the contest's lock, or while hashing. Looking up a session never waits for the disk.
//
// Letter case does not matter in a username. An account keeps its newest 50 sessions and its newest 50 tokens.
class AuthStore {
public:
    explicit AuthStore(const fs::path& folder);

    // Applies the passwords that have changed in accounts.yaml. A password that the jury has reset is kept until the
    // file's password changes. An account that never had a password cannot sign in. Only new and changed passwords are
    // hashed, and they are stored in batches, so an interruption loses little work.
    void sync_from_config(const ContestConfig& config, const HashingOptions& hashing = {});
    // Returns a new random password. It also ends the account's sessions, and revokes its tokens.
    std::string reset_password(const std::string& username);
    // The same with a password that the user has chosen.
    void set_password(const std::string& username, const std::string& password);

    // If the password is right, returns the username as the account spells it. Throws ContestError after too many wrong
    // passwords (see below). A right password that the judge generated works even then: it has 59 random bits.
    std::optional<std::string> check_password(const std::string& username, const std::string& password,
                                              const std::string& address, const ClientDevice& device = {});
    // Returns `cookie` with a proof that its holder has signed in with the account's current password.
    std::string device_cookie(const std::string& username, const std::string& cookie);

    // A text that changes whenever the password does.
    std::string password_version(const std::string& username);

    std::string open_session(const std::string& username, SessionKind kind = SessionKind::browser);
    std::optional<std::string> session_owner(const std::string& token, SessionKind kind = SessionKind::browser);
    void close_session(const std::string& token, SessionKind kind = SessionKind::browser);

private:
    struct Credential {
        std::string username;
        std::string hash;
        std::string config_hash;    // The hash of the password in accounts.yaml.
        std::string config_digest;  // A quick digest of that password, keyed with accounts.key.
        std::string cached_digest;  // A quick digest of the current password, once it is known. It is never stored.
    };
    // A password from accounts.yaml, with the hash that is stored for it, if any.
    struct ConfigPassword {
        const AccountConfig* config = nullptr;
        std::string hash;
    };

    void store_config_passwords(const std::vector<ConfigPassword>& batch, const std::string& secret);
    // For an unknown account, the result has only the username.
    Credential copy_credential(const std::string& username);
    // One transaction. The caller holds database_mutex_.
    void commit(bool is_flushed, const std::function<void()>& work);
    // The lock is that of database_mutex_.
    void store_credentials(const std::lock_guard<std::mutex>& lock, const std::vector<Credential>& credentials);
    std::string quick_digest(const std::string& password) const { return compute_digest(salt_ + password); }

    fs::path folder_;
    std::mutex database_mutex_;  // Held for the whole of each change that is stored, and taken before mutex_.
    Database database_;
    std::mutex mutex_;  // Guards the rest.
    std::map<std::string, Credential> credentials_;
    std::map<std::string, std::string> sessions_;  // Usernames, by the digest of the session or token.
    std::map<std::pair<std::string, SessionKind>, std::deque<std::string>> account_sessions_;
    // Wrong passwords a minute for one account. They are counted by device, because a whole room may share one address.
    // The devices at one address that have never signed in to the account also share a limit, because anybody can
    // pretend to be a new device.
    RateLimit device_limit_{10};
    RateLimit new_devices_limit_{30};
    RateLimit over_limit_hashes_{120};  // Bounds the hashing for an account that is over one of those limits.
    std::string salt_;
};

}  // namespace xorjudge::contest
