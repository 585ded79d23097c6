#include "contest/cluster/worker/server_client.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/secrets.hpp"

namespace xorjudge::contest {

using namespace std::chrono_literals;

ServerClient::ServerClient(const WorkerConfig& config)
    : options_{.url = config.server, .bypass_proxy = true, .fingerprint = config.fingerprint, .stall_timeout = 4s},
      authorization_("Authorization: Bearer " + config.token),
      worker_id_(random_token().substr(0, 16)) {
    if (config.certificate.empty()) return;
    certificate_file_ = memory_file();
    write_all(certificate_file_.get(), config.certificate);
    options_.certificate = fmt::format("/proc/self/fd/{}", certificate_file_.get());
}

http::ClientResponse ServerClient::send_request(const std::function<http::ClientResponse(http::Client&)>& request) {
    std::unique_lock lock(mutex_);
    if (idle_clients_.empty()) idle_clients_.emplace_back(options_, Strings{authorization_});
    http::Client client = std::move(idle_clients_.back());
    idle_clients_.pop_back();
    lock.unlock();
    http::ClientResponse response = request(client);
    lock.lock();
    idle_clients_.push_back(std::move(client));
    if (response.status == 200) return response;
    const Json body = response.body.size() < 10'000 ? Json::parse(response.body, nullptr, false) : Json();
    // A server without workers treats the token as a failed sign-in, and responds with 401.
    if (!member(body, "message").is_string() || response.status == 401)
        throw http::Unreachable(fmt::format("{} is not a contest server that accepts workers (HTTP status {})",
                                            options_.url, response.status));
    const std::string text = fmt::format("the server at {} says: {}", options_.url, text_member(body, "message"));
    if (response.status >= 500) throw http::Unreachable(text);
    throw RequestRejected(text);
}

Json ServerClient::post(const std::string& path, const Json& body) {
    const http::ClientResponse response =
        send_request([&](http::Client& client) { return client.send("POST", "/work/" + path, dump_json(body)); });
    try {
        return parse_json(response.body);
    } catch (const UsageError&) {
        throw http::Unreachable(options_.url + " is not a contest server");
    }
}

HeartbeatReply ServerClient::heartbeat(const Heartbeat& heartbeat) try {
    return nlohmann::json(post("check-in", to_json(heartbeat))).get<HeartbeatReply>();
} catch (const Json::exception&) {
    throw http::Unreachable(options_.url + " is not a contest server");
}

ClaimResult ServerClient::claim(const JobMessage& message) {
    return post(worker_id_ + "/claim", nlohmann::json(message)).at("claim");
}

void ServerClient::report_result(const JobMessage& message, const JudgeReport& report) {
    post(worker_id_ + "/report/" + message.job_id, to_json(report));
}

void ServerClient::requeue(const JobMessage& message, const std::optional<std::string>& error) {
    post(worker_id_ + "/give-back/" + message.job_id, {{"fault", or_null(error)}});
}

std::optional<ExplanationLease> ServerClient::take_explanation() {
    const Json lease = post(worker_id_ + "/explanations", Json::object()).at("lease");
    return lease.is_null() ? std::nullopt : std::optional(nlohmann::json(lease).get<ExplanationLease>());
}

void ServerClient::report_explanation(const std::string& lease, const ExplanationResult& result) {
    post(worker_id_ + "/explanations/" + lease, to_json(result));
}

Content ServerClient::download(cache::Cache& cache, const Digest& name, const std::function<bool()>& should_continue) {
    if (name.size() != 64 || !std::ranges::all_of(name, is_word_char))
        throw InternalError("the server sent a malformed digest");
    Spool spool(cache.scratch_folder());
    send_request([&](http::Client& client) {
        return client.get("/work/blobs/" + name, [&](std::string_view piece) {
            spool.append(piece);
            return should_continue();
        });
    });
    Content content = spool.finish();
    if (cache.digest(content) != name)
        throw InternalError(fmt::format("the file {} arrived damaged from the server", name.substr(0, 12)));
    return content;
}

}  // namespace xorjudge::contest
