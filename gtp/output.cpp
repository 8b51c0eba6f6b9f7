#include "gtp/output.h"

#include <algorithm>
#include <vector>

#include "gtp/failure.h"

namespace tobi::gtp {
namespace {

std::vector<std::string_view> filled_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.find_first_not_of(" \t") != std::string_view::npos) {
      lines.push_back(line);
    }
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::string terminated_lines(std::string_view text) {
  std::string result;
  for (const std::string_view line : filled_lines(text)) {
    result.append(line).push_back('\n');
  }
  return result;
}

}  // namespace

void Output::send(std::string_view lines) {
  out_ << lines << std::flush;
  if (log_ == nullptr) {
    return;
  }
  const auto time = std::chrono::duration_cast<std::chrono::milliseconds>(
      std::chrono::steady_clock::now() - start_);
  for (const std::string_view line : filled_lines(lines)) {
    *log_ << "# " << time.count() << " ms: " << line << '\n';
  }
  log_->flush();
}

void Output::log_received(std::string_view line) {
  if (log_ != nullptr) {
    *log_ << line << '\n' << std::flush;
  }
}

void Answer::open_stream() {
  output_.send("=" + id_ + "\n");
  is_streaming_ = true;
}

void Answer::stream(std::string_view text) {
  output_.send(terminated_lines(text));
  if (!output_.is_open()) {
    throw Failure("nobody is listening");
  }
}

void Answer::succeed(std::string_view text) {
  finish('=', text);
}

void Answer::fail(std::string_view message) {
  finish('?', is_streaming_ ? "error: " + std::string(message) : std::string(message));
}

void Answer::finish(char status, std::string_view text) {
  const std::string lines = terminated_lines(text);
  if (is_streaming_) {
    output_.send(lines + "\n");
    return;
  }
  // The space is always there, because GoGui takes the text from the first space it finds. A
  // board may start on the second line.
  const bool starts_below = lines.empty() || text.starts_with('\n');
  output_.send(status + id_ + (starts_below ? " \n" : " ") + lines + "\n");
}

}  // namespace tobi::gtp
