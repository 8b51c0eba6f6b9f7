#include "gtp/server.h"

#include "gtp/input.h"

namespace tobi::gtp {

void serve(const Dispatcher& dispatcher, std::istream& in, Output& output,
           const IdleWork& idle_work) {
  Input input(in);
  while (const std::shared_ptr<const Line> line = input.next()) {
    dispatcher.execute(*line, output);
    if (!output.is_open()) {
      return;
    }
    if (idle_work && !line->is_followed) {
      idle_work(line->is_followed);
    }
  }
}

}  // namespace tobi::gtp
