#pragma once

#include <map>
#include <string>
#include <vector>

#include "pipeline/rulings.hpp"

namespace walkover {

/// One decision, as typed or as a row of a file gives it.
struct Order {
  using Fields = std::map<std::string, std::string, std::less<>>;

  std::uint32_t line = 0;
  GameId game = 0;
  std::optional<Ruling> ruling;
  bool withdraw = false;
  std::string accept;
  std::int64_t finding = 0;
  Signature signature;
  std::string seen;  ///< The game's version as `review` printed it; empty if the row has none.

  void carry_out(Rulings& rulings) const;
};

Words order_fields();

/// Throws UsageError unless the fields are one whole decision.
Order read_order(const Order::Fields& fields);

/// Reads a CSV file. `defaults` fill the cells that it lacks. Throws Failure with file and line.
std::vector<Order> read_orders(const std::string& path, const Order::Fields& defaults);

}  // namespace walkover
