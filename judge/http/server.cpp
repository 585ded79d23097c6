#include "http/server.hpp"

#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "base/delayed_signals.hpp"
#include "http/connection.hpp"
#include "http/tls_handshakes.hpp"
#include "http/work_queue.hpp"

namespace xorjudge::http {

struct Server::State {
    Settings settings;
    MHD_Daemon* daemon = nullptr;
    std::optional<TlsHandshakes> handshakes;  // Set if the server uses TLS.

    std::mutex mutex;  // Guards the rest. It is never held while a handler or a stream runs.
    std::function<RequestHandler(const Request&)> route;
    std::map<int, Clock::time_point> deadlines;  // By socket, for connections that have not sent a whole request.
    struct SuspendedStream {
        MHD_Connection* connection;
        std::size_t since;  // The wake_count at which it was suspended.
    };
    std::multimap<std::string, SuspendedStream> suspended;
    std::map<std::string, WorkQueue> queues;  // For deferred responses.
    std::string round_reached;           // The current round has woken the streams whose topics come before this one.
    std::set<MHD_Connection*> awakened;  // The round has woken these streams, and they have not run yet.
    std::size_t wake_count = 0;
    bool is_closing = false;
    std::condition_variable closing;
    std::jthread timeout_thread;
};

namespace {

constexpr unsigned max_connections = 16'000;
// Each open connection has a buffer of this size, which must hold a request's headers.
constexpr std::intptr_t connection_buffer_size = 12 << 10;
// A body that is too large is still read, up to this size, because a client that is cut off does not see the response.
constexpr Bytes max_drained_size = mib(64);

struct PendingRequest {
    Request request;
    RequestHandler handler;
    Bytes received;
    bool is_deferred = false;
    std::optional<Response> deferred_response;  // It stays empty if the server closes first.
};

struct StreamState {
    Server::State& server;
    MHD_Connection* connection;
    Stream stream;
    std::string piece;
    std::size_t sent = 0;
};

void set_deadline(Server::State& server, MHD_Connection* connection, bool awaits_request) {
    const int socket = connection_socket(connection);
    const std::lock_guard lock(server.mutex);
    server.awakened.erase(connection);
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

ssize_t read_stream(void* data, std::uint64_t, char* buffer, std::size_t max_count) {
    auto& [server, connection, stream, piece, sent] = *static_cast<StreamState*>(data);
    while (sent == piece.size()) {
        std::unique_lock lock(server.mutex);
        server.awakened.erase(connection);
        const std::size_t wake_count = server.wake_count;
        if (server.is_closing) return MHD_CONTENT_READER_END_OF_STREAM;
        lock.unlock();
        std::optional<std::string> next;
        try {
            next = stream.pull();
        } catch (const std::exception&) {
            return MHD_CONTENT_READER_END_WITH_ERROR;  // The client sees that the body is incomplete.
        }
        if (!next) return MHD_CONTENT_READER_END_OF_STREAM;
        piece = std::move(*next);
        sent = 0;
        lock.lock();
        // A wake() during the pull may have been meant for this stream.
        if (!piece.empty() || wake_count != server.wake_count) continue;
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
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> reply(make_body(server, connection, response),
                                                                       MHD_destroy_response);
    if (!reply) return MHD_NO;
    if (!response.type.empty()) MHD_add_response_header(reply.get(), "Content-Type", response.type.c_str());
    MHD_add_response_header(reply.get(), "X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : response.headers)
        MHD_add_response_header(reply.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, response.status, reply.get());
}

// Sends the response, or suspends the connection until a deferred one has been made.
MHD_Result send_or_defer(Server::State& server, MHD_Connection* connection, PendingRequest& pending,
                         Response response) {
    if (!response.deferred) {
        pending = {};  // So that a long stream does not keep the request's body in memory.
        return send(server, connection, std::move(response));
    }
    const std::lock_guard lock(server.mutex);
    if (server.is_closing) return MHD_NO;
    pending.is_deferred = true;
    MHD_suspend_connection(connection);
    server.queues[response.deferred->queue].add(
        [&server, &pending, connection, respond = std::move(response.deferred->respond)] {
            std::unique_lock queue_lock(server.mutex);
            const bool is_closing = server.is_closing;
            queue_lock.unlock();
            std::optional<Response> made = is_closing ? std::nullopt : std::optional(respond());
            queue_lock.lock();
            pending.deferred_response = std::move(made);
            MHD_resume_connection(connection);
        });
    return MHD_YES;
}

MHD_Result send_deferred(Server::State& server, MHD_Connection* connection, PendingRequest& pending) {
    std::unique_lock lock(server.mutex);
    std::optional<Response> response = std::exchange(pending.deferred_response, {});
    lock.unlock();
    return response ? send_or_defer(server, connection, pending, std::move(*response)) : MHD_NO;
}

// libmicrohttpd calls this for the headers, then for each piece of the body, and once more at the end of the body. It
// calls it again when a deferred response is ready.
MHD_Result on_request(void* owner, MHD_Connection* connection, const char* path, const char* method, const char*,
                      const char* piece, std::size_t* size, void** state) {
    auto& server = *static_cast<Server::State*>(owner);
    if (*state == nullptr) {
        auto* pending = new PendingRequest{read_request_head(connection, method, path)};
        *state = pending;
        std::unique_lock lock(server.mutex);
        const auto route = server.route;
        lock.unlock();
        pending->handler = route(pending->request);
        const Bytes length{std::strtoull(pending->request.header("content-length").c_str(), nullptr, 10)};
        return length > max_drained_size ? send(server, connection, pending->handler.too_large()) : MHD_YES;
    }
    auto& pending = *static_cast<PendingRequest*>(*state);
    if (pending.is_deferred) return send_deferred(server, connection, pending);
    Request& request = pending.request;
    const RequestHandler& handler = pending.handler;
    Bytes& received = pending.received;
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
    return send_or_defer(server, connection, pending, handler.respond(request));
}

void on_completed(void* owner, MHD_Connection* connection, void** state, MHD_RequestTerminationCode) {
    auto& server = *static_cast<Server::State*>(owner);
    delete static_cast<PendingRequest*>(std::exchange(*state, nullptr));
    set_deadline(server, connection, true);
    server.settings.on_response_sent();
}

void on_connection(void* owner, MHD_Connection* connection, void** kept, MHD_ConnectionNotificationCode what) {
    auto& server = *static_cast<Server::State*>(owner);
    const bool is_new = what == MHD_CONNECTION_NOTIFY_STARTED;
    set_deadline(server, connection, is_new);
    if (!is_new) delete static_cast<std::shared_ptr<void>*>(std::exchange(*kept, nullptr));
    if (is_new && server.handshakes)
        *kept = new std::shared_ptr<void>(server.handshakes->watch(connection, tls_session(connection)));
}

}  // namespace

Server::Server(Listener listener, Settings settings, std::function<RequestHandler(const Request&)> route)
    : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.settings = std::move(settings);
    state.route = std::move(route);
    const bool uses_tls = !state.settings.certificate.empty();
    const int socket = check_syscall(::fcntl(listener.socket(), F_DUPFD_CLOEXEC, 0), "listen");
    const auto timeout = std::chrono::ceil<std::chrono::seconds>(state.settings.request_timeout);
    std::vector<MHD_OptionItem> options{{MHD_OPTION_LISTEN_SOCKET, socket},
                                        {MHD_OPTION_CONNECTION_LIMIT, max_connections},
                                        {MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_buffer_size},
                                        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, max_connections / 2},
                                        {MHD_OPTION_CONNECTION_TIMEOUT, timeout.count()}};
    if (state.settings.threads > 1) options.push_back({MHD_OPTION_THREAD_POOL_SIZE, state.settings.threads, nullptr});
    if (uses_tls)
        options.insert(options.end(),
                       {{MHD_OPTION_HTTPS_MEM_CERT, 0, state.settings.certificate.data()},
                        {MHD_OPTION_HTTPS_MEM_KEY, 0, state.settings.key.data()},
                        {MHD_OPTION_HTTPS_PRIORITIES, 0, const_cast<char*>("NORMAL:-VERS-TLS1.0:-VERS-TLS1.1")}});
    options.push_back({MHD_OPTION_END, 0, nullptr});
    if (uses_tls) state.handshakes.emplace();
    const unsigned flags =
        MHD_ALLOW_SUSPEND_RESUME | MHD_USE_EPOLL_INTERNAL_THREAD | (uses_tls ? MHD_USE_TLS : MHD_NO_FLAG);
    const DelayedSignals blocked;  // The new threads inherit the signal mask.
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
    for (const auto& [topic, stream] : std::exchange(state_->suspended, {})) MHD_resume_connection(stream.connection);
    lock.unlock();
    if (state_->handshakes) state_->handshakes->close();
    state_->queues.clear();  // This resumes their connections. Nothing adds to them once the server is closing.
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
    for (auto entry = first; entry != end; ++entry) MHD_resume_connection(entry->second.connection);
    state_->suspended.erase(first, end);
}

std::size_t Server::begin_wake_round() {
    const std::lock_guard lock(state_->mutex);
    state_->round_reached.clear();
    return ++state_->wake_count;
}

bool Server::wake_more(std::size_t round, std::size_t max_count) {
    const std::lock_guard lock(state_->mutex);
    auto& suspended = state_->suspended;
    for (auto entry = suspended.lower_bound(state_->round_reached); entry != suspended.end();) {
        if (state_->awakened.size() >= max_count) return true;
        if (entry->second.since >= round) {
            ++entry;
            continue;
        }
        state_->awakened.insert(entry->second.connection);
        state_->round_reached = entry->first;
        MHD_resume_connection(entry->second.connection);
        entry = suspended.erase(entry);
    }
    return false;
}

}  // namespace xorjudge::http
