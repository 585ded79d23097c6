#include "http/listener.hpp"

#include <fmt/core.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace xorjudge::http {

Endpoint parse_endpoint(const std::string& text) {
    const std::size_t colon = text.rfind(':');
    const auto port = parse_integer(text.substr(colon + 1));
    if (!port || *port < 0 || *port > 65535 || colon == 0)
        throw UsageError(fmt::format("'{}' is not HOST:PORT, such as 0.0.0.0:8080", text));
    const std::string host = colon == std::string::npos ? "127.0.0.1" : text.substr(0, colon);
    return {replace_all(replace_all(host, "[", ""), "]", ""), static_cast<std::uint16_t>(*port)};
}

Listener::Listener(const Endpoint& endpoint) {
    const auto refuse = [&](const char* reason) {
        throw UsageError(fmt::format("cannot listen on port {} of {}: {}; choose another address or port",
                                     endpoint.port, endpoint.host, reason));
    };
    const addrinfo hints{.ai_flags = AI_NUMERICSERV,
                         .ai_family = endpoint.host == "localhost" ? AF_INET : AF_UNSPEC,
                         .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (const int error = ::getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &hints, &found))
        refuse(::gai_strerror(error));
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, ::freeaddrinfo);
    socket_ = Descriptor(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    const int yes = 1;
    if (!socket_ || ::setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) < 0 ||
        ::bind(socket_.get(), found->ai_addr, found->ai_addrlen) < 0 || ::listen(socket_.get(), SOMAXCONN) < 0)
        refuse(std::strerror(errno));
    check_syscall(::getsockname(socket_.get(), found->ai_addr, &found->ai_addrlen), "learn the port");
    host_ = numeric_host(found->ai_addr);
    port_ = ntohs(reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_port);  // IPv6 has it in the same place.
}

std::string numeric_host(const sockaddr* address) {
    std::array<char, NI_MAXHOST> host{};
    const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
    ::getnameinfo(address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
    return host.data();
}

std::string host_name() {
    std::array<char, 256> name{};
    check_syscall(::gethostname(name.data(), name.size() - 1), "read this computer's name");
    return name.data();
}

Strings external_addresses() {
    ifaddrs* first = nullptr;
    check_syscall(::getifaddrs(&first), "list this computer's addresses");
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    Strings found;
    for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
        const bool is_ipv4 = interface->ifa_addr != nullptr && interface->ifa_addr->sa_family == AF_INET;
        const bool is_external = (interface->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
        if (is_ipv4 && is_external) found.push_back(numeric_host(interface->ifa_addr));
    }
    return found;
}

Strings Listener::hosts() const {
    if (host_ != "0.0.0.0" && host_ != "::") return {host_.find(':') == std::string::npos ? host_ : "[" + host_ + "]"};
    const Strings found = external_addresses();
    return found.empty() ? Strings{"127.0.0.1"} : found;
}

}  // namespace xorjudge::http
