#include "http/cached_body.hpp"

#include <zlib.h>

#include <ctime>

#include "base/hash.hpp"

namespace xorjudge::http {
namespace {

std::string gzipped(const std::string& bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, 3, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw Fault("cannot compress");
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

// By the wall, a small document would seem slow whenever its thread had to wait.
Duration thread_time() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + Duration(time.tv_nsec / 1000);
}

}  // namespace

Document::Document(std::string type, std::string bytes)
    : type_(std::move(type)),
      tag_("W/\"" + digest_of(bytes).substr(0, 20) + '"'),
      plain_(std::make_shared<const std::string>(std::move(bytes))),
      gzipped_(std::make_shared<const std::string>(gzipped(*plain_))) {}

Response Document::answer(const Request& request) const {
    Response response{.type = type_,
                      .body = plain_,
                      .headers = {{"ETag", tag_}, {"Cache-Control", "private, no-cache"}, {"Vary", "Accept-Encoding"}}};
    if (request.header("accept-encoding").find("gzip") != std::string::npos) {
        response.body = gzipped_;
        response.headers.emplace_back("Content-Encoding", "gzip");
    }
    if (request.header("if-none-match") == tag_) response.status = 304;
    return response;
}

void FollowingDocument::remake(std::size_t version, const std::function<Document()>& make) {
    const std::lock_guard making(making_);
    if (document_ && version_ >= version) return;
    const auto began = Clock::now();
    const Duration before = thread_time();
    auto made = std::make_shared<const Document>(make());
    const Duration took = thread_time() - before;
    const std::lock_guard lock(mutex_);
    document_ = std::move(made);
    version_ = version;
    current_at_ = began;
    rests_until_ = took > std::chrono::milliseconds(5) ? std::optional(began + 10 * took) : std::nullopt;
}

std::shared_ptr<const Document> FollowingDocument::at(std::size_t version, const std::function<Document()>& make) {
    std::unique_lock lock(mutex_);
    const auto now = Clock::now();
    if (document_ && version_ >= version) {
        current_at_ = now;
    } else if (!rests_until_ || now - current_at_ > std::chrono::seconds(2)) {
        lock.unlock();
        remake(version, make);
        lock.lock();
    } else if (now >= *rests_until_ &&
               (!remaking_.valid() || remaking_.wait_for(Duration::zero()) == std::future_status::ready)) {
        remaking_ = std::async(std::launch::async, [this, version, make] { remake(version, make); });
    }
    return document_;
}

}  // namespace xorjudge::http
