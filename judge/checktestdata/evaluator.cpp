#include "checktestdata/evaluator.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checktestdata/errors.hpp"

namespace xorjudge::checktestdata {
namespace {

[[noreturn]] void throw_wrong_type(const char* expected, const Value& value) {
    throw ScriptError(fmt::format("expected {}, but the script gives {}", expected, value.describe()));
}

}  // namespace

Value Evaluator::evaluate(const Expression& expression) {
    if (!expression.is_constant) return calculate(expression);
    if (!expression.constant.exists()) expression.constant = calculate(expression);
    return expression.constant;
}

Value Evaluator::calculate(const Expression& expression) {
    const std::vector<Expression>& operands = expression.operands;
    if (expression.kind == Expression::Kind::variable) {
        const Value* value = variables_[expression.variable].find(index_of(expression));
        if (value == nullptr) throw ScriptError(fmt::format("the variable {} has no value", name_of(expression)));
        return *value;
    }
    if (expression.kind == Expression::Kind::length) return Value(std::ssize(string(operands[0]).text()));
    Value result = evaluate(operands[0]);
    for (std::size_t i = 1; i < operands.size(); ++i)
        result = result.calculate(expression.operators[i - 1], evaluate(operands[i]), script_.limits);
    return result;
}

Value Evaluator::integer(const Expression& expression) {
    Value value = evaluate(expression);
    if (value.type() != Value::Type::integer) throw_wrong_type("an integer", value);
    return value;
}

Value Evaluator::number(const Expression& expression) {
    Value value = evaluate(expression);
    if (!value.is_number()) throw_wrong_type("a number", value);
    return value;
}

Value Evaluator::string(const Expression& expression) {
    Value value = evaluate(expression);
    if (value.type() != Value::Type::string) throw_wrong_type("a string", value);
    return value;
}

Index Evaluator::index_of(const Expression& variable) {
    Index index;
    for (const Expression& operand : variable.operands) index.append(integer(operand));
    return index;
}

std::string Evaluator::name_of(const Expression& variable) {
    return excerpt(script_.variables[variable.variable].name + index_of(variable).text());
}

void Evaluator::assign(const Expression& variable, Value value) {
    variables_[variable.variable].set(index_of(variable), std::move(value));
}

// An array may be empty, as after a loop of no rounds. But a name that no command fills is a typing mistake.
Variable& Evaluator::array(const Expression& variable) {
    if (!script_.variables[variable.variable].is_assigned)
        throw ScriptError(fmt::format("no command gives the variable {} a value", name_of(variable)));
    return variables_[variable.variable];
}

std::optional<std::string> Evaluator::find_repetition(const Expression& test) {
    std::vector<NamedVariable> columns;
    columns.reserve(test.operands.size());
    for (const Expression& operand : test.operands)
        columns.push_back({.name = script_.variables[operand.variable].name, .variable = array(operand)});
    return why_not_unique(columns);
}

bool Evaluator::compare(const Expression& comparison) {
    const Value left = evaluate(comparison.operands[0]);
    const Value right = evaluate(comparison.operands[1]);
    if (left.is_number() != right.is_number())
        throw ScriptError(fmt::format("cannot compare {} with {}", left.describe(), right.describe()));
    const std::weak_ordering order = left <=> right;
    const char symbol = comparison.operators.front();
    if (symbol == '!') return std::is_neq(order);
    if (std::is_eq(order)) return comparison.operators.back() == '=';
    return symbol == (std::is_lt(order) ? '<' : '>');
}

bool Evaluator::is_true(const Expression& test) {
    using enum Expression::Kind;
    const auto holds = [this](const Expression& operand) { return is_true(operand); };
    switch (test.kind) {
        case negation: return !is_true(test.operands[0]);
        case all_of: return std::ranges::all_of(test.operands, holds);
        case any_of: return std::ranges::any_of(test.operands, holds);
        case is_eof: return input_.at_end();
        case match: return input_.next_is_one_of(string(test.operands[0]).text());
        case unique: return !find_repetition(test);
        case in_array: return array(test.operands[1]).contains(evaluate(test.operands[0]));
        default: return compare(test);
    }
}

void Evaluator::add_facts(const Expression& expression, Strings& facts) {
    constexpr std::size_t max_facts = 4;
    if (facts.size() == max_facts) return;
    std::optional<std::string> fact;
    try {
        if (expression.kind == Expression::Kind::unique) {
            fact = find_repetition(expression);
        } else if (expression.kind == Expression::Kind::variable) {
            fact = name_of(expression) + " = " + evaluate(expression).describe();
        } else {
            for (const Expression& operand : expression.operands) add_facts(operand, facts);
        }
    } catch (const ScriptError&) {
        return;  // the test did not need this variable
    }
    if (fact && !is_one_of(*fact, facts)) facts.push_back(*fact);
}

std::string Evaluator::explain(const Expression& test) {
    Strings facts;
    add_facts(test, facts);
    return join(facts, ", ");
}

}  // namespace xorjudge::checktestdata
