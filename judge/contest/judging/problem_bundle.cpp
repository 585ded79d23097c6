#include "contest/judging/problem_bundle.hpp"

#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/core.hpp>

#include "base/json.hpp"
#include "engine/prepare/staging.hpp"

namespace xorjudge::contest {
namespace {

template <class Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_enum_v<Value> || std::is_same_v<Value, std::string>;
template <class Value>
concept Timed = requires {
    typename Value::period;
};
template <class Value>
concept Nullable = requires(Value value) {
    value.reset();
};
template <class Value>
concept Keyed = requires {
    typename Value::mapped_type;
};
template <class Value>
concept Listed = requires(Value value) {
    value.emplace_back();
};

// Going by reflection, a member that is added to Problem cannot be forgotten here.
struct Encoder {
    std::function<std::string(const Content&)> name_of_content;

    template <class Value>
    Json operator()(const Value& value) const {
        Json parts = Json::array();
        if constexpr (std::is_same_v<Value, Content>) {
            return name_of_content(value);
        } else if constexpr (std::is_same_v<Value, fs::path>) {
            return value.string();
        } else if constexpr (Plain<Value>) {
            return value;
        } else if constexpr (Timed<Value>) {
            return value.count();
        } else if constexpr (Nullable<Value>) {
            return value ? (*this)(*value) : Json();
        } else if constexpr (Keyed<Value>) {
            for (const auto& [key, item] : value) parts.push_back(Json::array({key, (*this)(item)}));
        } else if constexpr (Listed<Value>) {
            for (const auto& item : value) parts.push_back((*this)(item));
        } else if constexpr (requires { value.index(); }) {
            parts = Json::array({value.index(), std::visit(*this, value)});
        } else if constexpr (!std::is_same_v<Value, JurySolution> && !std::is_pointer_v<Value> &&
                             !std::is_empty_v<Value>) {
            boost::pfr::for_each_field(value, [&](const auto& field) { parts.push_back((*this)(field)); });
        }
        return parts;
    }
};

struct Decoder {
    std::function<Content(const std::string&)> content_named;

    template <class Value>
    void operator()(const Json& data, Value& value) const {
        if constexpr (std::is_same_v<Value, Content>) {
            value = content_named(data.get<std::string>());
        } else if constexpr (std::is_same_v<Value, fs::path>) {
            value = data.get<std::string>();
        } else if constexpr (Plain<Value>) {
            value = data.get<Value>();
        } else if constexpr (Timed<Value>) {
            value = Value(data.get<typename Value::rep>());
        } else if constexpr (Nullable<Value>) {
            if (data.is_null()) return;
            std::remove_cvref_t<decltype(*value)> inner{};
            (*this)(data, inner);
            if constexpr (requires { value.use_count(); }) {
                value = std::make_shared<decltype(inner)>(std::move(inner));
            } else {
                value = std::move(inner);
            }
        } else if constexpr (Keyed<Value>) {
            for (const Json& pair : data) (*this)(pair.at(1), value[pair.at(0).get<std::string>()]);
        } else if constexpr (Listed<Value>) {
            value.resize(data.size());
            for (std::size_t i = 0; i < data.size(); ++i) (*this)(data[i], value[i]);
        } else if constexpr (requires { value.index(); }) {
            boost::mp11::mp_with_index<std::variant_size_v<Value>>(data.at(0).get<std::size_t>(), [&](auto index) {
                (*this)(data.at(1), value.template emplace<index>());
            });
        } else if constexpr (!std::is_same_v<Value, JurySolution> && !std::is_pointer_v<Value> &&
                             !std::is_empty_v<Value>) {
            if (data.size() != boost::pfr::tuple_size_v<Value>)
                throw InternalError(
                    "the server is another build of xorjudge than this worker; install the same on both");
            boost::pfr::for_each_field(value, [&](auto& field, std::size_t i) { (*this)(data[i], field); });
        }
    }
};

struct Manifest {
    ContestProblem task;
    Problem problem;
};

// CBOR, since names and sources need not be UTF-8.
Content in_cbor(const Json& data) {
    std::string bytes;
    Json::to_cbor(data, bytes);
    return Content::from_string(std::move(bytes));
}

Problem strip_for_judging(const engine::Engine& engine, const Problem& whole) {
    Problem problem = whole;
    const auto stage = [&](Source& source) { source = engine::stage_source(engine, whole, source); };
    if (problem.checker) stage(*problem.checker);
    if (problem.grader) stage(*problem.grader);
    std::ranges::for_each(problem.extra_checkers, stage);
    problem.generators = problem.answer_solutions = problem.validators = {};
    problem.invalid_inputs = problem.invalid_outputs = problem.valid_outputs = {};
    problem.jury_solutions.clear();
    problem.shared_headers.clear();
    problem.warnings.clear();
    for (TestCase& test : problem.cases) {
        if (!gives_full_feedback(test)) test.output.reset();
        test.generator_call.reset();
        test.answer_solution.reset();
    }
    return problem;
}

}  // namespace

ProblemBundle make_problem_bundle(engine::Engine& engine, const ContestProblem& task, const Problem& problem) {
    ProblemBundle bundle;
    const Encoder encode{[&](const Content& content) {
        const Content copy = engine.cache.put_file(content);
        return bundle.blobs.emplace(engine.cache.digest(copy), copy).first->first;
    }};
    bundle.manifest = encode.name_of_content(in_cbor(encode(Manifest{task, strip_for_judging(engine, problem)})));
    return bundle;
}

std::pair<ContestProblem, engine::PreparedProblem> open_problem_bundle(
    engine::Engine& engine, const Digest& manifest, const std::function<Content(const Digest&)>& fetch) {
    Manifest opened;
    Decoder{fetch}(Json::from_cbor(fetch(manifest).text()), opened);
    engine::PreparedProblem prepared{std::move(opened.problem)};
    const Problem& problem = prepared.problem;
    const auto build = [&](const Source& source, auto& program) {
        engine.jobs.add([&] { program = engine::build_staged(engine, problem, source); });
    };
    if (problem.checker) build(*problem.checker, prepared.checker);
    if (problem.grader) build(*problem.grader, prepared.grader);
    prepared.extra_checkers.resize(problem.extra_checkers.size());
    for (std::size_t i = 0; i < problem.extra_checkers.size(); ++i)
        build(problem.extra_checkers[i], prepared.extra_checkers[i]);
    engine.jobs.run();
    return {std::move(opened.task), std::move(prepared)};
}

Content serialize_source(const Source& source) {
    return in_cbor(Encoder{&Content::text}(source));
}

Source deserialize_source(const Content& content) {
    Source source;
    Decoder{&Content::from_string}(Json::from_cbor(content.text()), source);
    return source;
}

}  // namespace xorjudge::contest
