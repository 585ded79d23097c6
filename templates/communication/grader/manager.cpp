// Reads the test case, and talks with the two processes of a submission: 0 encodes, and 1 decodes. Its arguments are
// the FIFO from each process and the FIFO to it. It prints a score from 0 to 1, and a message on standard error.
#include <csignal>
#include <cstdio>
#include <cstring>

namespace {

constexpr std::size_t best_length = 31;
constexpr std::size_t max_length = 100;

int finish(double score, const char* message) {
    std::printf("%g\n", score);
    std::fprintf(stderr, "%s\n", message);
    return 0;
}

}  // namespace

int main(int argc, char** argv) {
    int x = 0;
    int inverted = 0;
    if (argc < 5 || std::scanf("%d %d", &x, &inverted) != 2) return 1;
    // CMS and TPS need both this and the order in which the FIFOs are opened.
    std::signal(SIGPIPE, SIG_IGN);
    std::FILE* to_encoder = std::fopen(argv[2], "w");
    std::FILE* from_encoder = std::fopen(argv[1], "r");
    std::FILE* to_decoder = std::fopen(argv[4], "w");
    std::FILE* from_decoder = std::fopen(argv[3], "r");

    std::fprintf(to_encoder, "%d\n", x);
    std::fflush(to_encoder);
    char bits[max_length + 2] = "";
    if (std::fgets(bits, sizeof bits, from_encoder) == nullptr) return finish(0, "encode() did not return");
    const std::size_t length = std::strspn(bits, "01");
    if (length == 0 || bits[length] != '\n') return finish(0, "the message must be 1 to 100 characters, each 0 or 1");

    for (std::size_t i = 0; inverted == 1 && i < length; ++i) bits[i] = bits[i] == '0' ? '1' : '0';
    std::fputs(bits, to_decoder);
    std::fflush(to_decoder);
    long long decoded = 0;
    if (std::fscanf(from_decoder, "%18lld", &decoded) != 1) return finish(0, "decode() did not return");
    if (decoded != x) return finish(0, "decode() returned the wrong number");
    return length <= best_length ? finish(1, "translate:success") : finish(0.5, "the message has more than 31 bits");
}
