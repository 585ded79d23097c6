// Linked with each submission in C++. Its arguments are the FIFO from the manager, the FIFO to it, and its index.
#include <cstdio>
#include <cstdlib>

#include "message.h"

int main(int argc, char** argv) {
    if (argc < 4) return 1;
    std::FILE* from_manager = std::fopen(argv[1], "r");
    std::FILE* to_manager = std::fopen(argv[2], "w");
    char word[101] = "";
    if (std::fscanf(from_manager, "%100s", word) != 1) return 0;  // the manager has already rejected the submission
    const std::string reply = argv[3][0] == '0' ? encode(std::atoi(word)) : std::to_string(decode(word));
    std::fprintf(to_manager, "%s\n", reply.c_str());
    std::fflush(to_manager);
}
