#include "gtp/input.h"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <new>
#include <system_error>

#include "gtp/request.h"

namespace tobi::gtp {
namespace {

// Past this, the sender has to wait.
constexpr std::size_t kMaxWaitingBytes = 4 * kMaxLineBytes;

// A search that has taken all memory soon gives some back. `step` must change nothing if it fails.
template <typename Step>
auto once_there_is_memory(Step step) {
  constexpr int kMostTries = 1000;
  for (int tries = 1;; ++tries) {
    try {
      return step();
    } catch (const std::bad_alloc&) {
      if (tries == kMostTries) {
        throw;
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
}

std::size_t bytes_of(const Line& line) {
  return sizeof(Line) + line.text.size();
}

}  // namespace

std::optional<std::string> read_line(std::istream& in) {
  std::string text;
  char c = 0;
  while (in.get(c) && c != '\n') {
    if (text.size() <= kMaxLineBytes) {
      once_there_is_memory([&] { text.push_back(c); });
    }
  }
  return in || !text.empty() ? std::optional(std::move(text)) : std::nullopt;
}

class Input::Queue {
 public:
  // Takes one line, or else ends the input. Returns whether there may be more.
  bool read_from(std::istream& in) {
    try {
      if (std::optional<std::string> text = read_line(in); text && take(std::move(*text))) {
        return true;
      }
    } catch (const std::bad_alloc&) {
      // What has been read is still answered.
    }
    mark_followed();
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    changed_.notify_all();
    return false;
  }

  // Only for the thread that reads.
  void mark_followed() { latest_->is_followed = true; }

  std::shared_ptr<const Line> pop() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return has_ended_ || !lines_.empty(); });
    if (lines_.empty()) {
      return nullptr;
    }
    std::shared_ptr<const Line> line = std::move(lines_.front());
    lines_.pop_front();
    waiting_bytes_ -= bytes_of(*line);
    changed_.notify_all();
    return line;
  }

  bool has_ended() {
    const std::scoped_lock lock(mutex_);
    return has_ended_;
  }

 private:
  // Returns false for `quit`.
  bool take(std::string text) {
    if (once_there_is_memory([&] { return is_interrupt(text); })) {
      latest_command_->is_interrupted = true;
    }
    mark_followed();
    const std::optional<Request> command =
        once_there_is_memory([&] { return parse_request(text); });
    latest_ = once_there_is_memory([] { return std::make_shared<Line>(); });
    latest_->text = std::move(text);
    if (command) {
      latest_command_ = latest_;
    }
    once_there_is_memory([&] { push(latest_); });
    return !command || command->name != "quit" || command->is_too_long;
  }

  void push(const std::shared_ptr<const Line>& line) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_bytes_ < kMaxWaitingBytes; });
    lines_.push_back(line);
    waiting_bytes_ += bytes_of(*line);
    changed_.notify_all();
  }

  std::shared_ptr<Line> latest_ = std::make_shared<Line>();
  std::shared_ptr<Line> latest_command_ = latest_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::shared_ptr<const Line>> lines_;
  std::size_t waiting_bytes_ = 0;
  bool has_ended_ = false;
};

Input::Input(std::istream& in) : in_(in), queue_(std::make_shared<Queue>()) {
  try {
    reader_ = std::thread([queue = queue_, &in] {
      while (queue->read_from(in)) {
      }
    });
  } catch (const std::system_error&) {
    // `next` reads instead.
  }
}

Input::~Input() {
  if (!reader_.joinable()) {
    return;
  }
  if (queue_->has_ended()) {
    reader_.join();
  } else {
    reader_.detach();
  }
}

std::shared_ptr<const Line> Input::next() {
  if (!reader_.joinable() && !queue_->has_ended() && queue_->read_from(in_)) {
    queue_->mark_followed();
  }
  return queue_->pop();
}

}  // namespace tobi::gtp
