// The main function of a generator. It parses the arguments, seeds the random source from `seed=N` (0 if absent),
// flushes the output, and turns any failure into one line on stderr and a non-zero exit code.
#pragma once

#include <cstdint>
#include <exception>
#include <optional>
#include <string_view>

#include "generators/arguments.hpp"
#include "generators/errors.hpp"
#include "generators/file.hpp"
#include "generators/random.hpp"
#include "generators/tape.hpp"
#include "generators/writer.hpp"

namespace xorjudge::setter {

/// Calls `body(Arguments&, Random&, Writer&)` and returns the exit code.
template <class Body>
int run_generator(int argc, const char* const* argv, const Body& body, const Streams& streams = {}) {
    try {
        std::optional<Tape> taped;
        Tape* tape = argc > 1 && std::string_view(argv[1]) == "--tape" ? &taped.emplace(streams.input) : nullptr;
        Arguments arguments(taped ? argc - 1 : argc, taped ? argv + 1 : argv);
        const auto seed = arguments.integer_or<std::uint64_t>("seed", 0, UINT64_MAX, 0);
        Random random(taped ? seed ^ taped->salt() : seed, tape);
        arguments.follow(tape);
        Writer out(streams.output);
        body(arguments, random, out);
        arguments.ensure_all_used();
        out.flush();
        if (taped) taped->write(streams.output);
        return 0;
    } catch (const std::exception& error) {
        write_all(streams.errors, concat(error.what(), '\n'));
        return exit_fault;
    }
}

}  // namespace xorjudge::setter
