#include "pipeline/run.hpp"

#include "match/keys.hpp"
#include "match/players/register.hpp"
#include "pipeline/rematch.hpp"
#include "store/register/members.hpp"

namespace walkover {

RuleSet rules_of(const StoredSettings& settings) {
  std::vector<RuleFile> files;
  files.reserve(settings.rules.size());
  for (const StoredFile& file : settings.rules) {
    files.push_back({file.name, file.text});
  }
  return files.empty() ? load_rule_set(std::string(default_rule_set)) : compile_rule_set(std::move(files));
}

match::Weights weights_of(const StoredSettings& settings) {
  return match::Weights({settings.weights.name, settings.weights.text});
}

Run::Run(RunOptions options)
    : describes_events(options.describes_events),
      version_(options.version),
      rules_(options.rules ? std::move(*options.rules) : rules_of(before_)),
      weights_(options.weights ? std::move(*options.weights) : weights_of(before_)) {}

Run::Run(Database& database, RunOptions options)
    : database_(&database),
      command_(options.command),
      version_(options.version),
      transaction_(std::in_place, database),
      counters_(begin_writing(transaction(), options.waiting)),
      before_(stored_settings(transaction())),
      rules_(options.rules ? std::move(*options.rules) : rules_of(before_)),
      weights_(options.weights ? std::move(*options.weights) : weights_of(before_)) {
  record_start(counters_.game);
}

Run::Run(Database& database, RunOptions options, std::future<void> schema)
    : database_(&database),
      schema_(std::move(schema)),
      command_(options.command),
      waiting_(options.waiting),
      version_(options.version),
      rules_(options.rules ? std::move(*options.rules) : rules_of(before_)),
      weights_(options.weights ? std::move(*options.weights) : weights_of(before_)),
      id_(1) {}

Transaction& Run::transaction() {
  if (schema_.valid()) {
    schema_.get();
    begin_writing(transaction_.emplace(*database_), waiting_);
    if (!stored_settings(*transaction_).rules.empty()) {
      throw NoLongerEmpty();
    }
    record_start(Counters().game);
  }
  return transaction_.value();
}

void Run::record_start(GameId first_game) {
  StoredSettings now{.rules_sha256 = rules_.sha256,
                     .weights = {weights_.file().name, weights_.file().text},
                     .weights_sha256 = weights_.sha256(),
                     .key_version = match::key_version(weights_.limits())};
  for (const RuleFile& file : rules_.files) {
    now.rules.push_back({file.name, file.text});
  }
  id_ = insert_run(transaction(), command_, version_, rules_.name, now, first_game);
  stored_records = count_stored_records(transaction());
  wrote = now.rules_sha256 != before_.rules_sha256 || now.weights_sha256 != before_.weights_sha256 ||
          now.key_version != before_.key_version;
  settings_changed = wrote && counters_.event > 1;
  keys_outdated = settings_changed && now.key_version != before_.key_version;
}

const match::Register& Run::members() {
  if (!members_) {
    members_ =
        std::make_shared<match::Register>(weights_, load_members(transaction()), load_assignments(transaction()));
  }
  return *members_;
}

void Run::commit() {
  if (settings_changed) {
    rematch_all(*this);
  }
  finish_run(transaction(), id_, summary_, counters_);
  transaction().commit();
  summary_.run = id_;
}

}  // namespace walkover
