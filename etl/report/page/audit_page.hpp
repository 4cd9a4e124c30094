#pragma once

#include <string>

#include "store/read/audit.hpp"

namespace walkover {

/// One HTML page that needs no other file, no network and no script. Each list has at most `most_rows`.
std::string audit_page(Transaction& transaction, const std::string& url, const AuditScope& scope,
                       std::size_t most_rows);
/// What that page shows, to stand within another.
std::string audit_markup(Transaction& transaction, const std::string& url, const AuditScope& scope,
                         std::size_t most_rows);

}  // namespace walkover
