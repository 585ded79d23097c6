// Joins lambdas into one visitor for std::visit. A visit that misses an alternative does not compile.
#pragma once

namespace xorjudge {

template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

}  // namespace xorjudge
