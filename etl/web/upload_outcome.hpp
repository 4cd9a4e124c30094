#pragma once

#include "pipeline/uploads.hpp"
#include "report/page/templates.hpp"

namespace walkover::web {

/// What an upload would do or has done, for upload_state.html.
Values upload_outcome_values(Transaction& transaction, const UploadOutcome& outcome);

}  // namespace walkover::web
