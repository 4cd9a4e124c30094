#include "rules/exported.hpp"

#include <optional>
#include <tuple>

#include "rules/statement.hpp"

namespace walkover {
namespace {

Verdict verdict_in(const PairingClaim& record) {
  const ExportedVerdict& exported = *record.claim->exported;
  return {.result = statement_of(record.white_mark(), record.black_mark()).result,
          .rating_result = record.reversed ? reversed(exported.rating_result) : exported.rating_result,
          .played = exported.played,
          .rated = exported.rated,
          .reason = exported.reason,
          .cause = record.claim->cause};
}

ExportKind export_kind(const Verdict& verdict) {
  switch (verdict.rated) {
    case Rated::yes:
      return verdict.rating_result == Result::none ? ExportKind::rated : ExportKind::overturned;
    case Rated::no:
      return ExportKind::unrated;
    case Rated::hold:
      break;
  }
  return verdict.reason == Reason::pending ? ExportKind::pending : ExportKind::held;
}

/// A game first waits for its result, may then be held, and is finally settled. So of two exports, the one at the
/// higher stage is the later.
int stage_of(const Verdict& verdict) {
  return verdict.reason == Reason::pending ? 0 : verdict.rated == Rated::hold ? 1 : 2;
}

bool disagree(const Verdict& a, const Verdict& b) {
  return a.result != b.result || a.rating_result != b.rating_result || a.played != b.played || a.rated != b.rated;
}

}  // namespace

Pairing without_exports(const Pairing& pairing, Claim& moves_only) {
  Pairing originals = pairing;
  std::erase_if(originals.claims, [](const PairingClaim& one) { return one.claim->exported.has_value(); });
  if (const PairingClaim* record = pairing.record(); record != nullptr && record->claim->exported) {
    moves_only = *record->claim;
    moves_only.mark = moves_only.opponent_mark = Mark::pending;
    originals.claims.emplace_back(*record).claim = &moves_only;
  }
  return originals;
}

void weigh_exports(const Pairing& pairing, Evidence& evidence) {
  std::optional<Verdict> latest;
  bool split = false;
  for (const PairingClaim& attached : pairing.claims) {
    if (attached.superseded || !attached.claim->exported) {
      continue;
    }
    const Verdict verdict = verdict_in(attached);
    if (!latest || stage_of(verdict) > stage_of(*latest)) {
      latest = verdict;
      split = false;
    } else if (stage_of(verdict) == stage_of(*latest)) {
      split = split || disagree(verdict, *latest);
      // It does not matter which of the two is chosen, as long as the order of imports does not decide.
      const auto order = [](const Verdict& one) { return std::tie(one.reason, one.cause, one.played, one.rated); };
      latest = order(verdict) > order(*latest) ? verdict : *latest;
    }
  }
  if (!latest) {
    return;
  }
  const Result stated = as_game(evidence.result);
  const bool differs =
      split || (stated != Result::none && stated != as_game(latest->result) && stated != latest->rating_result);
  evidence.exported = *latest;
  evidence.facts.set(Fact::exported, split ? ExportKind::split : export_kind(*latest));
  evidence.facts.set(Fact::originals, !pairing.has_original() ? Originals::absent
                                      : differs               ? Originals::differ
                                                              : Originals::agree);
}

}  // namespace walkover
