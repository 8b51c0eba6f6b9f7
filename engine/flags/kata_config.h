#pragma once

#include <functional>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "engine/flags/flags.h"

namespace tobi {

// What a client that takes Tobi for KataGo puts on its command line.
class KataConfig {
 public:
  // Returns whether Tobi has the key. May throw std::invalid_argument, saying what it expects.
  using Set = std::function<bool(const std::string& key, const std::string& value)>;

  std::vector<Flag> flags();
  bool names_model() const { return names_model_; }

  // Hands over each key of the files and the overrides, with its last value. Names on `errors` what
  // cannot be read or is ignored. Throws UsageError for a bad value.
  void apply(const Set& set, std::ostream& errors) const;

 private:
  std::vector<std::string> files_;
  std::vector<std::string> overrides_;
  bool names_model_ = false;
};

// On one line, unless they only concern KataGo's logs or hardware.
void name_ignored_keys(std::vector<std::string> keys, std::ostream& errors);

}  // namespace tobi
