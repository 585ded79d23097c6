#include "checktestdata/expression_parser.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "checktestdata/errors.hpp"

namespace xorjudge::checktestdata {
namespace {

Expression make_literal(Value value) {
    return {.kind = Expression::Kind::literal, .is_constant = true, .constant = std::move(value)};
}

Expression with_operand(Expression::Kind kind, Expression operand) {
    Expression result{.kind = kind, .is_constant = operand.is_constant};
    result.operands.push_back(std::move(operand));
    return result;
}

void add_operand(Expression& result, std::string_view symbol, Expression operand) {
    result.operators += symbol;
    result.is_constant = result.is_constant && operand.is_constant;
    result.operands.push_back(std::move(operand));
}

}  // namespace

ExpressionParser::Nesting::Nesting(ExpressionParser& parser) : depth_(parser.depth_) {
    if (depth_ == max_nesting)
        throw ScriptError(fmt::format("this is nested more than {} deep", max_nesting), parser.tokens_.peek().line);
    ++depth_;
}

Expression ExpressionParser::require_value(Expression parsed) const {
    if (parsed.is_test()) throw ScriptError("expected a number or a string, but found a test", tokens_.peek().line);
    return parsed;
}

Expression ExpressionParser::require_test(Expression parsed) const {
    if (!parsed.is_test()) tokens_.fail("a comparison, such as == or <");
    return parsed;
}

Expression ExpressionParser::expression() {
    return require_value(sum());
}

Expression ExpressionParser::test() {
    return require_test(any_of());
}

Expression ExpressionParser::logic(Expression::Kind kind, std::string_view symbol, Rule operand) {
    Expression first = (this->*operand)();
    if (tokens_.peek().text != symbol) return first;
    Expression result = with_operand(kind, require_test(std::move(first)));
    while (tokens_.skip(symbol)) add_operand(result, "", require_test((this->*operand)()));
    return result;
}

Expression ExpressionParser::any_of() {
    return logic(Expression::Kind::any_of, "||", &ExpressionParser::all_of);
}

Expression ExpressionParser::all_of() {
    return logic(Expression::Kind::all_of, "&&", &ExpressionParser::negation);
}

Expression ExpressionParser::negation() {
    if (!tokens_.skip("!")) return comparison();
    const Nesting nesting(*this);
    return with_operand(Expression::Kind::negation, require_test(negation()));
}

Expression ExpressionParser::comparison() {
    Expression left = sum();
    const std::string_view symbol = tokens_.peek().text;
    if (!is_one_of(symbol, {"<", ">", "<=", ">=", "==", "!="})) return left;
    Expression result = with_operand(Expression::Kind::comparison, require_value(std::move(left)));
    tokens_.take();
    add_operand(result, symbol, expression());
    return result;
}

Expression ExpressionParser::arithmetic(std::string_view symbols, Rule operand) {
    const auto has_operator = [&] {
        return tokens_.peek().text.size() == 1 && has_substring(symbols, tokens_.peek().text);
    };
    Expression first = (this->*operand)();
    if (!has_operator()) return first;
    Expression result = with_operand(Expression::Kind::arithmetic, require_value(std::move(first)));
    while (has_operator()) {
        const std::string_view symbol = tokens_.take().text;
        add_operand(result, symbol, require_value((this->*operand)()));
    }
    return result;
}

Expression ExpressionParser::sum() {
    return arithmetic("+-", &ExpressionParser::product);
}

Expression ExpressionParser::product() {
    return arithmetic("*/%", &ExpressionParser::factor);
}

Expression ExpressionParser::factor() {
    if (!tokens_.skip("-")) return arithmetic("^", &ExpressionParser::exponent);
    const Nesting nesting(*this);
    Expression result = with_operand(Expression::Kind::arithmetic, make_literal(Value(0)));
    add_operand(result, "-", require_value(factor()));
    return result;
}

// Either side of a ^.
Expression ExpressionParser::exponent() {
    return tokens_.peek().text == "-" ? factor() : primary();
}

Expression ExpressionParser::primary() {
    const Token::Kind kind = tokens_.peek().kind;
    if (kind == Token::Kind::number) return make_literal(Value::from_number(tokens_.take().text, script_.limits));
    if (kind == Token::Kind::string) return make_literal(Value::from_string(tokens_.take().bytes));
    if (kind == Token::Kind::name) return variable();
    if (tokens_.skip("ISEOF")) return {.kind = Expression::Kind::is_eof};
    const Nesting nesting(*this);
    Expression result = tokens_.skip("(") ? any_of() : call();
    tokens_.expect(")");
    return result;
}

// Without its closing parenthesis.
Expression ExpressionParser::call() {
    using enum Expression::Kind;
    if (!is_one_of(tokens_.peek().text, {"STRLEN", "MATCH", "UNIQUE", "INARRAY"}))
        tokens_.fail("a number, a string or a variable in small letters");
    const std::string_view function = tokens_.take().text;
    tokens_.expect("(");
    if (function == "UNIQUE") return {.kind = unique, .operands = names()};
    if (function != "INARRAY") return with_operand(function == "STRLEN" ? length : match, expression());
    Expression result = with_operand(in_array, expression());
    tokens_.expect(",");
    add_operand(result, "", name());
    return result;
}

Expression ExpressionParser::name() {
    if (tokens_.peek().kind != Token::Kind::name) tokens_.fail("a variable in small letters");
    const auto [place, is_new] = places_.try_emplace(tokens_.take().text, places_.size());
    if (is_new) script_.variables.push_back({.name = std::string(place->first)});
    return {.kind = Expression::Kind::variable, .variable = place->second};
}

std::vector<Expression> ExpressionParser::names() {
    std::vector<Expression> result;
    do {
        result.push_back(name());
    } while (tokens_.skip(","));
    return result;
}

Expression ExpressionParser::variable() {
    Expression result = name();
    if (!tokens_.skip("[")) return result;
    const Nesting nesting(*this);
    do {
        result.operands.push_back(expression());
    } while (tokens_.skip(","));
    tokens_.expect("]");
    return result;
}

Expression ExpressionParser::target() {
    Expression result = variable();
    script_.variables[result.variable].is_assigned = true;
    return result;
}

}  // namespace xorjudge::checktestdata
