#include "rules/text.h"

#include "tests/support/catch.h"

namespace tobi {

TEST_CASE("a number is the whole word, finite and in range") {
  CHECK(parse_number<int>("-5") == -5);
  CHECK_FALSE(parse_number<int>("5x"));
  CHECK_FALSE(parse_number<int>("2147483648"));
  CHECK(parse_number<double>("+6.5") == 6.5);
  CHECK(parse_number<double>(".5") == 0.5);
  CHECK(parse_number<double>("-25E-2") == -0.25);
  CHECK(parse_number<double>("0.0e5") == 0);
  for (const char* bad : {"", "nan", "inf", "-inf", "1e999", "1e-999", "6,5", "+-1", "++1", "0x10",
                          " 1", "1e", "1-1", "1.2.3", ".", "-"}) {
    CAPTURE(bad);
    CHECK_FALSE(parse_number<double>(bad));
  }
}

}  // namespace tobi
