#include "http/server.hpp"

#include <fmt/core.h>
#include <gnutls/gnutls.h>
#include <microhttpd.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/delayed_signals.hpp"
#include "base/json.hpp"

namespace xorjudge::http {

struct Server::State {
    Settings settings;
    MHD_Daemon* daemon = nullptr;

    std::mutex mutex;  // Guards the rest. It is never held while a handler or a stream runs.
    std::function<RequestHandler(const Request&)> route;
    std::map<int, Clock::time_point> deadlines;  // By socket, for connections that have not sent a whole request.
    struct SuspendedStream {
        MHD_Connection* connection;
        std::size_t since;  // The wake_count at which it was suspended.
    };
    std::multimap<std::string, SuspendedStream> suspended;
    std::size_t wake_count = 0;
    bool is_closing = false;
    std::condition_variable closing;
    std::jthread timeout_thread;
};

namespace {

constexpr unsigned max_connections = 16'000;
// A body that is too large is still read, up to this size, because a client that is cut off does not see the response.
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

// ---- Reading from and writing to one connection

// The bytes of a text_response() with "Connection: close", for writing straight to a socket.
std::string closing_response_text(const Response& response) {
    std::string text =
        fmt::format("HTTP/1.1 {} {}\r\nConnection: close\r\nContent-Type: {}\r\nContent-Length: {}\r\n",
                    response.status, MHD_get_reason_phrase_for(response.status), response.type, response.body->size());
    for (const auto& [name, value] : response.headers) text += fmt::format("{}: {}\r\n", name, value);
    return text + "X-Content-Type-Options: nosniff\r\n\r\n" + *response.body;
}

bool is_printable_ascii(const std::string& text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c > ' ' && c < 127; });
}

Request parse_plain_request(const std::string& bytes) {
    const Strings lines = split(bytes.substr(0, bytes.find("\r\n\r\n")), '\n');
    Strings first = split_words(lines.front());
    first.resize(2);
    Request request{.method = first[0], .path = first[1]};
    for (const std::string& line : lines) {
        if (const std::size_t colon = line.find(':'); colon != std::string::npos)
            request.headers[lowercase(line.substr(0, colon))] = trimmed(line.substr(colon + 1));
    }
    return request;
}

Response respond_to_plain_request(const Request& request) {
    const std::string message = request.path.starts_with("/work/")
                                    ? "this server uses HTTPS; copy its worker.yaml again"
                                    : "this server uses HTTPS; write https:// in place of http:// in its address";
    std::string host = request.header("host");
    const bool redirects = is_one_of(request.method, {"GET", "HEAD"}) && !request.headers.contains("authorization") &&
                           is_printable_ascii(host) && is_printable_ascii(request.path) &&
                           request.path.starts_with('/');
    const unsigned status = redirects ? 307 : 400;
    Response response = text_response(status, "application/json", dump_json({{"code", status}, {"message", message}}));
    if (host.ends_with(']') || host.find(':') == std::string::npos) host += ":80";
    if (redirects) response.headers.emplace_back("Location", "https://" + host + request.path);
    return response;
}

// GnuTLS first reads a record's header of five bytes, and no such header is the start of an HTTP request.
ssize_t receive_unless_plain(gnutls_transport_ptr_t transport, void* buffer, std::size_t size) {
    const auto socket = static_cast<int>(reinterpret_cast<std::intptr_t>(transport));
    const ssize_t count = ::recv(socket, buffer, size, 0);
    if (count != 5) return count;
    const std::string start(static_cast<const char*>(buffer), 5);
    if (start != "GET /" && start != "HEAD " && start != "POST " && start != "PATCH") return count;
    std::string rest(65536, '\0');
    rest.resize(static_cast<std::size_t>(std::max<ssize_t>(::recv(socket, rest.data(), rest.size(), MSG_DONTWAIT), 0)));
    const std::string text = closing_response_text(respond_to_plain_request(parse_plain_request(start + rest)));
    ::send(socket, text.data(), text.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    return 0;
}

int connection_socket(MHD_Connection* connection) {
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

// Returns null for plain HTTP.
gnutls_session_t tls_session(MHD_Connection* connection) {
    const MHD_ConnectionInfo* info = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_GNUTLS_SESSION);
    return info != nullptr ? static_cast<gnutls_session_t>(info->tls_session) : nullptr;
}

// The request without its body.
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
    request.address =
        numeric_host(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    return request;
}

// Returns no parts if the body is malformed, or has more than 200.
std::vector<FormPart> parse_multipart(MHD_Connection* connection, const std::string& body) {
    constexpr std::size_t max_form_parts = 200;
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

// libmicrohttpd accepts no response in the middle of a request's body, so this writes straight to the connection.
void send_early(MHD_Connection* connection, const Response& response) {
    const std::string text = closing_response_text(response);
    if (gnutls_session_t session = tls_session(connection)) {
        gnutls_record_send(session, text.data(), text.size());
    } else {
        ::send(connection_socket(connection), text.data(), text.size(), MSG_NOSIGNAL);
    }
}

// Makes a TLS session respond to a request in plain HTTP. Call this before the handshake.
//
// A browser is redirected to the same address with https://. A request that has credentials or a body is refused with a
// message instead, because a program that followed the redirect would go on sending its password unencrypted.
void redirect_plain_requests(gnutls_session_t session) {
    gnutls_transport_set_pull_function(session, receive_unless_plain);
    gnutls_transport_set_pull_timeout_function(session, gnutls_system_recv_timeout);
}

// ---- The server's callbacks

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

// libmicrohttpd calls this for the headers, then for each piece of the body, and once more at the end of the body.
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
    const Request whole = std::move(request);  // So that a long stream does not keep the body in memory.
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
                                        {MHD_OPTION_PER_IP_CONNECTION_LIMIT, max_connections / 2},
                                        {MHD_OPTION_CONNECTION_TIMEOUT, timeout.count()}};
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
    return ++state_->wake_count;
}

bool Server::wake_more(std::size_t round, std::size_t max_count) {
    const std::lock_guard lock(state_->mutex);
    std::erase_if(state_->suspended, [&](const auto& entry) {
        if (max_count == 0 || entry.second.since >= round) return false;
        --max_count;
        MHD_resume_connection(entry.second.connection);
        return true;
    });
    return max_count == 0;
}

}  // namespace xorjudge::http
