#include "sandbox/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

#include <cstring>

namespace xorjudge::sandbox {
namespace {
constexpr std::size_t max_descriptors = 5;  // the standard streams and two FIFOs
constexpr std::size_t max_message_size = 192 << 10;

struct alignas(cmsghdr) ControlBuffer {
    std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> bytes{};
};
}  // namespace

std::pair<Channel, Channel> Channel::make_pair() {
    std::array<int, 2> ends{};
    check_syscall(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
    return {Channel(Descriptor(ends[0])), Channel(Descriptor(ends[1]))};
}

void Channel::send(MessageType kind, std::string_view bytes, const std::vector<int>& descriptors) const {
    if (bytes.size() > max_message_size) throw InternalError("a program's arguments are longer than 192 KiB");
    std::array<iovec, 2> parts{{{&kind, sizeof kind}, {const_cast<char*>(bytes.data()), bytes.size()}}};
    ControlBuffer control;
    msghdr header{};
    header.msg_iov = parts.data();
    header.msg_iovlen = parts.size();
    if (const std::size_t size = descriptors.size() * sizeof(int); size > 0) {
        header.msg_control = &control;
        header.msg_controllen = CMSG_SPACE(size);
        cmsghdr* rights = CMSG_FIRSTHDR(&header);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        rights->cmsg_len = CMSG_LEN(size);
        std::memcpy(CMSG_DATA(rights), descriptors.data(), size);
    }
    if (::sendmsg(socket_.get(), &header, MSG_NOSIGNAL) < 0 && errno != EPIPE && errno != ECONNRESET) {
        throw_system_error("write to the sandbox's channel");
    }
}

Message Channel::receive() const {
    Message message;
    std::array<char, max_message_size> buffer;
    std::array<iovec, 2> parts{{{&message.type, sizeof message.type}, {buffer.data(), buffer.size()}}};
    ControlBuffer control;
    msghdr header{};
    header.msg_iov = parts.data();
    header.msg_iovlen = parts.size();
    header.msg_control = &control;
    header.msg_controllen = sizeof control;
    const ssize_t got = TEMP_FAILURE_RETRY(::recvmsg(socket_.get(), &header, MSG_CMSG_CLOEXEC));
    if (got == 0 || (got < 0 && errno == ECONNRESET)) return {};
    message.payload.assign(buffer.data(),
                           static_cast<std::size_t>(check_syscall(got, "read the sandbox's channel")) - 1);
    if (const cmsghdr* rights = CMSG_FIRSTHDR(&header)) {
        std::array<int, max_descriptors> numbers{};
        const std::size_t size = rights->cmsg_len - CMSG_LEN(0);
        std::memcpy(numbers.data(), CMSG_DATA(rights), size);
        for (std::size_t i = 0; i < size / sizeof(int); ++i) message.descriptors.emplace_back(numbers.at(i));
    }
    if ((header.msg_flags & MSG_CTRUNC) != 0) throw_system_error("receive a descriptor", EMFILE);
    return message;
}

}  // namespace xorjudge::sandbox
