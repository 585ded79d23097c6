// The parts of NATS JetStream that a work queue needs, on libnats.
#pragma once

#include <memory>
#include <optional>

#include "base/errors.hpp"
#include "base/units.hpp"
#include "http/url.hpp"

namespace xorjudge::nats {

// An error from NATS. The message says whether the address, the credential or the server's set-up is wrong. It never
// contains the password.
struct Error : UsageError {
    using UsageError::UsageError;
};

// No NATS server answers at the address.
struct Unreachable : Error {
    using Error::Error;
};

struct Address {
    std::string scheme;
    std::string user;  // With no password, this is sent as a token.
    std::string password;
    std::string host;
    std::string port;
    std::string certificate;  // In PEM. It is trusted for TLS, as well as the system's certificates.

    bool is_loopback() const { return http::is_loopback_host(host); }
    std::string url() const;
    // The URL without the credential.
    std::string public_url() const { return scheme + "://" + host + ":" + port; }
};

// "[nats://][USER:PASSWORD@]HOST[:PORT]". Throws UsageError, also for another machine's server without a credential.
Address parse_address(const std::string& url);

struct Message {
    std::string text;
    std::string ack_subject;
};

// One connection to NATS. It does not reconnect: after an Error, its owner makes a new one. Any thread may use it, but
// only one at a time may call pull().
class Connection {
public:
    // The constructor and the next seven methods throw Error, within a few seconds.
    explicit Connection(const Address& address);
    ~Connection();

    // Creates an empty work queue in memory, replacing any stream with that name.
    void create_stream(const std::string& stream);
    void remove_stream(const std::string& stream);
    std::size_t count_consumers(const std::string& stream);
    // The consumer delivers a message again after `ack_wait`, unless the message is acknowledged or kept alive.
    void create_consumer(const std::string& stream, const std::string& consumer, Duration ack_wait);
    void remove_consumer(const std::string& stream, const std::string& consumer);
    void publish(const std::string& stream, const std::string& consumer, const std::string& text);
    // Returns nothing after the timeout, and also if there is no such consumer.
    std::optional<Message> pull(const std::string& stream, const std::string& consumer, Duration timeout);

    // These three replies may be lost. The message is then delivered again.
    void ack(const std::string& ack_subject) { reply(ack_subject, "+ACK"); }
    void keep_alive(const std::string& ack_subject) { reply(ack_subject, "+WPI"); }
    void redeliver_after(const std::string& ack_subject, Duration delay);

private:
    void reply(const std::string& ack_subject, const std::string& text);

    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace xorjudge::nats
