#include "gtp/input.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

#include "gtp/request.h"

namespace tobi::gtp {
namespace {

// Past this, the sender has to wait.
constexpr std::size_t kMaxWaitingBytes = 4 * kMaxLineBytes;

// Keeps no more of an overlong line than it takes to tell that it is one.
std::optional<std::string> read_line(std::istream& in) {
  std::string text;
  char c = 0;
  while (in.get(c) && c != '\n') {
    if (text.size() <= kMaxLineBytes) {
      text.push_back(c);
    }
  }
  return in || !text.empty() ? std::optional(std::move(text)) : std::nullopt;
}

std::size_t bytes_of(const Line& line) {
  return sizeof(Line) + line.text.size();
}

}  // namespace

class Input::Queue {
 public:
  void fill_from(std::istream& in) {
    auto latest = std::make_shared<Line>();
    std::shared_ptr<Line> latest_command = latest;
    while (std::optional<std::string> text = read_line(in)) {
      if (is_interrupt(*text)) {
        latest_command->is_interrupted = true;
      }
      latest->is_followed = true;
      const std::optional<Request> command = parse_request(*text);
      latest = std::make_shared<Line>();
      latest->text = std::move(*text);
      if (command) {
        latest_command = latest;
      }
      push(latest);
      if (command && command->name == "quit" && !command->is_too_long) {
        break;
      }
    }
    latest->is_followed = true;
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    changed_.notify_all();
  }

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
  void push(std::shared_ptr<const Line> line) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return waiting_bytes_ < kMaxWaitingBytes; });
    waiting_bytes_ += bytes_of(*line);
    lines_.push_back(std::move(line));
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::shared_ptr<const Line>> lines_;
  std::size_t waiting_bytes_ = 0;
  bool has_ended_ = false;
};

Input::Input(std::istream& in)
    : queue_(std::make_shared<Queue>()), reader_([queue = queue_, &in] { queue->fill_from(in); }) {}

Input::~Input() {
  if (queue_->has_ended()) {
    reader_.join();
  } else {
    reader_.detach();
  }
}

std::shared_ptr<const Line> Input::next() {
  return queue_->pop();
}

}  // namespace tobi::gtp
