#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "store/read/audit.hpp"

namespace walkover {

using AuditAnswers = std::map<std::string_view, QueryRows>;

/// Runs several audit queries, in about the order given, all on `transaction`'s snapshot. Further connections to `url`
/// share the work if the server allows them, since each query reads every pairing on one core.
AuditAnswers run_audits(Transaction& transaction, const std::string& url, const std::vector<std::string_view>& names,
                        const AuditScope& scope);

}  // namespace walkover
