#include "contest/server/service/auth_store.hpp"

#include <algorithm>
#include <future>
#include <span>

#include "base/secrets.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t hash_batch_size = 250;
constexpr std::size_t max_sessions = 50;
constexpr const char* token_prefix = "token ";

std::string session_digest(const std::string& token, SessionKind kind) {
    return (kind == SessionKind::token ? token_prefix : "") + compute_digest(token);
}

// Whether the password looks like one that random_password() makes.
bool has_generated_form(const std::string& password) {
    const auto is_group = [](const std::string& group) {
        return group.size() == 4 && group.find_first_not_of("abcdefghjkmnpqrstuvwxyz23456789") == std::string::npos;
    };
    const Strings groups = split(password, '-');
    return groups.size() == 3 && std::ranges::all_of(groups, is_group);
}

// The secret is not in the database. So a backup alone has no digest against which passwords can be guessed quickly.
std::string read_or_create_secret(const fs::path& file) {
    const auto write_secret = [](int descriptor) { write_all(descriptor, random_token() + "\n"); };
    if (!fs::exists(file) || fs::is_empty(file)) replace_file(file, write_secret, 0600);
    return read_file(file);
}

// Only someone who has signed in with the password that has this hash can have the result.
std::string signed_cookie(const std::string& cookie, const std::string& hash) {
    const std::string nonce = cookie.substr(0, std::min<std::size_t>(cookie.find('.'), 64));
    return nonce + "." + compute_digest(hash + " " + nonce);
}

}  // namespace

AuthStore::AuthStore(const fs::path& folder)
    : folder_(folder), database_(open_database(folder)), salt_(random_token()) {
    const auto text = [](const SqlRow& row, std::size_t column) { return std::get<std::string>(row.at(column)); };
    for (auto& row : database_.query("SELECT username, hash, filed_hash, file_digest FROM passwords ORDER BY rowid"))
        credentials_[lowercase(text(row, 0))] = {text(row, 0), text(row, 1), text(row, 2), text(row, 3)};
    for (const auto& row : database_.query("SELECT digest, username FROM sessions ORDER BY rowid")) {
        const SessionKind kind = text(row, 0).starts_with(token_prefix) ? SessionKind::token : SessionKind::browser;
        sessions_[text(row, 0)] = text(row, 1);
        account_sessions_[{text(row, 1), kind}].push_back(text(row, 0));
    }
}

AuthStore::Credential AuthStore::copy_credential(const std::string& username) {
    const std::lock_guard lock(mutex_);
    const auto known = credentials_.find(lowercase(username));
    Credential credential = known != credentials_.end() ? known->second : Credential{};
    credential.username = username;
    return credential;
}

void AuthStore::commit(bool is_flushed, const std::function<void()>& work) {
    database_.query(is_flushed ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
    database_.transaction(work);
}

// An account whose password changes loses its sessions and tokens.
void AuthStore::store_credentials(const std::lock_guard<std::mutex>&, const std::vector<Credential>& credentials) {
    std::set<std::string> changed;
    for (const Credential& next : credentials) {
        if (copy_credential(next.username).hash != next.hash) changed.insert(next.username);
    }
    const auto is_changed = [&](const Credential& next) { return changed.contains(next.username); };
    commit(true, [&] {
        for (const Credential& next : credentials) {
            const SqlRow row{next.username, next.hash, next.config_hash, next.config_digest};
            database_.query("REPLACE INTO passwords VALUES (?, ?, ?, ?)", row);
            if (is_changed(next)) database_.query("DELETE FROM sessions WHERE username = ?", {next.username});
        }
    });
    const std::lock_guard lock(mutex_);
    for (const Credential& credential : credentials) {
        for (const SessionKind kind : {SessionKind::browser, SessionKind::token}) {
            if (!is_changed(credential)) break;
            for (const auto& digest : std::exchange(account_sessions_[{credential.username, kind}], {}))
                sessions_.erase(digest);
        }
        credentials_[lowercase(credential.username)] = credential;
    }
}

void AuthStore::store_config_passwords(const std::vector<ConfigPassword>& batch, const std::string& secret) {
    const std::lock_guard lock(database_mutex_);
    std::vector<Credential> credentials;
    for (const auto& [account_config, hash] : batch) {
        Credential credential = copy_credential(account_config->account.username);
        if (credential.config_hash != hash) credential.hash = credential.config_hash = hash;
        credential.config_digest = compute_digest(secret + hash + account_config->password);
        if (credential.hash == hash) credential.cached_digest = quick_digest(account_config->password);
        credentials.push_back(std::move(credential));
    }
    if (!credentials.empty()) store_credentials(lock, credentials);
}

void AuthStore::sync_from_config(const ContestConfig& config, const HashingOptions& hashing) {
    const std::string secret = read_or_create_secret(folder_ / "accounts.key");
    std::vector<ConfigPassword> unchanged;  // The password is the same, but its digest or username must be stored.
    std::vector<ConfigPassword> maybe_changed;
    std::unique_lock lock(mutex_);
    for (const AccountConfig& account : config.accounts) {
        if (account.password.empty()) continue;
        const auto known = credentials_.find(lowercase(account.account.username));
        Credential none;
        Credential& stored = known != credentials_.end() ? known->second : none;
        const bool is_same = stored.config_digest == compute_digest(secret + stored.config_hash + account.password);
        // Version 1 stored the digest of the whole file.
        const bool is_same_file = !stored.config_digest.empty() && stored.config_digest == config.accounts_digest;
        if (is_same && stored.username == account.account.username) {
            if (stored.hash == stored.config_hash) stored.cached_digest = quick_digest(account.password);
        } else {
            auto& batch = is_same || is_same_file ? unchanged : maybe_changed;
            batch.push_back({&account, stored.config_hash});
        }
    }
    lock.unlock();
    store_config_passwords(unchanged, secret);

    for (std::size_t done = 0; done < maybe_changed.size(); done += hash_batch_size) {
        hashing.on_progress(done, maybe_changed.size());
        const std::size_t count = std::min(hash_batch_size, maybe_changed.size() - done);
        const auto part = std::span(maybe_changed).subspan(done, count);
        const auto hash_from = [&](std::size_t first) {
            for (std::size_t i = first; i < part.size(); i += hashing.threads) {
                auto& [account, hash] = part[i];
                if (hash.empty() || !verify_password(account->password, hash)) hash = hash_password(account->password);
            }
        };
        std::vector<std::future<void>> helpers;
        for (unsigned i = 1; i < hashing.threads; ++i) helpers.push_back(std::async(std::launch::async, hash_from, i));
        hash_from(0);
        for (std::future<void>& helper : helpers) helper.get();
        store_config_passwords({part.begin(), part.end()}, secret);
    }
}

std::string AuthStore::reset_password(const std::string& username) {
    std::string password = random_password();
    set_password(username, password);
    return password;
}

void AuthStore::set_password(const std::string& username, const std::string& password) {
    const std::string hash = hash_password(password);
    const std::lock_guard lock(database_mutex_);
    Credential credential = copy_credential(username);
    credential.hash = hash;
    credential.cached_digest = quick_digest(password);
    store_credentials(lock, {credential});
}

std::optional<std::string> AuthStore::check_password(const std::string& username, const std::string& password,
                                                     const std::string& address, const ClientDevice& device) {
    const std::string name = lowercase(trimmed(username));
    const std::string cached_digest = quick_digest(password);
    std::unique_lock lock(mutex_);
    const auto found = credentials_.find(name);
    if (found == credentials_.end()) return std::nullopt;
    const Credential credential = found->second;
    const bool is_known = secrets_equal(device.cookie, signed_cookie(device.cookie, credential.hash));
    const std::string address_key = address + " " + name;
    const std::string device_key = is_known
                                       ? name + " " + compute_digest(device.cookie)
                                       : address_key + " " + compute_digest(device.cookie + " " + device.user_agent);
    const bool is_device_allowed = device_limit_.try_acquire(device_key);
    const bool is_within_limit = is_device_allowed && (is_known || new_devices_limit_.try_acquire(address_key));
    if (is_device_allowed && !is_within_limit) device_limit_.refund(device_key);
    const bool is_compared = is_within_limit || has_generated_form(password);
    bool is_right = is_compared && secrets_equal(credential.cached_digest, cached_digest);
    if (is_compared && credential.cached_digest.empty() && (is_within_limit || over_limit_hashes_.try_acquire(name))) {
        lock.unlock();  // Hashing is slow.
        is_right = verify_password(password, credential.hash);
        lock.lock();
        is_right = is_right && found->second.hash == credential.hash;
        if (is_right) found->second.cached_digest = cached_digest;
    }
    refuse_unless(is_right || is_within_limit, ErrorKind::rate_limited,
                  "too many wrong passwords for this account; try again in ten seconds");
    if (!is_right) return std::nullopt;
    // A right password does not count against the limits.
    if (is_within_limit) device_limit_.refund(device_key);
    if (is_within_limit && !is_known) new_devices_limit_.refund(address_key);
    return credential.username;
}

std::string AuthStore::device_cookie(const std::string& username, const std::string& cookie) {
    return signed_cookie(cookie, password_version(username));
}

std::string AuthStore::password_version(const std::string& username) {
    return copy_credential(username).hash;
}

std::string AuthStore::open_session(const std::string& username, SessionKind kind) {
    std::string token = random_token();
    const std::string digest = session_digest(token, kind);
    const std::lock_guard database_lock(database_mutex_);
    std::unique_lock lock(mutex_);
    std::deque<std::string>& digests = account_sessions_[{username, kind}];
    sessions_[digests.emplace_back(digest)] = username;
    const std::string oldest = digests.size() > max_sessions ? digests.front() : "";
    if (!oldest.empty()) digests.pop_front();
    sessions_.erase(oldest);
    lock.unlock();
    // This commit is not flushed, so a crowd that signs in does not make submissions wait for the disk. A power cut may
    // lose the session, and a crash of the server cannot.
    try {
        commit(false, [&] {
            database_.query("INSERT INTO sessions VALUES (?, ?)", {digest, username});
            database_.query("DELETE FROM sessions WHERE digest = ?", {oldest});
        });
    } catch (const DiskFull&) {
        return token;  // The session works until a restart. The jury must be able to sign in to see the alert.
    }
    return token;
}

std::optional<std::string> AuthStore::session_owner(const std::string& token, SessionKind kind) {
    const std::string digest = session_digest(token, kind);
    const std::lock_guard lock(mutex_);
    const auto found = sessions_.find(digest);
    return found != sessions_.end() ? std::optional(found->second) : std::nullopt;
}

void AuthStore::close_session(const std::string& token, SessionKind kind) {
    const std::string digest = session_digest(token, kind);
    const std::lock_guard database_lock(database_mutex_);
    std::unique_lock lock(mutex_);
    const auto closed = sessions_.extract(digest);
    if (closed.empty()) return;
    std::erase(account_sessions_[{closed.mapped(), kind}], digest);
    lock.unlock();
    commit(true, [&] { database_.query("DELETE FROM sessions WHERE digest = ?", {digest}); });
}

}  // namespace xorjudge::contest
