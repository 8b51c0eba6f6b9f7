#include "gtp/dispatcher.h"

#include <sstream>

#include "gtp/failure.h"
#include "rules/text.h"
#include "tests/support/catch.h"

namespace tobi::gtp {
namespace {

std::string echo(Call& call) {
  std::string text;
  while (!call.arguments.empty()) {
    text += "<" + call.arguments.word() + ">";
  }
  return text;
}

std::string drip(Call& call) {
  call.answer.open_stream();
  call.answer.stream("one\n\ntwo");
  return call.arguments.word();
}

std::string answer_to(const std::string& text, std::ostream* log = nullptr) {
  Dispatcher dispatcher;
  dispatcher.add({"echo", "[WORD...]", "Repeat", echo});
  dispatcher.add({"pair", "A [B]", "Repeat one or two", echo});
  dispatcher.add({"drip", "[LAST]", "Stream", drip});
  dispatcher.add({"gaps", "", "Lines", [](Call&) { return "a\n\n \nb\r\n\r\nc\n\n"; }});
  dispatcher.add({"board", "", "Lines", [](Call&) { return "\n . .\n . ."; }});
  std::ostringstream out;
  Output output(out, log);
  dispatcher.execute(Line{text}, output);
  return out.str();
}

TEST_CASE("an answer has the command's id, a space and an empty line") {
  CHECK(answer_to("protocol_version") == "= 2\n\n");
  CHECK(answer_to("0 protocol_version") == "=0 2\n\n");
  CHECK(answer_to("2147483647 echo") == "=2147483647 \n\n");
  CHECK(answer_to("7 ECHO") == "?7 unknown command\n\n");
  CHECK(answer_to("7") == "?7 unknown command\n\n");
  CHECK(answer_to("-7 echo") == "? unknown command\n\n");
}

TEST_CASE("input is cleaned as the protocol says") {
  CHECK(answer_to(" \t3\t echo \ta\tb  \r") == "=3 <a><b>\n\n");
  CHECK(answer_to("ec\x01ho a\x7f# b") == "= <a>\n\n");
  CHECK(answer_to("\xef\xbb\xbf"
                  "echo \xe7\xa2\x81") == "= <\xe7\xa2\x81>\n\n");
  for (const char* silent : {"", " \t\r", "# echo", "#? [A1]", "# interrupt"}) {
    CHECK(answer_to(silent).empty());
  }
}

TEST_CASE("double quotes keep a word together") {
  CHECK(answer_to(R"(echo "my game.sgf" 3)") == "= <my game.sgf><3>\n\n");
  CHECK(answer_to(R"(echo "" "open end)") == "= <><\"open><end>\n\n");
}

TEST_CASE("the number of arguments is checked against the usage") {
  CHECK(answer_to("pair") == "? syntax error: too few arguments; usage: pair A [B]\n\n");
  CHECK(answer_to("pair a") == "= <a>\n\n");
  CHECK(answer_to("pair a b") == "= <a><b>\n\n");
  CHECK(answer_to("pair a b c") == "? syntax error: too many arguments; usage: pair A [B]\n\n");
}

TEST_CASE("no text can end an answer early") {
  CHECK(answer_to("gaps") == "= a\nb\nc\n\n");
  CHECK(answer_to("board") == "= \n . .\n . .\n\n");
}

TEST_CASE("a streamed answer starts with a line of its own, and ends even after a failure") {
  CHECK(answer_to("4 drip end") == "=4\none\ntwo\nend\n\n");
  CHECK(answer_to("drip") == "=\none\ntwo\nerror: syntax error: an argument is missing\n\n");
}

TEST_CASE("a stream that nobody reads ends its command") {
  std::ostringstream out;
  Output output(out);
  Answer answer(output, "");
  answer.open_stream();
  out.setstate(std::ios::badbit);
  CHECK_THROWS_AS(answer.stream("one"), Failure);
}

TEST_CASE("one table feeds known_command, list_commands and help") {
  CHECK(answer_to("known_command pair") == "= true\n\n");
  CHECK(answer_to("known_command Pair") == "= false\n\n");
  CHECK(answer_to("list_commands").find("\npair\n") != std::string::npos);
  CHECK(answer_to("help pair") == "= pair A [B]: Repeat one or two\n\n");
  CHECK(answer_to("help").find("\npair A [B]: Repeat") != std::string::npos);
  CHECK_THROWS(Dispatcher().add({"quit", "", "Again", echo}));
}

TEST_CASE("a long word is cut short in a message, between characters") {
  const std::string start(199, 'a');
  CHECK(quote(start + "\xe7\xa2\x81") == "'" + start + "...'");
}

TEST_CASE("the log has commands as they came, and answers as comments") {
  std::ostringstream log;
  answer_to("1 gaps", &log);
  CHECK_THAT(log.str(),
             Catch::Matchers::Matches("1 gaps\n# \\d+ ms: =1 a\n(# \\d+ ms: [bc]\n){2}"));
}

}  // namespace
}  // namespace tobi::gtp
