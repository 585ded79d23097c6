// Evaluates the expressions and the tests of a running Checktestdata script.
#pragma once

#include "base/text.hpp"
#include "checktestdata/input_reader.hpp"
#include "checktestdata/variable.hpp"

namespace xorjudge::checktestdata {

// Owns the values of the variables. The script and the input must outlive it. Every member may throw ScriptError.
class Evaluator {
public:
    Evaluator(const Script& script, const InputReader& input)
        : script_(script), input_(input), variables_(script.variables.size()) {}

    Value evaluate(const Expression& expression);
    // These three also check the type. An integer counts as a number.
    Value integer(const Expression& expression);
    Value number(const Expression& expression);
    Value string(const Expression& expression);
    bool is_true(const Expression& test);
    // What decided a test, such as "n = 3, a[2] = 5". It may be empty.
    std::string explain(const Expression& test);

    void assign(const Expression& variable, Value value);
    void unset(const Expression& variable) { variables_[variable.variable] = {}; }

private:
    Value calculate(const Expression& expression);
    bool compare(const Expression& comparison);
    Index index_of(const Expression& variable);
    std::string name_of(const Expression& variable);
    Variable& array(const Expression& variable);
    std::optional<std::string> find_repetition(const Expression& test);
    void add_facts(const Expression& expression, Strings& facts);

    const Script& script_;
    const InputReader& input_;
    std::vector<Variable> variables_;
};

}  // namespace xorjudge::checktestdata
