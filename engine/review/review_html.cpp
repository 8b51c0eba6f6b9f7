#include "engine/review/review_html.h"

#include "engine/review/review_text.h"
#include "engine/review/viewer_data.h"
#include "engine/text/seal.h"
#include "engine/text/text.h"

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

}  // namespace

std::string review_html(const ReviewedGame& game, const Review& review) {
  std::string page(kPageHead);
  page.append(kViewerStyle)
      .append("</style>\n<meta name=\"generator\" content=\"")
      .append(kBlankSeal);
  page.append("\">\n<title>").append(escaped(game.title()));
  page.append("</title>\n<body>\n<noscript><pre>").append(escaped(review_text(game, review)));
  for (const std::string& note : game.notes()) {
    page.append(escaped("Note: " + printable(note) + ".\n"));
  }
  page.append("</pre></noscript>\n<script type=\"application/json\" id=\"review\">");
  page.append(for_script_element(viewer_data(game, review)));
  return sealed(
      page.append("</script>\n<script type=\"module\">").append(kViewerScript).append(kPageEnd));
}

}  // namespace tobi
