#include "http/cached_body.hpp"

#include <zlib.h>

#include "base/hash.hpp"

namespace xorjudge::http {
namespace {

std::string gzip_compress(const std::string& bytes) {
    z_stream stream{};
    if (deflateInit2(&stream, 3, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw InternalError("cannot compress");
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(bytes.data()));
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

}  // namespace

CachedBody::CachedBody(std::string type, std::string bytes)
    : type_(std::move(type)),
      etag_("W/\"" + compute_digest(bytes).substr(0, 20) + '"'),
      plain_(std::make_shared<const std::string>(std::move(bytes))),
      gzipped_(std::make_shared<const std::string>(gzip_compress(*plain_))) {}

Response CachedBody::respond(const Request& request) const {
    Response response{
        .type = type_,
        .body = plain_,
        .headers = {{"ETag", etag_}, {"Cache-Control", "private, no-cache"}, {"Vary", "Accept-Encoding"}}};
    if (request.header("accept-encoding").find("gzip") != std::string::npos) {
        response.body = gzipped_;
        response.headers.emplace_back("Content-Encoding", "gzip");
    }
    if (request.header("if-none-match") == etag_) response.status = 304;
    return response;
}

void VersionedCache::rebuild(std::size_t version, const std::function<CachedBody()>& make) {
    const std::lock_guard making(build_mutex_);
    if (body_ && version_ >= version) return;
    const auto began = Clock::now();
    // By wall time, a small body would seem slow to build whenever its thread had to wait.
    const Duration before = thread_cpu_time();
    auto made = std::make_shared<const CachedBody>(make());
    const Duration took = thread_cpu_time() - before;
    const std::lock_guard lock(mutex_);
    body_ = std::move(made);
    version_ = version;
    current_at_ = began;
    next_rebuild_at_ = took > std::chrono::milliseconds(5) ? std::optional(began + 10 * took) : std::nullopt;
}

std::shared_ptr<const CachedBody> VersionedCache::get(std::size_t version, const std::function<CachedBody()>& make) {
    std::unique_lock lock(mutex_);
    const auto now = Clock::now();
    if (body_ && version_ >= version) {
        current_at_ = now;
    } else if (!next_rebuild_at_ || now - current_at_ > std::chrono::seconds(2)) {
        lock.unlock();
        rebuild(version, make);
        lock.lock();
    } else if (now >= *next_rebuild_at_ &&
               (!rebuilding_.valid() || rebuilding_.wait_for(Duration::zero()) == std::future_status::ready)) {
        rebuilding_ = std::async(std::launch::async, [this, version, make] { rebuild(version, make); });
    }
    return body_;
}

}  // namespace xorjudge::http
