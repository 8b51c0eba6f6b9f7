#include "engine/text/seal.h"

#include <fmt/format.h>

#include "rules/random.h"

namespace tobi {

std::string sealed(std::string text) {
  std::uint64_t checksum = 0;
  for (const unsigned char byte : text) {
    checksum = mixed(checksum, byte);
  }
  return text.replace(text.find(kBlankSeal), kBlankSeal.size(),
                      fmt::format("tobi-seal-{:016x}", checksum));
}

bool has_unbroken_seal(const std::string& text) {
  const std::size_t at = text.find("tobi-seal-");
  return at != std::string::npos &&
         sealed(std::string(text).replace(at, kBlankSeal.size(), kBlankSeal)) == text;
}

}  // namespace tobi
