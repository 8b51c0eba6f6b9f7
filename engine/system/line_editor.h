#pragma once

#include <functional>
#include <optional>
#include <string>

namespace tobi {

// Shows a prompt and reads a line without its end. It gives nothing at the end of input.
using LineEditor = std::function<std::optional<std::string>(const std::string& prompt)>;

// Cursor keys, Emacs's keys and a history, for standard input and output, which must be an ANSI
// terminal. Empty in a build without libedit.
LineEditor make_line_editor();

}  // namespace tobi
