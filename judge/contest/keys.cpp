#include "contest/keys.hpp"

#include "base/hash.hpp"
#include "base/secrets.hpp"

namespace xorjudge::contest {

Keys::Keys(const fs::path& folder) : database_(open_database(folder)), salt_(random_token()) {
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
        sessions_of_[row[1]].push_back(row[0]);
    }
}

void Keys::put(const std::vector<Key>& keys) {
    const std::lock_guard lock(mutex_);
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
        if (is_changed(key)) {
            for (const std::string& digest : std::exchange(sessions_of_[key.username], {})) sessions_.erase(digest);
        }
        keys_[lowercase(key.username)] = key;
    }
}

void Keys::follow(const Setup& setup) {
    std::unique_lock lock(mutex_);
    auto known = keys_;
    lock.unlock();
    std::vector<Key> changed;
    for (const Enrolment& one : setup.enrolments) {
        Key key = known[lowercase(one.account.username)];
        if (key.file_digest == setup.accounts_digest || one.password.empty()) continue;
        if (key.filed_hash.empty() || !matches_hash(one.password, key.filed_hash))
            key.hash = key.filed_hash = password_hash(one.password);
        changed.push_back({one.account.username, key.hash, key.filed_hash, setup.accounts_digest});
    }
    if (!changed.empty()) put(changed);
}

std::string Keys::reset_password(const std::string& username) {
    std::string password = random_password();
    std::unique_lock lock(mutex_);
    const auto known = keys_.find(lowercase(username));
    const Key earlier = known != keys_.end() ? known->second : Key{};
    lock.unlock();
    put({{username, password_hash(password), earlier.filed_hash, earlier.file_digest}});
    return password;
}

std::optional<std::string> Keys::check(const std::string& username, const std::string& password,
                                       const std::string& address) {
    const std::string name = lowercase(trimmed(username));
    const std::string proof = digest_of(salt_ + password);
    const std::string asker = address + " " + name;
    std::unique_lock lock(mutex_);
    const auto found = keys_.find(name);
    if (found == keys_.end()) return std::nullopt;
    if (!failures_.admits(asker))
        throw Refusal(429, "too many wrong passwords for this account; try again in ten seconds");
    const Key key = found->second;
    if (!same_secret(key.proof, proof)) {
        lock.unlock();
        if (!matches_hash(password, key.hash)) return std::nullopt;
        lock.lock();
        if (found->second.hash != key.hash) return std::nullopt;
        found->second.proof = proof;
    }
    failures_.forgive(asker);
    return key.username;
}

std::string Keys::mark_of(const std::string& username) {
    const std::lock_guard lock(mutex_);
    const auto found = keys_.find(lowercase(username));
    return found != keys_.end() ? found->second.hash : "";
}

std::string Keys::open_session(const std::string& username) {
    std::string token = random_token();
    const std::string digest = digest_of(token);
    const std::lock_guard lock(mutex_);
    std::deque<std::string>& own = sessions_of_[username];
    sessions_[own.emplace_back(digest)] = username;
    const std::string oldest = own.size() > 50 ? own.front() : "";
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

std::optional<std::string> Keys::owner_of(const std::string& token) {
    const std::string digest = digest_of(token);
    const std::lock_guard lock(mutex_);
    const auto found = sessions_.find(digest);
    return found != sessions_.end() ? std::optional(found->second) : std::nullopt;
}

void Keys::close_session(const std::string& token) {
    const std::string digest = digest_of(token);
    const std::lock_guard lock(mutex_);
    const auto closed = sessions_.extract(digest);
    if (closed.empty()) return;
    std::erase(sessions_of_[closed.mapped()], digest);
    database_.query("DELETE FROM sessions WHERE digest = ?", {digest});
}

}  // namespace xorjudge::contest
