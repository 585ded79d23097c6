#include "contest/cluster/nats.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <csignal>
#include <limits>
#include <thread>

#include "base/library.hpp"
#include "base/yaml.hpp"

#define FROM_NATS(function) XORJUDGE_LOADED(XORJUDGE_LIBNATS, function)

namespace xorjudge::nats {
namespace {

constexpr std::int64_t timeout_ms = 2000;

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

// The library's threads inherit the mask, and so never take a signal that is meant for the command.
class SignalsBlocked {
public:
    SignalsBlocked() {
        sigset_t all;
        sigfillset(&all);
        ::pthread_sigmask(SIG_BLOCK, &all, &earlier_);
    }
    SignalsBlocked(const SignalsBlocked&) = delete;
    SignalsBlocked& operator=(const SignalsBlocked&) = delete;
    ~SignalsBlocked() { ::pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

private:
    sigset_t earlier_{};
};

[[noreturn]] void throw_not_connected(const Address& address, natsStatus status) {
    const std::string where = address.public_url();
    if (status == NATS_CONNECTION_AUTH_FAILED && address.user.empty())
        throw Error(fmt::format("NATS at {} wants a credential; give it as in nats://USER:PASSWORD@HOST", where));
    if (status == NATS_CONNECTION_AUTH_FAILED)
        throw Error(fmt::format("NATS at {} refuses the credential; check the user and the password", where));
    if (status == NATS_SSL_ERROR || status == NATS_SECURE_CONNECTION_WANTED)
        throw Error(fmt::format("cannot set up TLS with NATS at {}; check its certificate and the URL", where));
    throw Unreachable(
        fmt::format("no NATS server answers at {}; check the URL, and that `nats-server -js` runs there", where));
}

}  // namespace

std::string Address::url() const {
    const std::string credential = user.empty() ? "" : user + (password.empty() ? "" : ":" + password) + "@";
    return fmt::format("{}://{}{}:{}", scheme, credential, host, port);
}

Address parse_address(const std::string& url) {
    Address address{.scheme = "nats", .port = "4222"};
    std::string rest(trimmed(url));
    if (const std::size_t mark = rest.find("://"); mark != std::string::npos) {
        address.scheme = lowercase(rest.substr(0, mark));
        rest.erase(0, mark + 3);
    }
    if (const std::size_t at = rest.rfind('@'); at != std::string::npos) {
        const std::size_t colon = std::min(rest.find(':'), at);
        address.user = rest.substr(0, colon);
        address.password = colon < at ? rest.substr(colon + 1, at - colon - 1) : "";
        rest.erase(0, at + 1);
    }
    if (rest.ends_with('/')) rest.pop_back();
    const std::size_t colon = rest.ends_with(']') ? std::string::npos : rest.rfind(':');
    address.host = lowercase(rest.substr(0, colon));
    if (colon != std::string::npos) address.port = rest.substr(colon + 1);
    const std::int64_t port = parse_integer(address.port).value_or(0);
    if (!is_one_of(address.scheme, {"nats", "tls"}) || address.host.empty() || port < 1 || port > 65535 ||
        address.host.find_first_of("/, ") != std::string::npos)
        throw UsageError("this is not a NATS URL; write nats://127.0.0.1:4222, or nats://USER:PASSWORD@HOST:4222");
    // The library puts them in JSON as they are.
    if ((address.user + address.password).find_first_of("\"\\") != std::string::npos)
        throw UsageError("a NATS user or password cannot hold a double quote or a backslash; choose another");
    if (address.user.empty() && !address.is_loopback())
        throw UsageError(
            fmt::format("anyone on the network could use NATS at {}; set a user and a password there, and "
                        "give them as in nats://USER:PASSWORD@HOST:4222",
                        address.public_url()));
    return address;
}

struct Connection::State {
    std::string where;
    Owned<natsConnection> connection{nullptr, FROM_NATS(natsConnection_Destroy)};
    Owned<jsCtx> jetstream{nullptr, FROM_NATS(jsCtx_Destroy)};
    Owned<natsSubscription> subscription{nullptr, FROM_NATS(natsSubscription_Destroy)};
    std::string subscribed_to;

    void require(natsStatus status, const char* action) const {
        if (status == NATS_OK) return;
        const char* detail = FROM_NATS(nats_GetLastError)(nullptr);
        const std::string_view said = detail != nullptr ? detail : FROM_NATS(natsStatus_GetText)(status);
        const std::size_t place_ends = said.find("): ");  // it starts with the library's file and line
        throw Error(fmt::format("NATS at {} failed to {}: {}", where, action,
                                said.substr(place_ends == std::string_view::npos ? 0 : place_ends + 3)));
    }
    void answer(const std::string& ack_subject, const std::string& text) const {
        FROM_NATS(natsConnection_PublishString)(connection.get(), ack_subject.c_str(), text.c_str());
    }
};

Connection::Connection(const Address& address) : state_(std::make_unique<State>(address.public_url())) {
    const SignalsBlocked blocked;
    natsOptions* options = nullptr;
    state_->require(FROM_NATS(natsOptions_Create)(&options), "start");
    const Owned<natsOptions> owner(options, FROM_NATS(natsOptions_Destroy));
    FROM_NATS(natsOptions_SetURL)(options, address.public_url().c_str());
    if (!address.password.empty()) {
        FROM_NATS(natsOptions_SetUserInfo)(options, address.user.c_str(), address.password.c_str());
    } else if (!address.user.empty()) {
        FROM_NATS(natsOptions_SetToken)(options, address.user.c_str());
    }
    if (address.scheme == "tls") FROM_NATS(natsOptions_SetSecure)(options, true);
    if (address.scheme == "tls" && !address.certificate.empty())
        FROM_NATS(natsOptions_SetCATrustedCertificates)(options, address.certificate.c_str());
    FROM_NATS(natsOptions_SetAllowReconnect)(options, false);
    FROM_NATS(natsOptions_SetSendAsap)(options, true);
    FROM_NATS(natsOptions_SetTimeout)(options, timeout_ms);
    FROM_NATS(natsOptions_SetWriteDeadline)(options, timeout_ms);
    FROM_NATS(natsOptions_SetPingInterval)(options, timeout_ms);
    FROM_NATS(natsOptions_SetErrorHandler)
    (
        options, [](natsConnection*, natsSubscription*, natsStatus, void*) {}, nullptr);
    natsConnection* connection = nullptr;
    const natsStatus status = FROM_NATS(natsConnection_Connect)(&connection, options);
    state_->connection.reset(connection);
    if (status != NATS_OK) throw_not_connected(address, status);

    jsOptions settings{.Wait = timeout_ms};
    jsCtx* jetstream = nullptr;
    state_->require(FROM_NATS(natsConnection_JetStream)(&jetstream, connection, &settings), "start");
    state_->jetstream.reset(jetstream);
    jsAccountInfo* account = nullptr;
    jsErrCode code = JSBadRequestErr;
    const natsStatus asked = FROM_NATS(js_GetAccountInfo)(&account, jetstream, nullptr, &code);
    FROM_NATS(jsAccountInfo_Destroy)(account);
    if (code == JSNotEnabledErr || code == JSNotEnabledForAccountErr)
        throw Error(fmt::format("NATS at {} has no JetStream; start it as `nats-server -js`", state_->where));
    state_->require(asked, "answer");
}

Connection::~Connection() = default;

void Connection::create_stream(const std::string& stream) {
    remove_stream(stream);
    const std::string subjects = stream + ".*";
    const char* subject_list = subjects.c_str();
    jsStreamConfig config;
    FROM_NATS(jsStreamConfig_Init)(&config);
    config.Name = stream.c_str();
    config.Subjects = &subject_list;
    config.SubjectsLen = 1;
    config.Retention = js_WorkQueuePolicy;
    config.Storage = js_MemoryStorage;
    config.MaxAge = std::chrono::nanoseconds(std::chrono::hours(6)).count();  // for those whose consumer is gone
    state_->require(FROM_NATS(js_AddStream)(nullptr, state_->jetstream.get(), &config, nullptr, nullptr),
                    "make a stream");
}

void Connection::remove_stream(const std::string& stream) {
    const natsStatus status = FROM_NATS(js_DeleteStream)(state_->jetstream.get(), stream.c_str(), nullptr, nullptr);
    if (status != NATS_NOT_FOUND) state_->require(status, "remove a stream");
}

std::size_t Connection::count_consumers(const std::string& stream) {
    jsStreamInfo* info = nullptr;
    state_->require(FROM_NATS(js_GetStreamInfo)(&info, state_->jetstream.get(), stream.c_str(), nullptr, nullptr),
                    "show the stream");
    return static_cast<std::size_t>(Owned<jsStreamInfo>(info, FROM_NATS(jsStreamInfo_Destroy))->State.Consumers);
}

void Connection::create_consumer(const std::string& stream, const std::string& consumer, Duration deadline) {
    const std::string subject = stream + "." + consumer;
    jsConsumerConfig config;
    FROM_NATS(jsConsumerConfig_Init)(&config);
    config.Durable = consumer.c_str();
    config.FilterSubject = subject.c_str();
    config.AckPolicy = js_AckExplicit;
    config.AckWait = std::chrono::nanoseconds(deadline).count();
    // libnats leaves out -1, which would mean no limit, and the server would then allow only 1,000.
    config.MaxAckPending = std::numeric_limits<std::int32_t>::max();
    config.MaxWaiting = 4096;
    state_->require(
        FROM_NATS(js_AddConsumer)(nullptr, state_->jetstream.get(), stream.c_str(), &config, nullptr, nullptr),
        "make a consumer");
}

void Connection::remove_consumer(const std::string& stream, const std::string& consumer) {
    state_->require(
        FROM_NATS(js_DeleteConsumer)(state_->jetstream.get(), stream.c_str(), consumer.c_str(), nullptr, nullptr),
        "remove a consumer");
}

void Connection::publish(const std::string& stream, const std::string& consumer, const std::string& text) {
    state_->require(FROM_NATS(js_Publish)(nullptr, state_->jetstream.get(), (stream + "." + consumer).c_str(),
                                          text.data(), static_cast<int>(text.size()), nullptr, nullptr),
                    "take a job");
}

std::optional<Message> Connection::pull(const std::string& stream, const std::string& consumer, Duration timeout) {
    const auto nothing_yet = [&] {
        if (FROM_NATS(natsConnection_IsClosed)(state_->connection.get()))
            throw Error(fmt::format("the connection to NATS at {} is lost", state_->where));
        state_->subscription.reset();
        std::this_thread::sleep_for(std::min<Duration>(timeout, std::chrono::milliseconds(100)));
        return std::nullopt;
    };
    if (const std::string subject = stream + "." + consumer;
        !state_->subscription || state_->subscribed_to != subject) {
        jsSubOptions options;
        FROM_NATS(jsSubOptions_Init)(&options);
        options.Stream = stream.c_str();
        options.Consumer = consumer.c_str();
        natsSubscription* made = nullptr;
        if (FROM_NATS(js_PullSubscribe)(&made, state_->jetstream.get(), subject.c_str(), consumer.c_str(), nullptr,
                                        &options, nullptr) != NATS_OK)
            return nothing_yet();
        state_->subscription.reset(made);
        state_->subscribed_to = subject;
    }
    natsMsgList list{};
    const natsStatus status = FROM_NATS(natsSubscription_Fetch)(
        &list, state_->subscription.get(), 1, std::chrono::ceil<std::chrono::milliseconds>(timeout).count(), nullptr);
    if (status == NATS_TIMEOUT) return std::nullopt;
    if (status != NATS_OK) return nothing_yet();
    const Owned<natsMsgList> owner(&list, FROM_NATS(natsMsgList_Destroy));
    const char* ack_subject = FROM_NATS(natsMsg_GetReply)(list.Msgs[0]);
    const auto size = static_cast<std::size_t>(FROM_NATS(natsMsg_GetDataLength)(list.Msgs[0]));
    if (ack_subject == nullptr) return std::nullopt;
    return Message{size > 0 ? std::string(FROM_NATS(natsMsg_GetData)(list.Msgs[0]), size) : "", ack_subject};
}

void Connection::ack(const std::string& ack_subject) {
    state_->answer(ack_subject, "+ACK");
}

void Connection::keep_alive(const std::string& ack_subject) {
    state_->answer(ack_subject, "+WPI");
}

void Connection::redeliver_after(const std::string& ack_subject, Duration delay) {
    state_->answer(ack_subject, fmt::format(R"(-NAK {{"delay":{}}})", std::chrono::nanoseconds(delay).count()));
}

}  // namespace xorjudge::nats
