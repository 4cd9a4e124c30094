#pragma once

#include <span>
#include <vector>

#include "match/groups.hpp"
#include "match/overlap.hpp"

namespace walkover::match {

/// Accounts joined into events: first as people have decreed, then by evidence, the strongest first.
class Unions {
 public:
  struct Union {
    std::vector<Index> accounts;  ///< Empty once it has gone into another.
    std::int32_t manual_group = 0;
    bool has_table = false;
    bool ambiguous = false;  ///< It has no table and fits several equally well.
  };

  Unions(const std::vector<Account>& accounts, Overlaps& overlaps);

  /// Takes links that are equally strong. None is followed that the other accounts of the two sides rule out, so a
  /// scrap that fits two events cannot fuse them.
  void follow(int strength, std::span<const AccountPair> links);

  const std::vector<Union>& all() const { return unions_; }

 private:
  bool can_join(Index x, Index y, AccountPair link);
  void mark_ambiguous(std::span<const AccountPair> links);
  void join(Index a, Index b);

  const std::vector<Account>& accounts_;
  Overlaps& overlaps_;
  Groups groups_;
  std::vector<Union> unions_;
};

}  // namespace walkover::match
