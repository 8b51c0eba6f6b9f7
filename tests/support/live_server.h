#pragma once

#include <condition_variable>
#include <iostream>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <utility>

namespace tobi {

// A pipe between two threads: reading waits for what the other writes.
class Pipe : private std::streambuf {
 public:
  std::istream& in() { return in_; }
  std::ostream& out() { return out_; }

  void close() {
    const std::scoped_lock lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
  }

  std::string read_line() {
    std::string line;
    std::getline(in_, line);
    return line;
  }

  // The lines up to the next empty one.
  std::string read_paragraph() {
    std::string text;
    for (std::string line = read_line(); !line.empty(); line = read_line()) {
      text += line + "\n";
    }
    return text;
  }

 private:
  int_type overflow(int_type c) override {
    const std::scoped_lock lock(mutex_);
    written_.push_back(traits_type::to_char_type(c));
    changed_.notify_all();
    return c;
  }

  int_type underflow() override {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !written_.empty(); });
    reading_ = std::exchange(written_, {});
    setg(reading_.data(), reading_.data(), reading_.data() + reading_.size());
    return reading_.empty() ? traits_type::eof() : traits_type::to_int_type(reading_.front());
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string written_;
  std::string reading_;
  bool is_closed_ = false;
  std::istream in_{this};
  std::ostream out_{this};
};

// Runs `serve(in, out)` on a thread, and talks to it.
class LiveServer {
 public:
  template <typename Serve>
  explicit LiveServer(Serve serve)
      : thread_([this, serve] {
          serve(commands_.in(), answers_.out());
          answers_.close();
        }) {}
  LiveServer(const LiveServer&) = delete;
  LiveServer& operator=(const LiveServer&) = delete;
  ~LiveServer() {
    close_input();
    thread_.join();
  }

  void send(std::string_view line) { commands_.out() << line << '\n'; }
  void close_input() { commands_.close(); }
  std::string read_line() { return answers_.read_line(); }
  std::string read_answer() { return answers_.read_paragraph(); }
  std::string ask(std::string_view line) {
    send(line);
    return read_answer();
  }

 private:
  Pipe commands_;
  Pipe answers_;
  std::thread thread_;
};

}  // namespace tobi
