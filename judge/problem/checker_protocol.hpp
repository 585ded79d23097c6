// The ways in which a problem's checker, interactor and validators take their arguments and give their results.
//
// Each protocol has its parameters in problem/checker_protocols/, and its behaviour in engine/checkers/. Every protocol
// has the member `interactor_writes_output`; see the function of that name in problem.hpp.
#pragma once

#include <variant>

#include "problem/checker_protocols/icpc.hpp"
#include "problem/checker_protocols/testlib.hpp"

namespace xorjudge {

using CheckerProtocol = std::variant<IcpcProtocol, TestlibProtocol>;

}  // namespace xorjudge
