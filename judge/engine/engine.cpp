#include "engine/engine.hpp"

#include "base/serialize.hpp"

namespace xorjudge {
namespace {

Confinement confinement_of(const Program& program, const Files& extra, bool may_fork, Bytes room) {
    Confinement confinement{program.files, program.readable, may_fork, room};
    for (const File& file : extra) put_file(confinement.files, file);
    return confinement;
}

}  // namespace

Engine::Engine(EngineSettings engine_settings, Events engine_events)
    : settings(std::move(engine_settings)),
      events(std::move(engine_events)),
      store(settings.cache_folder, settings.cache_capacity, events.ran_again),
      sandbox({.helper = settings.helper,
               .spool_folder = store.scratch_folder(),
               .level = settings.level,
               .hidden = {settings.cache_folder, settings.bundled_folder, settings.bundled_folder / "problems",
                          settings.bundled_folder / "solutions"},
               .idle_cells = 8 * std::size_t{settings.workers} + 4}),
      toolchain(Languages(settings.languages_file), store, sandbox, events.started),
      jobs(settings.workers) {}

Sandbox::Lease Engine::tool_cell(const Program& program, Bytes room, const Files& extra) {
    const Confinement confinement = confinement_of(program, extra, true, room);
    return extra.empty() ? sandbox.shared_cell(program.key, confinement) : sandbox.fresh_cell(confinement);
}

// A shared cell's box is read-only, and all that one run leaves for the next is how far it moved the process counter.
// Between the passes of one case, even that would be a way to cheat.
Sandbox::Lease Engine::submission_cell(const Program& program, const Problem& problem, const Case& test) {
    const Bytes room = problem.allow_file_writing ? problem.limits.output + mib(1) +
                                                        (problem.input_file.empty() ? Bytes{} : test.input->size())
                                                  : Bytes{};
    // A driver that the package includes may fork, to run the submission several times.
    Confinement confinement = confinement_of(program, test.files, !problem.included.empty(), room);
    confinement.is_submission = true;
    const bool shares = !problem.allow_file_writing && !problem.multi_pass && test.files.empty();
    return shares ? sandbox.shared_cell(program.key, confinement) : sandbox.fresh_cell(confinement);
}

RunResult Engine::run_submission(const Program& program, const Problem& problem, const Case& test,
                                 const Command& command, const Content& input, const Abandon& abandon) {
    const Sandbox::Lease cell = submission_cell(program, problem, test);
    if (!problem.input_file.empty()) cell->box().put(problem.input_file, input);
    RunResult result = run(*cell, command, problem.input_file.empty() ? input : Content(), abandon);
    if (!problem.output_file.empty())
        result.output = spooled(cell->box().find(problem.output_file).value_or(Content()), store.scratch_folder());
    return result;
}

Limits tool_limits(Duration time, Bytes memory, Bytes output) {
    return {
        .cpu = time, .wall = wall_limit_for(time), .memory = memory, .output = output, .files = output, .tasks = 256};
}

void add_case_input(Recipe& recipe, Store& store, const Case& test) {
    recipe.with("the input", store.digest(*test.input)).with("the case's arguments", pack(test.settings->arguments));
    for (const File& file : test.files) recipe.with("the case's file " + file.name, store.digest(file.content));
}

std::string last_words(std::string_view errors) {
    constexpr std::size_t most = 600;
    errors = trimmed(errors);
    // A sanitizer says what matters first, and ends with a map of memory.
    for (const std::string_view mark : {": runtime error: ", "ERROR: AddressSanitizer"}) {
        if (const std::size_t at = errors.find(mark); at != std::string_view::npos)
            return ": " + clipped(errors.substr(errors.rfind('\n', at) + 1), most);
    }
    if (errors.empty()) return {};
    return errors.size() <= most ? ": " + std::string(errors)
                                 : ": …" + std::string(errors.substr(errors.size() - most));
}

}  // namespace xorjudge
