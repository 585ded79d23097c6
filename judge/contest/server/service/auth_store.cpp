#include "contest/server/service/auth_store.hpp"

#include <algorithm>
#include <future>
#include <span>

#include "base/files.hpp"
#include "base/secrets.hpp"

namespace xorjudge::contest {
namespace {

constexpr std::size_t hashes_a_batch = 250;
constexpr std::size_t most_sessions = 50;
constexpr const char* token_prefix = "token ";

std::string stored_form(const std::string& token, SessionKind kind) {
    return (kind == SessionKind::token ? token_prefix : "") + digest_of(token);
}

// As random_password() makes them.
bool has_generated_form(const std::string& password) {
    const auto is_group = [](const std::string& group) {
        return group.size() == 4 && group.find_first_not_of("abcdefghjkmnpqrstuvwxyz23456789") == std::string::npos;
    };
    const Words groups = split(password, '-');
    return groups.size() == 3 && std::ranges::all_of(groups, is_group);
}

// It is kept out of the database, so that a backup holds no digest against which passwords can be guessed quickly.
std::string secret_in(const fs::path& file) {
    if (!fs::exists(file) || fs::is_empty(file))
        replace_file(
            file, [](int descriptor) { write_all(descriptor, random_token() + "\n"); }, 0600);
    return read_file(file);
}

std::string filed_digest(const std::string& secret, const std::string& hash, const std::string& password) {
    return digest_of(secret + hash + password);
}

std::string proven_cookie(const std::string& cookie, const std::string& hash) {
    const std::string nonce = cookie.substr(0, std::min<std::size_t>(cookie.find('.'), 64));
    return nonce + "." + digest_of(hash + " " + nonce);
}

}  // namespace

// A password of accounts.yaml that may have changed.
struct Keys::Filed {
    const Enrolment* enrolment = nullptr;
    std::string hash;

    void settle_hash() {
        if (hash.empty() || !matches_hash(enrolment->password, hash)) hash = password_hash(enrolment->password);
    }
};

Keys::Keys(const fs::path& folder) : folder_(folder), database_(open_database(folder)), salt_(random_token()) {
    const auto texts = [&](const char* sql) {
        std::vector<Words> rows;
        for (const Row& row : database_.query(sql)) {
            rows.emplace_back();
            for (const Field& field : row) rows.back().push_back(std::get<std::string>(field));
        }
        return rows;
    };
    for (const Words& row : texts("SELECT username, hash, filed_hash, file_digest FROM passwords ORDER BY rowid"))
        keys_[lowercase(row[0])] = {row[0], row[1], row[2], row[3]};
    for (const Words& row : texts("SELECT digest, username FROM sessions ORDER BY rowid")) {
        sessions_[row[0]] = row[1];
        const SessionKind kind = row[0].starts_with(token_prefix) ? SessionKind::token : SessionKind::browser;
        sessions_of_[{row[1], kind}].push_back(row[0]);
    }
}

void Keys::forget_sessions(const std::string& username) {
    for (const SessionKind kind : {SessionKind::browser, SessionKind::token}) {
        for (const std::string& digest : std::exchange(sessions_of_[{username, kind}], {})) sessions_.erase(digest);
    }
}

void Keys::put(const std::vector<Key>& keys) {
    const auto is_changed = [&](const Key& key) {
        const auto known = keys_.find(lowercase(key.username));
        return known == keys_.end() || known->second.hash != key.hash;
    };
    database_.transact([&] {
        for (const Key& key : keys) {
            database_.query("REPLACE INTO passwords VALUES (?, ?, ?, ?)",
                            {key.username, key.hash, key.filed_hash, key.file_digest});
            if (is_changed(key)) database_.query("DELETE FROM sessions WHERE username = ?", {key.username});
        }
    });
    for (const Key& key : keys) {
        if (is_changed(key)) forget_sessions(key.username);
        keys_[lowercase(key.username)] = key;
    }
}

void Keys::take(const std::vector<Filed>& batch, const std::string& secret) {
    const std::lock_guard lock(mutex_);
    std::vector<Key> keys;
    for (const auto& [enrolment, hash] : batch) {
        const auto known = keys_.find(lowercase(enrolment->account.username));
        Key key = known != keys_.end() ? known->second : Key{};
        key.username = enrolment->account.username;
        if (key.filed_hash != hash) key.hash = key.filed_hash = hash;
        key.file_digest = filed_digest(secret, hash, enrolment->password);
        if (key.hash == hash) key.proof = proof_of(enrolment->password);
        keys.push_back(std::move(key));
    }
    if (!keys.empty()) put(keys);
}

void Keys::follow(const Setup& setup, const Hashing& hashing) {
    const std::string secret = secret_in(folder_ / "accounts.key");
    std::vector<Filed> unchanged;  // but with something else to store
    std::vector<Filed> doubtful;
    std::unique_lock lock(mutex_);
    for (const Enrolment& one : setup.enrolments) {
        if (one.password.empty()) continue;
        const auto known = keys_.find(lowercase(one.account.username));
        if (known == keys_.end()) {
            doubtful.push_back({&one, {}});
            continue;
        }
        Key& key = known->second;
        const bool is_same = key.file_digest == filed_digest(secret, key.filed_hash, one.password);
        // Version 1 stored the digest of the whole file.
        const bool is_same_file = !key.file_digest.empty() && key.file_digest == setup.accounts_digest;
        if (is_same && key.username == one.account.username) {
            if (key.hash == key.filed_hash) key.proof = proof_of(one.password);
        } else {
            (is_same || is_same_file ? unchanged : doubtful).push_back({&one, key.filed_hash});
        }
    }
    lock.unlock();
    take(unchanged, secret);

    for (std::size_t done = 0; done < doubtful.size(); done += hashes_a_batch) {
        hashing.report(done, doubtful.size());
        const auto part = std::span(doubtful).subspan(done, std::min(hashes_a_batch, doubtful.size() - done));
        const auto settle_from = [&](std::size_t first) {
            for (std::size_t i = first; i < part.size(); i += hashing.threads) part[i].settle_hash();
        };
        std::vector<std::future<void>> helpers;
        for (unsigned i = 1; i < hashing.threads; ++i)
            helpers.push_back(std::async(std::launch::async, settle_from, i));
        settle_from(0);
        for (std::future<void>& helper : helpers) helper.get();
        take({part.begin(), part.end()}, secret);
    }
}

std::string Keys::reset_password(const std::string& username) {
    std::string password = random_password();
    const std::string hash = password_hash(password);
    const std::lock_guard lock(mutex_);
    const auto known = keys_.find(lowercase(username));
    Key key = known != keys_.end() ? known->second : Key{};
    key.username = username;
    key.hash = hash;
    key.proof = proof_of(password);
    put({key});
    return password;
}

std::optional<std::string> Keys::check(const std::string& username, const std::string& password,
                                       const std::string& address, const Device& device) {
    const std::string name = lowercase(trimmed(username));
    const std::string proof = proof_of(password);
    std::unique_lock lock(mutex_);
    const auto found = keys_.find(name);
    if (found == keys_.end()) return std::nullopt;
    const Key key = found->second;
    const bool is_known = same_secret(device.cookie, proven_cookie(device.cookie, key.hash));
    const Guesser guesser{.account = name,
                          .address = address,
                          .device = is_known ? device.cookie : device.cookie + " " + device.agent,
                          .is_known = is_known};
    const bool is_within_limit = guesses_.admits(guesser);
    const bool is_compared = is_within_limit || has_generated_form(password);
    bool is_right = is_compared && same_secret(key.proof, proof);
    if (is_compared && key.proof.empty() && (is_within_limit || hashes_past_limit_.admits(name))) {
        lock.unlock();
        is_right = matches_hash(password, key.hash);
        lock.lock();
        is_right = is_right && found->second.hash == key.hash;
        if (is_right) found->second.proof = proof;
    }
    if (!is_right && !is_within_limit)
        throw Refusal(429, "too many wrong passwords for this account; try again in ten seconds");
    if (!is_right) return std::nullopt;
    if (is_within_limit) guesses_.forgive(guesser);
    return key.username;
}

std::string Keys::device_cookie(const std::string& username, const std::string& cookie) {
    return proven_cookie(cookie, mark_of(username));
}

std::string Keys::mark_of(const std::string& username) {
    const std::lock_guard lock(mutex_);
    const auto found = keys_.find(lowercase(username));
    return found != keys_.end() ? found->second.hash : "";
}

std::string Keys::open_session(const std::string& username, SessionKind kind) {
    std::string token = random_token();
    const std::string digest = stored_form(token, kind);
    const std::lock_guard lock(mutex_);
    std::deque<std::string>& own = sessions_of_[{username, kind}];
    sessions_[own.emplace_back(digest)] = username;
    const std::string oldest = own.size() > most_sessions ? own.front() : "";
    if (!oldest.empty()) own.pop_front();
    sessions_.erase(oldest);
    try {
        database_.transact([&] {
            database_.query("INSERT INTO sessions VALUES (?, ?)", {digest, username});
            database_.query("DELETE FROM sessions WHERE digest = ?", {oldest});
        });
    } catch (const DiskFull&) {
        return token;  // good until a restart; the jury must get in to learn what is wrong
    }
    return token;
}

std::optional<std::string> Keys::owner_of(const std::string& token, SessionKind kind) {
    const std::string digest = stored_form(token, kind);
    const std::lock_guard lock(mutex_);
    const auto found = sessions_.find(digest);
    return found != sessions_.end() ? std::optional(found->second) : std::nullopt;
}

void Keys::close_session(const std::string& token, SessionKind kind) {
    const std::string digest = stored_form(token, kind);
    const std::lock_guard lock(mutex_);
    const auto closed = sessions_.extract(digest);
    if (closed.empty()) return;
    std::erase(sessions_of_[{closed.mapped(), kind}], digest);
    database_.query("DELETE FROM sessions WHERE digest = ?", {digest});
}

}  // namespace xorjudge::contest
