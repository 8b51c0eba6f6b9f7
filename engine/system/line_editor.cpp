#include "engine/system/line_editor.h"

#ifndef TOBI_HAS_LIBEDIT

tobi::LineEditor tobi::make_line_editor() {
  return {};
}

#else

#include <histedit.h>
#include <utf8cpp/utf8.h>

#include <clocale>
#include <cstdio>
#include <memory>

namespace tobi {
namespace {

// libedit decodes keys by the locale. The rest of the program keeps to "C".
class Utf8Locale {
 public:
  Utf8Locale()
      : locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(locale_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (locale_ != nullptr) {
      freelocale(locale_);
    }
  }

 private:
  locale_t locale_;
  locale_t before_;
};

class Editor {
 public:
  Editor()
      : history_(history_winit(), history_wend),
        line_(el_init("tobi", stdin, stdout, stderr), el_end) {
    if (!is_ready()) {
      return;
    }
    constexpr int kLinesKept = 500;
    history_w(history_.get(), &event_, H_SETSIZE, kLinesKept);
    history_w(history_.get(), &event_, H_SETUNIQUE, 1);
    el_wset(line_.get(), EL_HIST, history_w, history_.get());
    el_wset(line_.get(), EL_EDITOR, L"emacs");
    el_wset(line_.get(), EL_SIGNAL, 1);  // So that Ctrl-C leaves the terminal as it was.
    el_wset(line_.get(), EL_CLIENTDATA, &prompt_);
    el_wset(line_.get(), EL_PROMPT, prompt_of);
    el_wset(line_.get(), EL_BIND, L"\\e[3~", L"ed-delete-next-char", nullptr);
    el_wset(line_.get(), EL_BIND, L"\\e[1~", L"ed-move-to-beg", nullptr);
    el_wset(line_.get(), EL_BIND, L"\\e[4~", L"ed-move-to-end", nullptr);
  }

  bool is_ready() const { return history_ && line_; }

  std::optional<std::string> read(const std::string& prompt) {
    const std::u32string characters = utf8::utf8to32(prompt);
    prompt_.assign(characters.begin(), characters.end());
    el_resize(line_.get());
    int length = 0;
    const wchar_t* typed = el_wgets(line_.get(), &length);
    if (typed == nullptr) {
      return std::nullopt;
    }
    std::wstring line(typed);
    line.erase(line.find_last_not_of(L"\r\n") + 1);
    if (!line.empty()) {
      history_w(history_.get(), &event_, H_ENTER, line.c_str());
    }
    std::string text;
    utf8::unchecked::utf32to8(line.begin(), line.end(), std::back_inserter(text));
    return text;
  }

 private:
  static const wchar_t* prompt_of(EditLine* line) {
    void* prompt = nullptr;
    el_wget(line, EL_CLIENTDATA, &prompt);
    return static_cast<const std::wstring*>(prompt)->c_str();
  }

  std::unique_ptr<HistoryW, void (*)(HistoryW*)> history_;
  std::unique_ptr<EditLine, void (*)(EditLine*)> line_;
  HistEventW event_{};
  std::wstring prompt_;
};

}  // namespace

LineEditor make_line_editor() {
  const Utf8Locale while_starting;
  auto editor = std::make_shared<Editor>();
  if (!editor->is_ready()) {
    return {};
  }
  return [editor](const std::string& prompt) {
    const Utf8Locale while_reading;
    return editor->read(prompt);
  };
}

}  // namespace tobi

#endif
