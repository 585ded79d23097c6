#include "http/server.hpp"

#include <fmt/core.h>
#include <microhttpd.h>
#include <netdb.h>
#include <unistd.h>

#include <array>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <set>
#include <thread>

#include "http/https_redirect.hpp"

namespace xorjudge::http {

struct Server::State {
    Settings settings;
    MHD_Daemon* daemon = nullptr;

    std::mutex mutex;
    std::function<RequestHandler(const Request&)> route;
    std::map<int, Clock::time_point> deadlines;  // by socket, for those that owe a request
    struct SuspendedStream {
        MHD_Connection* connection;
        std::size_t since;  // as a count of wakings
    };
    std::multimap<std::string, SuspendedStream> suspended;
    std::size_t wake_count = 0;
    bool is_closing = false;
    std::condition_variable closing;
    std::jthread timeout_thread;
};

namespace {

constexpr unsigned max_connections = 16'000;
constexpr std::size_t max_form_parts = 200;
// Up to here a body that is too large is read to its end, since a client that is cut off does not see the answer.
constexpr Bytes max_drained_size = mib(64);

struct PendingRequest {
    Request request;
    RequestHandler handler;
    Bytes received;
};

struct StreamState {
    Server::State& server;
    MHD_Connection* connection;
    Stream stream;
    std::string piece;
    std::size_t sent = 0;
};

int connection_socket(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// Null on plain HTTP.
gnutls_session_t tls_session(MHD_Connection* connection) {
    const MHD_ConnectionInfo* info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION);
    return info != nullptr ? static_cast<gnutls_session_t>(info->tls_session) : nullptr;
}

// Threads that are started while this lives never take a signal that is meant for the command.
class ShutdownSignalsBlocked {
public:
    ShutdownSignalsBlocked() {
        sigset_t signals;
        sigemptyset(&signals);
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, number);
        ::pthread_sigmask(SIG_BLOCK, &signals, &earlier_);
    }
    ShutdownSignalsBlocked(const ShutdownSignalsBlocked&) = delete;
    ShutdownSignalsBlocked& operator=(const ShutdownSignalsBlocked&) = delete;
    ~ShutdownSignalsBlocked() { ::pthread_sigmask(SIG_SETMASK, &earlier_, nullptr); }

private:
    sigset_t earlier_{};
};

void set_deadline(Server::State& server, MHD_Connection* connection, bool awaits_request) {
    const int socket = connection_socket(connection);
    const std::lock_guard lock(server.mutex);
    server.deadlines.erase(socket);
    if (awaits_request) server.deadlines[socket] = Clock::now() + server.settings.request_timeout;
}

void close_slow_connections(Server::State& server) {
    std::unique_lock lock(server.mutex);
    while (!server.closing.wait_for(lock, server.settings.request_timeout / 10, [&] { return server.is_closing; })) {
        const auto now = Clock::now();
        for (const auto& [socket, deadline] : server.deadlines) {
            if (deadline < now) ::shutdown(socket, SHUT_RDWR);
        }
    }
}

Request read_request_head(MHD_Connection* connection, const char* method, const char* path) {
    Request request{method, path};
    const auto add = [](void* data, MHD_ValueKind kind, const char* name, const char* value) {
        Request& head = *static_cast<Request*>(data);
        auto& values = kind == MHD_HEADER_KIND ? head.headers : kind == MHD_COOKIE_KIND ? head.cookies : head.query;
        values.emplace(kind == MHD_HEADER_KIND ? lowercase(name) : name, value != nullptr ? value : "");
        return MHD_YES;
    };
    for (const MHD_ValueKind kind : {MHD_HEADER_KIND, MHD_COOKIE_KIND, MHD_GET_ARGUMENT_KIND})
        MHD_get_connection_values(connection, kind, add, &request);
    const sockaddr* address = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    std::array<char, NI_MAXHOST> host{};
    ::getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6), host.data(),
                  host.size(), nullptr, 0, NI_NUMERICHOST);
    request.address = host.data();
    return request;
}

// None if the body is malformed, or has too many.
std::vector<FormPart> parse_multipart(MHD_Connection* connection, const std::string& body) {
    std::vector<FormPart> parts;
    const auto add = [](void* data, MHD_ValueKind, const char* name, const char* filename, const char*, const char*,
                        const char* bytes, std::uint64_t offset, std::size_t size) {
        auto& all = *static_cast<std::vector<FormPart>*>(data);
        const FormPart head{name != nullptr ? name : "", filename != nullptr ? filename : ""};
        const bool continues_part = !all.empty() && all.back().name == head.name &&
                                    all.back().filename == head.filename && all.back().bytes.size() == offset;
        if (!continues_part) all.push_back(head);
        all.back().bytes.append(bytes, size);
        return all.size() <= max_form_parts ? MHD_YES : MHD_NO;
    };
    MHD_PostProcessor* reader = MHD_create_post_processor(connection, 65536, add, &parts);
    const bool is_read = reader != nullptr && MHD_post_process(reader, body.data(), body.size()) == MHD_YES;
    if (reader != nullptr && (MHD_destroy_post_processor(reader) != MHD_YES || !is_read)) parts.clear();
    return parts;
}

ssize_t read_stream(void* data, std::uint64_t, char* buffer, std::size_t max_count) {
    auto& [server, connection, stream, piece, sent] = *static_cast<StreamState*>(data);
    while (sent == piece.size()) {
        std::unique_lock lock(server.mutex);
        const std::size_t wake_count = server.wake_count;
        if (server.is_closing) return MHD_CONTENT_READER_END_OF_STREAM;
        lock.unlock();
        auto next = stream.pull();
        if (!next) return MHD_CONTENT_READER_END_OF_STREAM;
        piece = std::move(*next);
        sent = 0;
        lock.lock();
        if (!piece.empty() || wake_count != server.wake_count)
            continue;  // a waking during the pull may have been for this one
        server.suspended.emplace(stream.topic, Server::State::SuspendedStream{connection, wake_count});
        MHD_suspend_connection(connection);
        return 0;
    }
    const std::size_t count = piece.copy(buffer, max_count, sent);
    sent += count;
    return static_cast<ssize_t>(count);
}

MHD_Response* make_body(Server::State& server, MHD_Connection* connection, Response& response) {
    using Body = std::shared_ptr<const std::string>;
    if (response.stream) {
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 4096, read_stream,
                                                 new StreamState{server, connection, std::move(*response.stream)},
                                                 [](void* data) { delete static_cast<StreamState*>(data); });
    }
    if (!response.file.empty()) {
        const int file = ::open(response.file.c_str(), O_RDONLY | O_CLOEXEC);
        return file < 0 ? nullptr
                        : MHD_create_response_from_fd64(static_cast<std::uint64_t>(::lseek(file, 0, SEEK_END)), file);
    }
    if (!response.body) return MHD_create_response_from_buffer(0, nullptr, MHD_RESPMEM_PERSISTENT);
    return MHD_create_response_from_buffer_with_free_callback_cls(
        response.body->size(), const_cast<char*>(response.body->data()),
        [](void* data) { delete static_cast<Body*>(data); }, new Body(response.body));
}

MHD_Result send(Server::State& server, MHD_Connection* connection, Response response) {
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> made(make_body(server, connection, response),
                                                                      MHD_destroy_response);
    if (!made) return MHD_NO;
    if (!response.type.empty()) MHD_add_response_header(made.get(), "Content-Type", response.type.c_str());
    MHD_add_response_header(made.get(), "X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers) MHD_add_response_header(made.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, response.status, made.get());
}

// libmicrohttpd takes no response in the middle of a body, so this one goes straight to the connection.
void send_early(MHD_Connection* connection, const Response& response) {
    const std::string text = closing_response_text(response);
    if (gnutls_session_t session = tls_session(connection)) {
        gnutls_record_send(session, text.data(), text.size());
    } else {
        ::send(connection_socket(connection), text.data(), text.size(), MSG_NOSIGNAL);
    }
}

// Called for the head, then for each piece of the body, and once more at its end.
MHD_Result on_request(void* owner, MHD_Connection* connection, const char* path, const char* method, const char*,
                      const char* piece, std::size_t* size, void** state) {
    auto& server = *static_cast<Server::State*>(owner);
    if (*state == nullptr) {
        auto* exchange = new PendingRequest{read_request_head(connection, method, path)};
        *state = exchange;
        std::unique_lock lock(server.mutex);
        const auto route = server.route;
        lock.unlock();
        exchange->handler = route(exchange->request);
        const Bytes length{std::strtoull(exchange->request.header("content-length").c_str(), nullptr, 10)};
        return length > max_drained_size ? send(server, connection, exchange->handler.too_large()) : MHD_YES;
    }
    auto& [request, handler, received] = *static_cast<PendingRequest*>(*state);
    const bool is_refused = received > handler.max_body_size;
    if (const std::size_t count = std::exchange(*size, 0); count > 0) {
        received += Bytes{count};
        if (received <= handler.max_body_size) {
            request.body.append(piece, count);
        } else if (!is_refused) {
            send_early(connection, handler.too_large());
        }
        return received > max_drained_size ? MHD_NO : MHD_YES;
    }
    if (is_refused) return MHD_NO;
    set_deadline(server, connection, false);
    if (request.media_type() == "multipart/form-data") request.parts = parse_multipart(connection, request.body);
    const Request whole = std::move(request);  // so that a stream that lasts does not hold it
    return send(server, connection, std::exchange(handler, {}).respond(whole));
}

void on_completed(void* owner, MHD_Connection* connection, void** state, MHD_RequestTerminationCode) {
    auto& server = *static_cast<Server::State*>(owner);
    delete static_cast<PendingRequest*>(std::exchange(*state, nullptr));
    set_deadline(server, connection, true);
    server.settings.on_response_sent();
}

void on_connection(void* owner, MHD_Connection* connection, void**, MHD_ConnectionNotificationCode what) {
    const bool is_new = what == MHD_CONNECTION_NOTIFY_STARTED;
    set_deadline(*static_cast<Server::State*>(owner), connection, is_new);
    if (gnutls_session_t session = is_new ? tls_session(connection) : nullptr) redirect_plain_requests(session);
}

}  // namespace

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found != headers.end() ? found->second : "";
}

std::string Request::media_type() const {
    return lowercase(trimmed(split(header("content-type"), ';').front()));
}

Response text_response(unsigned status, std::string type, std::string body) {
    return {status, std::move(type), std::make_shared<const std::string>(std::move(body))};
}

std::string closing_response_text(const Response& response) {
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
                    response.status, MHD_get_reason_phrase_for(response.status), response.type, response.body->size());
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    return text + "X-Content-Type-Options: nosniff\r\n\r\n" + *response.body;
}

std::string percent_decode(std::string text) {
    text.resize(MHD_http_unescape(text.data()));
    return text;
}

Server::Server(Listener listener, Settings settings, std::function<RequestHandler(const Request&)> route)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.settings = std::move(settings);
    state.route = std::move(route);
    const bool uses_tls = !state.settings.certificate.empty();
    std::vector<MHD_OptionItem> options{
        {MHD_OPTION_LISTEN_SOCKET, check_syscall(::fcntl(listener.socket_.get(), F_DUPFD_CLOEXEC, 0), "listen"),
         nullptr},
        {MHD_OPTION_CONNECTION_LIMIT, max_connections, nullptr},
        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, max_connections / 2, nullptr},
        {MHD_OPTION_CONNECTION_TIMEOUT, std::chrono::ceil<std::chrono::seconds>(state.settings.request_timeout).count(),
         nullptr}};
    if (state.settings.threads > 1) options.push_back({MHD_OPTION_THREAD_POOL_SIZE, state.settings.threads, nullptr});
    if (uses_tls)
        options.insert(options.end(),
                       {{MHD_OPTION_HTTPS_MEM_CERT, 0, state.settings.certificate.data()},
                        {MHD_OPTION_HTTPS_MEM_KEY, 0, state.settings.key.data()},
                        {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1")}});
    options.push_back({MHD_OPTION_END, 0, nullptr});
    // With epoll, libmicrohttpd 0.9.75 keeps a core busy for as long as any TLS handshake waits for its client.
    const unsigned flags = MHD_ALLOW_SUSPEND_RESUME |
                           (uses_tls ? MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_TLS : MHD_USE_EPOLL_INTERNAL_THREAD);
    const ShutdownSignalsBlocked blocked;
    state.daemon = MHD_start_daemon(flags, 0, nullptr, nullptr, on_request, &state, MHD_OPTION_ARRAY, options.data(),
                                    MHD_OPTION_NOTIFY_COMPLETED, on_completed, &state, MHD_OPTION_NOTIFY_CONNECTION,
                                    on_connection, &state, MHD_OPTION_END);
    if (state.daemon == nullptr && uses_tls)
        throw UsageError("cannot use this certificate and key; they must be a pair, in PEM, with no passphrase");
    if (state.daemon == nullptr) throw_system_error("start the HTTP server");
    state.timeout_thread = std::jthread([&state] { close_slow_connections(state); });
}

Server::~Server() {
    std::unique_lock lock(state_->mutex);
    state_->is_closing = true;
    ++state_->wake_count;
    state_->closing.notify_all();
    for (const auto& [topic, sleeper] : std::exchange(state_->suspended, {})) MHD_resume_connection(sleeper.connection);
    lock.unlock();
    MHD_stop_daemon(state_->daemon);
}

void Server::set_router(std::function<RequestHandler(const Request&)> route) {
    const std::lock_guard lock(state_->mutex);
    state_->route = std::move(route);
}

void Server::wake(const std::string& topic) {
    const std::lock_guard lock(state_->mutex);
    ++state_->wake_count;
    const auto [first, end] = state_->suspended.equal_range(topic);
    for (auto one = first; one != end; ++one) MHD_resume_connection(one->second.connection);
    state_->suspended.erase(first, end);
}

std::size_t Server::begin_wake_round() {
    const std::lock_guard lock(state_->mutex);
    return ++state_->wake_count;
}

bool Server::wake_more(std::size_t round, std::size_t max_count) {
    const std::lock_guard lock(state_->mutex);
    std::erase_if(state_->suspended, [&](const auto& one) {
        if (max_count == 0 || one.second.since >= round) return false;
        --max_count;
        MHD_resume_connection(one.second.connection);
        return true;
    });
    return max_count == 0;
}

}  // namespace xorjudge::http
