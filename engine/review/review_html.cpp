#include "engine/review/review_html.h"

#include <fmt/format.h>

#include <sstream>

#include "engine/review/review_text.h"
#include "engine/review/svg.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 64rem;
       margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; margin-bottom: 0 }
h2 { font-size: 1.25rem; margin-top: 2.5rem }
.aside, blockquote { color: #555 }
blockquote { margin: .5rem 0; padding-left: .6rem; border-left: 3px solid #ccc }
.mistakes { display: grid; grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); gap: 1.5rem }
figure { margin: 0; break-inside: avoid }
figure:target { outline: 3px solid #2563eb; outline-offset: 4px }
text { font-size: 10px; text-anchor: middle; dominant-baseline: central; fill: #444 }
.graph text { font-size: 12px }
.board { background: #e3bb6e; border-radius: 4px }
.grid { stroke: #5b4420; stroke-width: .7 }
.star { fill: #5b4420 }
.black { fill: #111 }
.white { fill: #fff; stroke: #333; stroke-width: .8 }
.last { fill: #888 }
.played { fill: none; stroke: #e11d1d; stroke-width: 2.5 }
.better { fill: #15803d; stroke: #fff }
.rule { stroke: #e5e5e5 }
.axis { stroke: #888 }
.score { fill: none; stroke: #2563eb; stroke-width: 2; stroke-linejoin: round }
</style>
)";

std::string escaped(std::string_view text) {
  std::string result;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    result += result.empty() ? "" : "<br>";
    for (const char c : printable(line)) {
      result += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string{c};
    }
  }
  return result;
}

std::string facts(const ReviewedGame& game) {
  const Game& end = game.end();
  std::string text = fmt::format("{0}x{0}, {1} rules, komi {2}", end.size(), end.rules().name,
                                 number_text(end.komi()));
  for (const std::string_view property : {"EV", "DT", "RE"}) {
    text += game.info(property).empty() ? "" : " &middot; " + escaped(game.info(property));
  }
  return text;
}

std::string notes_html(const ReviewedGame& game) {
  std::string html;
  for (const std::string& note : game.notes()) {
    html += "<p class='aside'>Note: " + escaped(note) + ".</p>\n";
  }
  return html;
}

std::string figure(const ReviewedGame& game, const Review& review, const Mistake& mistake) {
  const std::size_t number = mistake.number;
  const std::string comment = game.comment(number);
  return fmt::format("<figure id='move-{}'>{}<figcaption><b>{}.</b> {}{}</figcaption></figure>\n",
                     number + 1,
                     board_svg(game.before(number), game.move(number),
                               review.moves[number].before.best_line.front()),
                     mistake_title(game, mistake), mistake_text(review, mistake),
                     comment.empty() ? "" : "<blockquote>" + escaped(comment) + "</blockquote>");
}

}  // namespace

std::string review_html(const ReviewedGame& game, const Review& review) {
  const std::string title =
      escaped(printable(game.player(Color::kBlack) + " against " + game.player(Color::kWhite)));
  std::string page =
      std::string(kHead) + "<title>" + title + "</title>\n<h1>" + title +
      "</h1>\n<p class='aside'>" + facts(game) + "</p>\n" + notes_html(game) +
      graph_svg(game, review) +
      "<p class='aside'>The score after each move, as Tobi estimates it. On the boards, "
      "the move played has a red ring, the better one is green, and the move before "
      "has a grey dot.</p>\n";
  for (const Color color : kColors) {
    const std::vector<Mistake>& mistakes = review.mistakes[index(color)];
    page += "<h2>" + escaped(game.player(color)) + ": " + mean_loss_text(game, review, color) +
            "</h2>\n<div class='mistakes'>\n" + (mistakes.empty() ? "No costly move found." : "");
    for (const Mistake& mistake : mistakes) {
      page += figure(game, review, mistake);
    }
    page += "</div>\n";
  }
  return page + "</html>\n";
}

}  // namespace tobi
