#pragma once

#include <chrono>
#include <ostream>
#include <string>
#include <string_view>

namespace tobi::gtp {

// Where answers go. The optional log gets each line received as it is, and each line sent as a
// comment with its time, so that a log can be fed to an engine again.
class Output {
 public:
  explicit Output(std::ostream& out, std::ostream* log = nullptr) : out_(out), log_(log) {}

  // Whole lines, flushed at once.
  void send(std::string_view lines);
  void log_received(std::string_view line);
  bool is_open() const { return out_.good(); }

 private:
  std::ostream& out_;
  std::ostream* log_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// Frames the answer to one command. Empty lines are dropped from all text, since one would end
// the answer.
class Answer {
 public:
  Answer(Output& output, std::string id) : output_(output), id_(std::move(id)) {}

  // Reports success now, on a line of its own, for an answer that comes in instalments.
  void open_stream();
  // After `open_stream`. Throws once the output is closed, so that an endless command ends.
  void stream(std::string_view text);

  // One of these ends the answer.
  void succeed(std::string_view text);
  void fail(std::string_view message);

 private:
  void finish(char status, std::string_view text);

  Output& output_;
  std::string id_;
  bool is_streaming_ = false;
};

}  // namespace tobi::gtp
