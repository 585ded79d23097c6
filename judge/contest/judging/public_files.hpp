// What teams may see of a problem: its statements, its samples and its attachments.
#pragma once

#include "statement/statement.hpp"

namespace xorjudge::contest {

constexpr const char* statement_pdf_name = "statement.pdf";

struct PublicFiles {
    // One for each language, with the preferred one first. A problem with no statement has one that is empty. Among
    // several, an unknown language has the standard code "und".
    std::vector<statement::Rendering> statements;
    Files downloads;  // samples.zip, attachments.zip if there are many attachments, and the attachments

    // The statement in exactly that language, or else the preferred one.
    const statement::Rendering& statement_in(const std::string& language) const;
    // The downloads, after the statement's own PDF if it has one.
    Files downloads_for(const statement::Rendering& statement) const;
    // What could not be rendered, in all languages.
    Diagnostics warnings() const;
};

// The problem's samples must have been generated. This uses the engine's job graph.
PublicFiles collect_public_files(engine::Engine& engine, const Problem& problem);

}  // namespace xorjudge::contest
