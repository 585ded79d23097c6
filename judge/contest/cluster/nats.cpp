#include "contest/cluster/nats.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <limits>
#include <thread>

#include "base/delayed_signals.hpp"
#include "base/text.hpp"

namespace xorjudge::nats {
namespace {

constexpr std::int64_t timeout_ms = 2000;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

[[noreturn]] void throw_not_connected(const Address& address, natsStatus status) {
    const std::string where = address.public_url();
    if (status == NATS_CONNECTION_AUTH_FAILED && address.user.empty())
        throw Error("NATS at " + where + " needs a user and a password; give them as in nats://USER:PASSWORD@HOST");
    if (status == NATS_CONNECTION_AUTH_FAILED)
        throw Error(fmt::format("NATS at {} rejected the user or the password; check them", where));
    if (status == NATS_SSL_ERROR || status == NATS_SECURE_CONNECTION_WANTED)
        throw Error(fmt::format("cannot set up TLS with NATS at {}; check its certificate and the URL", where));
    throw Unreachable("no NATS server answers at " + where + "; check the URL, and that `nats-server -js` runs there");
}

}  // namespace

std::string Address::url() const {
    const std::string credential = user.empty() ? "" : user + (password.empty() ? "" : ":" + password) + "@";
    return fmt::format("{}://{}{}:{}", scheme, credential, host, port);
}

Address parse_address(const std::string& url) {
    // A NATS password is written with no escapes and may hold any character, so it is cut out before parsing the rest.
    std::string rest(trimmed(url));
    std::string credential;
    if (const std::size_t at = rest.rfind('@'); at != std::string::npos) {
        const std::size_t start = rest.find("://") < at ? rest.find("://") + 3 : 0;
        credential = rest.substr(start, at - start);
        rest.erase(start, at + 1 - start);
    }
    const std::optional<http::Url> parsed = http::parse_url(rest);
    if (!parsed || !is_one_of(parsed->scheme, {"", "nats", "tls"}) || parsed->port == "0" ||
        has_substring(parsed->location, "/"))
        throw UsageError("this is not a NATS URL; write nats://127.0.0.1:4222, or nats://USER:PASSWORD@HOST:4222");
    const std::size_t colon = credential.find(':');
    Address address{.scheme = parsed->scheme.empty() ? "nats" : parsed->scheme,
                    .user = credential.substr(0, colon),
                    .password = colon != std::string::npos ? credential.substr(colon + 1) : "",
                    .host = parsed->host,
                    .port = parsed->port.empty() ? "4222" : parsed->port};
    // libnats puts them in JSON without escaping them.
    if (credential.find_first_of("\"\\") != std::string::npos)
        throw UsageError("a NATS user or password cannot contain a double quote or a backslash; choose another");
    if (address.user.empty() && !address.is_loopback())
        throw UsageError("anyone on the network could use NATS at " + address.public_url() +
                         "; set a user and a password there, and give them as in nats://USER:PASSWORD@HOST:4222");
    return address;
}

struct Connection::State {
    std::string where;
    Owned<natsConnection> connection{nullptr, natsConnection_Destroy};
    Owned<jsCtx> jetstream{nullptr, jsCtx_Destroy};
    Owned<natsSubscription> subscription{nullptr, natsSubscription_Destroy};
    std::string subscribed_to;

    void require(natsStatus status, const char* action) const {
        if (status == NATS_OK) return;
        const char* detail = nats_GetLastError(nullptr);
        const std::string_view text = detail != nullptr ? detail : natsStatus_GetText(status);
        const std::size_t prefix_end = text.find("): ");  // The text starts with the library's file and line.
        throw Error(fmt::format("NATS at {} failed to {}: {}", where, action,
                                text.substr(prefix_end == std::string_view::npos ? 0 : prefix_end + 3)));
    }
};

Connection::Connection(const Address& address) : state_(std::make_unique<State>(address.public_url())) {
    const DelayedSignals blocked;  // The library's threads inherit the signal mask.
    natsOptions* options = nullptr;
    state_->require(natsOptions_Create(&options), "start");
    const Owned<natsOptions> owner(options, natsOptions_Destroy);
    natsOptions_SetURL(options, address.public_url().c_str());
    if (!address.password.empty()) {
        natsOptions_SetUserInfo(options, address.user.c_str(), address.password.c_str());
    } else if (!address.user.empty()) {
        natsOptions_SetToken(options, address.user.c_str());
    }
    if (address.scheme == "tls") natsOptions_SetSecure(options, true);
    if (address.scheme == "tls" && !address.certificate.empty())
        natsOptions_SetCATrustedCertificates(options, address.certificate.c_str());
    natsOptions_SetAllowReconnect(options, false);
    natsOptions_SetSendAsap(options, true);
    natsOptions_SetTimeout(options, timeout_ms);
    natsOptions_SetWriteDeadline(options, timeout_ms);
    natsOptions_SetPingInterval(options, timeout_ms);
    natsOptions_SetErrorHandler(
        options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
    natsConnection* connection = nullptr;
    const natsStatus status = natsConnection_Connect(&connection, options);
    state_->connection.reset(connection);
    if (status != NATS_OK) throw_not_connected(address, status);

    jsOptions settings{.Wait = timeout_ms};
    jsCtx* jetstream = nullptr;
    state_->require(natsConnection_JetStream(&jetstream, connection, &settings), "start");
    state_->jetstream.reset(jetstream);
    jsAccountInfo* account = nullptr;
    jsErrCode code = JSBadRequestErr;
    const natsStatus account_status = js_GetAccountInfo(&account, jetstream, nullptr, &code);
    jsAccountInfo_Destroy(account);
    if (code == JSNotEnabledErr || code == JSNotEnabledForAccountErr)
        throw Error(fmt::format("NATS at {} has no JetStream; start it as `nats-server -js`", state_->where));
    state_->require(account_status, "answer");
}

Connection::~Connection() = default;

void Connection::create_stream(const std::string& stream) {
    remove_stream(stream);
    const std::string subjects = stream + ".*";
    const char* subject_list = subjects.c_str();
    jsStreamConfig config;
    jsStreamConfig_Init(&config);
    config.Name = stream.c_str();
    config.Subjects = &subject_list;
    config.SubjectsLen = 1;
    config.Retention = js_WorkQueuePolicy;
    config.Storage = js_MemoryStorage;
    config.MaxAge = std::chrono::nanoseconds(std::chrono::hours(6)).count();  // Drops messages that have no consumer.
    state_->require(js_AddStream(nullptr, state_->jetstream.get(), &config, nullptr, nullptr), "create a stream");
}

void Connection::remove_stream(const std::string& stream) {
    const natsStatus status = js_DeleteStream(state_->jetstream.get(), stream.c_str(), nullptr, nullptr);
    if (status != NATS_NOT_FOUND) state_->require(status, "remove a stream");
}

std::size_t Connection::count_consumers(const std::string& stream) {
    jsStreamInfo* info = nullptr;
    state_->require(js_GetStreamInfo(&info, state_->jetstream.get(), stream.c_str(), nullptr, nullptr),
                    "show the stream");
    return static_cast<std::size_t>(Owned<jsStreamInfo>(info, jsStreamInfo_Destroy)->State.Consumers);
}

void Connection::create_consumer(const std::string& stream, const std::string& consumer, Duration ack_wait) {
    const std::string subject = stream + "." + consumer;
    jsConsumerConfig config;
    jsConsumerConfig_Init(&config);
    config.Durable = consumer.c_str();
    config.FilterSubject = subject.c_str();
    config.AckPolicy = js_AckExplicit;
    config.AckWait = std::chrono::nanoseconds(ack_wait).count();
    // libnats leaves out -1, which would mean no limit, and the server would then allow only 1,000.
    config.MaxAckPending = std::numeric_limits<std::int32_t>::max();
    config.MaxWaiting = 4096;
    state_->require(js_AddConsumer(nullptr, state_->jetstream.get(), stream.c_str(), &config, nullptr, nullptr),
                    "create a consumer");
}

void Connection::remove_consumer(const std::string& stream, const std::string& consumer) {
    state_->require(js_DeleteConsumer(state_->jetstream.get(), stream.c_str(), consumer.c_str(), nullptr, nullptr),
                    "remove a consumer");
}

void Connection::publish(const std::string& stream, const std::string& consumer, const std::string& text) {
    state_->require(js_Publish(nullptr, state_->jetstream.get(), (stream + "." + consumer).c_str(), text.data(),
                               static_cast<int>(text.size()), nullptr, nullptr),
                    "accept a job");
}

std::optional<Message> Connection::pull(const std::string& stream, const std::string& consumer, Duration timeout) {
    const auto nothing_yet = [&] {
        if (natsConnection_IsClosed(state_->connection.get()))
            throw Error(fmt::format("the connection to NATS at {} is lost", state_->where));
        state_->subscription.reset();
        std::this_thread::sleep_for(std::min<Duration>(timeout, std::chrono::milliseconds(100)));
        return std::nullopt;
    };
    if (const std::string subject = stream + "." + consumer;
        !state_->subscription || state_->subscribed_to != subject) {
        jsSubOptions options;
        jsSubOptions_Init(&options);
        options.Stream = stream.c_str();
        options.Consumer = consumer.c_str();
        natsSubscription* subscription = nullptr;
        if (js_PullSubscribe(&subscription, state_->jetstream.get(), subject.c_str(), consumer.c_str(), nullptr,
                             &options, nullptr) != NATS_OK)
            return nothing_yet();
        state_->subscription.reset(subscription);
        state_->subscribed_to = subject;
    }
    natsMsgList list{};
    const natsStatus status = natsSubscription_Fetch(
        &list, state_->subscription.get(), 1, std::chrono::ceil<std::chrono::milliseconds>(timeout).count(), nullptr);
    if (status == NATS_TIMEOUT) return std::nullopt;
    if (status != NATS_OK) return nothing_yet();
    const Owned<natsMsgList> owner(&list, natsMsgList_Destroy);
    const char* ack_subject = natsMsg_GetReply(list.Msgs[0]);
    const auto size = static_cast<std::size_t>(natsMsg_GetDataLength(list.Msgs[0]));
    if (ack_subject == nullptr) return std::nullopt;
    return Message{size > 0 ? std::string(natsMsg_GetData(list.Msgs[0]), size) : "", ack_subject};
}

void Connection::reply(const std::string& ack_subject, const std::string& text) {
    natsConnection_PublishString(state_->connection.get(), ack_subject.c_str(), text.c_str());
}

void Connection::redeliver_after(const std::string& ack_subject, Duration delay) {
    reply(ack_subject, fmt::format(R"(-NAK {{"delay":{}}})", std::chrono::nanoseconds(delay).count()));
}

}  // namespace xorjudge::nats
