#include "contest/cluster/worker/server_client.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/secrets.hpp"
#include "contest/model/error.hpp"

namespace xorjudge::contest {

TrustedCertificate::TrustedCertificate(const std::string& pem) : file_(pem.empty() ? Descriptor() : memory_file()) {
    if (file_) write_all(file_.get(), pem);
}

std::string TrustedCertificate::path() const {
    return file_ ? fmt::format("/proc/self/fd/{}", file_.get()) : "";
}

ServerClient::ServerClient(const WorkerConfig& config)
    : server_(config.server),
      token_(config.token),
      certificate_(config.certificate),
      fingerprint_(config.fingerprint),
      worker_id_(random_token().substr(0, 16)) {}

http::ClientResponse ServerClient::send_request(const std::function<http::ClientResponse(http::Client&)>& request) {
    std::unique_lock lock(mutex_);
    if (idle_clients_.empty())
        idle_clients_.emplace_back(http::ClientOptions{
            .url = server_, .certificate = certificate_.path(), .bypass_proxy = true, .fingerprint = fingerprint_});
    http::Client client = std::move(idle_clients_.back());
    idle_clients_.pop_back();
    lock.unlock();
    client.headers = {"Authorization: Bearer " + token_};
    client.stall_timeout = std::chrono::seconds(4);
    http::ClientResponse response = request(client);
    lock.lock();
    idle_clients_.push_back(std::move(client));
    if (response.status == 200) return response;
    const Json body = response.body.size() < 10'000 ? Json::parse(response.body, nullptr, false) : Json();
    // A server that does not know the path takes the token for a failed sign-in.
    if (!member(body, "message").is_string() || response.status == 401)
        throw http::Unreachable(
            fmt::format("{} does not answer as a server for workers does (status {})", server_, response.status));
    const std::string text = fmt::format("the server at {} says: {}", server_, text_member(body, "message"));
    if (response.status >= 500) throw http::Unreachable(text);
    throw ContestError(ErrorKind::invalid, text);
}

Json ServerClient::post(const std::string& path, const Json& body) {
    const http::ClientResponse response =
        send_request([&](http::Client& client) { return client.send("POST", "/work/" + path, dump_json(body)); });
    try {
        return parse_json(response.body);
    } catch (const UsageError&) {
        throw http::Unreachable(fmt::format("{} does not answer as a contest's server does", server_));
    }
}

HeartbeatReply ServerClient::heartbeat(const Heartbeat& heartbeat) {
    try {
        return heartbeat_reply_from_json(post("check-in", to_json(heartbeat)));
    } catch (const Json::exception&) {
        throw http::Unreachable(fmt::format("{} does not answer as a contest's server does", server_));
    }
}

void ServerClient::deregister() {
    post(worker_id_ + "/check-out", Json::object());
}

ClaimResult ServerClient::claim(const JobMessage& message) {
    return post(worker_id_ + "/claim", to_json(message)).at("claim");
}

void ServerClient::report_result(const JobMessage& message, const JudgeReport& report) {
    post(worker_id_ + "/report/" + message.job_id, to_json(report));
}

void ServerClient::requeue(const JobMessage& message, const std::string& fault) {
    post(worker_id_ + "/give-back/" + message.job_id, {{"fault", fault}});
}

Content ServerClient::fetch(cache::Cache& store, const Digest& name, const std::function<bool()>& should_continue) {
    auto known = store.find_file(name);
    return known ? std::move(*known) : store.put_file(download(store, name, should_continue));
}

Content ServerClient::download(cache::Cache& store, const Digest& name, const std::function<bool()>& should_continue) {
    if (name.size() != 64 || !std::ranges::all_of(name, is_word_char))
        throw InternalError("the server names a file by no digest");
    Spool spool(store.scratch_folder());
    send_request([&](http::Client& client) {
        return client.get("/work/blobs/" + name, [&](std::string_view piece) {
            spool.append(piece);
            return should_continue();
        });
    });
    Content content = spool.finish();
    if (store.digest(content) != name)
        throw InternalError(fmt::format("the file {} came damaged from the server", name.substr(0, 12)));
    return content;
}

}  // namespace xorjudge::contest
