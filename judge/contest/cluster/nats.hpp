// The little of NATS JetStream that a work queue needs, on libnats. A connection that breaks stays broken; its owner
// makes another. Safe to use from many threads, except that one at a time may pull.
#pragma once

#include <memory>
#include <optional>

#include "base/errors.hpp"
#include "base/units.hpp"

namespace xorjudge::nats {

// Its text says whether the address, the credential or the server's set-up is at fault, and holds no password.
struct Error : UsageError {
    using UsageError::UsageError;
};

// Nothing answers there.
struct Unreachable : Error {
    using Error::Error;
};

struct Address {
    std::string scheme;
    std::string user;  // or a token, if there is no password
    std::string password;
    std::string host;
    std::string port;
    std::string certificate;  // in PEM; trusted for TLS beside the system's

    bool is_loopback() const {
        return host == "localhost" || host == "[::1]" ||
               (host.starts_with("127.") && host.find_first_not_of("0123456789.") == std::string::npos);
    }
    std::string url() const;
    // Without the credential.
    std::string public_url() const { return scheme + "://" + host + ":" + port; }
};

// "[nats://][USER:PASSWORD@]HOST[:PORT]". Throws UsageError, also for another machine's server without a credential.
Address parse_address(const std::string& url);

struct Message {
    std::string text;
    std::string ack_subject;  // where it is acknowledged
};

class Connection {
public:
    // All of these throw Trouble, within a few seconds.
    explicit Connection(const Address& address);
    ~Connection();

    // An empty work queue in memory, in place of any of that name.
    void create_stream(const std::string& stream);
    void remove_stream(const std::string& stream);
    std::size_t count_consumers(const std::string& stream);
    // What it gives out comes again after `deadline`, unless that is acknowledged or kept alive.
    void create_consumer(const std::string& stream, const std::string& consumer, Duration deadline);
    void remove_consumer(const std::string& stream, const std::string& consumer);
    void publish(const std::string& stream, const std::string& consumer, const std::string& text);
    // Nothing also if there is no such consumer.
    std::optional<Message> pull(const std::string& stream, const std::string& consumer, Duration timeout);

    // These three may be lost, which only makes a message come again.
    void ack(const std::string& ack_subject);
    void keep_alive(const std::string& ack_subject);
    void redeliver_after(const std::string& ack_subject, Duration delay);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace xorjudge::nats
