// An audit, for people and as JSON.
#pragma once

#include "authoring/audit/audit_result.hpp"
#include "report/style.hpp"

namespace xorjudge::authoring {

std::string audit_text(const AuditResult& audit, const Problem& problem, const report::Style& style);
std::string audit_json(const AuditResult& audit, const Problem& problem);

}  // namespace xorjudge::authoring
