#include "contest/cluster/worker/server_client.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "base/secrets.hpp"

namespace xorjudge::contest {

TrustedCertificate::TrustedCertificate(const std::string& pem) : file_(pem.empty() ? Descriptor() : memory_file()) {
    if (file_) write_all(file_.get(), pem);
}

std::string TrustedCertificate::path() const {
    return file_ ? fmt::format("/proc/self/fd/{}", file_.get()) : "";
}

WorkLine::WorkLine(const Invitation& invitation)
    : server_(invitation.server),
      token_(invitation.token),
      certificate_(invitation.certificate),
      fingerprint_(invitation.fingerprint),
      worker_(random_token().substr(0, 16)) {}

http::Answer WorkLine::ask(const std::function<http::Answer(http::Client&)>& request) {
    std::unique_lock lock(mutex_);
    if (idle_.empty())
        idle_.emplace_back(http::Login{
            .url = server_, .certificate = certificate_.path(), .is_direct = true, .fingerprint = fingerprint_});
    http::Client client = std::move(idle_.back());
    idle_.pop_back();
    lock.unlock();
    client.headers = {"Authorization: Bearer " + token_};
    client.longest_pause = std::chrono::seconds(4);
    http::Answer answer = request(client);
    lock.lock();
    idle_.push_back(std::move(client));
    if (answer.status == 200) return answer;
    const Json body = answer.body.size() < 10'000 ? Json::parse(answer.body, nullptr, false) : Json();
    // A server that does not know the path takes the token for a failed sign-in.
    if (!member(body, "message").is_string() || answer.status == 401)
        throw http::Unreachable(
            fmt::format("{} does not answer as a server for workers does (status {})", server_, answer.status));
    const std::string said = fmt::format("the server at {} says: {}", server_, text_member(body, "message"));
    if (answer.status >= 500) throw http::Unreachable(said);
    throw Refusal(static_cast<unsigned>(answer.status), said);
}

Json WorkLine::post(const std::string& path, const Json& body) {
    const http::Answer answer =
        ask([&](http::Client& client) { return client.send("POST", "/work/" + path, dumped(body)); });
    try {
        return parse_json(answer.body);
    } catch (const UsageError&) {
        throw http::Unreachable(fmt::format("{} does not answer as a contest's server does", server_));
    }
}

Briefing WorkLine::check_in(const CheckIn& check_in) {
    try {
        return briefing_from(post("check-in", object_of(check_in)));
    } catch (const Json::exception&) {
        throw http::Unreachable(fmt::format("{} does not answer as a contest's server does", server_));
    }
}

void WorkLine::check_out() {
    post(worker_ + "/check-out", Json::object());
}

Claim WorkLine::claim(const Notice& notice) {
    return post(worker_ + "/claim", object_of(notice)).at("claim");
}

void WorkLine::hand_in(const Notice& notice, const Report& report) {
    post(worker_ + "/report/" + notice.job, object_of(report));
}

void WorkLine::give_back(const Notice& notice, const std::string& fault) {
    post(worker_ + "/give-back/" + notice.job, {{"fault", fault}});
}

Content WorkLine::fetch(Store& store, const Digest& name, const std::function<bool()>& goes_on) {
    auto known = store.kept(name);
    return known ? std::move(*known) : store.keep(download(store, name, goes_on));
}

Content WorkLine::download(Store& store, const Digest& name, const std::function<bool()>& goes_on) {
    if (name.size() != 64 || !std::ranges::all_of(name, is_word)) throw Fault("the server names a file by no digest");
    Spool spool(store.scratch_folder());
    ask([&](http::Client& client) {
        return client.get("/work/blobs/" + name, [&](std::string_view piece) {
            spool.append(piece);
            return goes_on();
        });
    });
    Content content = spool.finish();
    if (store.digest(content) != name)
        throw Fault(fmt::format("the file {} came damaged from the server", name.substr(0, 12)));
    return content;
}

}  // namespace xorjudge::contest
