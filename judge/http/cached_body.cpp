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

}  // namespace xorjudge::http
