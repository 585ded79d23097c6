// A package's statements, editorials and code, for co-setters to read on the page of `verify --html`.
#pragma once

#include "engine/engine.hpp"

namespace xorjudge::authoring {

// A statement or an editorial.
struct ProofreadingText {
    std::string heading;  // "Statement (en)"
    std::string html;     // it needs no script and no other file
    std::string note;     // why there is no HTML
};

struct ProofreadingFile {
    std::string name;
    std::string text;  // its first 64 KiB
};

// The programs of one kind.
struct ProofreadingCode {
    std::string heading;  // "Input validators"
    std::vector<ProofreadingFile> files;
};

struct Proofreading {
    std::vector<ProofreadingText> texts;
    std::vector<ProofreadingCode> code;
};

// The problem must be prepared. This uses the engine's job graph.
Proofreading collect_proofreading(engine::Engine& engine, const Problem& problem);

}  // namespace xorjudge::authoring
