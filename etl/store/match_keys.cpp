#include "store/match_keys.hpp"

#include <fmt/format.h>

#include <boost/endian/conversion.hpp>

#include "db/columns.hpp"
#include "model/sorted_groups.hpp"

namespace walkover {
namespace {

/// With fewer keys, hardly any two would share a row.
constexpr std::size_t min_keys_to_share_rows = 100'000;
constexpr std::size_t holder_bytes = 16;

std::uint64_t start_of(std::uint64_t key) {
  return key >> 48U;
}

void append_holder(std::string& bytes, const KeyHolder& holder) {
  std::array<unsigned char, holder_bytes> packed{};
  boost::endian::store_little_u64(packed.data(), holder.key);
  boost::endian::store_little_s32(&packed[8], holder.heading);
  boost::endian::store_little_u16(&packed[12], holder.games);
  boost::endian::store_little_s16(&packed[14], holder.sign);
  bytes.append(reinterpret_cast<const char*>(packed.data()), packed.size());
}

KeyHolder holder_at(const char* bytes) {
  const auto* packed = reinterpret_cast<const unsigned char*>(bytes);
  return {boost::endian::load_little_u64(packed), boost::endian::load_little_s32(packed + 8),
          boost::endian::load_little_u16(packed + 12), boost::endian::load_little_s16(packed + 14)};
}

std::string has_one_of(const std::vector<std::uint64_t>& keys) {
  std::vector<std::int64_t> rows(keys.begin(), keys.end());
  std::ranges::transform(keys, std::back_inserter(rows), start_of);
  sort_unique(rows);
  // The planner cannot see how long an array from a subquery is, and so keeps to the index.
  return fmt::format("key = ANY(ARRAY(SELECT unnest('{{{}}}'::bigint[])))", fmt::join(rows, ","));
}

}  // namespace

void write_match_keys(Transaction& transaction, const Batch& batch, RowIds& row_ids, const MatchKeys& keys) {
  struct Part {
    std::int64_t source;
    std::int32_t heading;
    std::uint16_t games;
  };
  std::vector<Part> parts;
  parts.reserve(keys.parts.size());
  for (const auto& [heading, games] : keys.parts) {
    parts.push_back({batch.claim_set.sources[batch.claim_set.headings[heading].source].id, row_ids.heading_id(heading),
                     static_cast<std::uint16_t>(std::min<std::uint32_t>(games, UINT16_MAX))});
  }
  const bool share_rows = keys.keys.size() >= min_keys_to_share_rows;
  const auto row_key = [&](const MatchKeyRow& one) { return share_rows ? start_of(one.key) : one.key; };
  CopyIn copy(transaction, "walkover.match_keys");
  std::string bytes;
  for_each_sorted_group(keys.keys, row_key, [&](std::span<const MatchKeyRow> run) {
    std::int64_t only_source = parts[run.front().part].source;
    bytes.clear();
    for (const MatchKeyRow& one : run) {
      const Part& part = parts[one.part];
      append_holder(bytes, {one.key, part.heading, part.games, one.sign});
      only_source = part.source == only_source ? only_source : 0;
    }
    RowWriter(copy).big("key", row_key(run.front())).integer_or_null("source_id", only_source).text("holders", bytes);
  });
  copy.finish();
}

void delete_all_match_keys(Transaction& transaction) {
  transaction.execute("DELETE FROM walkover.match_keys");
}

KeyHolders find_key_holders(Transaction& transaction, const std::vector<std::uint64_t>& keys, Lookup lookup) {
  KeyHolders found;
  for (CopyOut copy(transaction, fmt::format("SELECT holders FROM walkover.match_keys WHERE {}",
                                             lookup == Lookup::by_index ? has_one_of(keys) : "true"));
       copy.next();) {
    // A row's keys are sorted too.
    auto next = keys.end();
    const std::string_view bytes = copy.bytes(0);
    for (std::size_t at = 0; at + holder_bytes <= bytes.size(); at += holder_bytes) {
      const KeyHolder holder = holder_at(&bytes[at]);
      next = at == 0 ? std::ranges::lower_bound(keys, holder.key)
                     : std::find_if(next, keys.end(), [&](std::uint64_t key) { return key >= holder.key; });
      if (next != keys.end() && *next == holder.key) {
        found.holders.push_back(holder);
        found.headings.try_emplace(holder.heading);
      }
    }
  }

  std::vector<std::int32_t> ids;
  for (const auto& heading : std::exchange(found.headings, {})) {
    ids.push_back(heading.first);
  }
  if (ids.empty()) {
    return found;
  }
  for (CopyOut copy(transaction,
                    fmt::format("SELECT heading_id, event_id, first_day, last_day, is_table, results_only, name_key "
                                "FROM walkover.headings JOIN walkover.sources USING (source_id) "
                                "WHERE heading_id = ANY({}) AND event_id IS NOT NULL",
                                id_array(ids)));
       copy.next();) {
    RowReader row(copy);
    const auto id = row.number();
    found.headings[id] = {row.number(), row.day(),  row.day(),
                          row.flag(),   row.flag(), static_cast<std::uint64_t>(row.number<std::int64_t>())};
  }
  return found;
}

}  // namespace walkover
