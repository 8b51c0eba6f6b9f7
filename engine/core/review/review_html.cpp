#include "engine/core/review/review_output.h"
#include "engine/core/text/json.h"
#include "engine/core/text/reading_notes.h"
#include "engine/core/text/text.h"
#include "rules/record/server_record.h"

namespace tobi {
namespace {

// CMake writes the files of viewer/ as string literals.
constexpr std::string_view kViewerScript =
#include "viewer_script.inc"
    ;
constexpr std::string_view kViewerStyle =
#include "viewer_style.inc"
    ;

constexpr std::string_view kPageHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">
<style>
body { margin: .6rem; background: var(--tobi-page) }
pre { white-space: pre-wrap })";

constexpr std::string_view kPageEnd = R"(
new Viewer(document.body, JSON.parse(document.getElementById('review').textContent));
</script>
</html>
)";

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    result += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string{c};
  }
  return result;
}

// Nothing in it can then end the element, or open a comment.
std::string for_script_element(std::string_view json) {
  std::string result;
  for (const char c : json) {
    result += c == '<' ? "\\u003c" : std::string{c};
  }
  return result;
}

// The viewer's files stand one after another, so they need not import each other.
std::string as_one_module(std::string_view files) {
  std::string script;
  LineReader lines(files);
  while (const std::optional<std::string_view> line = lines.next()) {
    script.append(line->starts_with("import ") ? "" : *line) += '\n';
  }
  return script;
}

}  // namespace

std::string review_plain_text(const ReviewedGame& game, const Review& review) {
  return with_line_ends(review_lines(game, review)) + notes_text(game.notes());
}

std::string review_html(const ReviewedGame& game, const Review& review) {
  return review_html(viewer_data(game, review), review_plain_text(game, review));
}

std::string review_html(const nlohmann::ordered_json& data, const std::string& text) {
  std::string page(kPageHead);
  page.append(kViewerStyle)
      .append("</style>\n<meta name=\"generator\" content=\"")
      .append(kBlankSeal);
  page.append("\">\n<title>").append(escaped(data.at("title").get<std::string>()));
  page.append("</title>\n<body>\n<noscript><pre>").append(escaped(text));
  page.append("</pre></noscript>\n<script type=\"application/json\" id=\"review\">");
  page.append(for_script_element(ascii_json(data)));
  return sealed(page.append("</script>\n<script type=\"module\">")
                    .append(as_one_module(kViewerScript))
                    .append(kPageEnd));
}

}  // namespace tobi
