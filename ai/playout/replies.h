#pragma once

#include "ai/playout/pattern.h"

namespace tobi {

// Tactical answers to the opponent's last move, in two stages. Seeing which kinds may apply is
// cheap, and done for every move. Finding their points takes reading, which a playout does only for
// the kind that it draws.

// Each kind but the last is followed by a twin, for when several stones are at stake.
enum ReplyKind : std::int8_t {
  kNoReply = -1,
  kCaptureLastMove = 0,
  kSaveByCapture = 2,
  kEscape = 4,
  kEscapeToTwoLiberties = 6,
  kAtariThatCatches = 8,
  kAtari = 10,
  kGainLiberties = 12,
  kCounterAtari = 14,
  kNakade = 16,
};
inline constexpr int kReplyKinds = kNakade + 1;

// What the last move has done at one place: a row of kRepliesTo.
using Trigger = int;

inline constexpr int kMostRepliesToTrigger = 3;
inline constexpr std::array<std::array<int, kMostRepliesToTrigger>, 10> kRepliesTo{{
    {kNoReply, kNoReply, kNoReply},
    // An empty side that may be part of a small eye space.
    {kNakade, kNoReply, kNoReply},
    // The mover's chain beside it has one liberty, or two.
    {kSaveByCapture, kEscape, kEscapeToTwoLiberties},
    {kSaveByCapture + 1, kEscape + 1, kEscapeToTwoLiberties + 1},
    {kGainLiberties, kCounterAtari, kNoReply},
    {kGainLiberties + 1, kCounterAtari + 1, kNoReply},
    // Its own chain has one liberty, or two.
    {kCaptureLastMove, kNoReply, kNoReply},
    {kCaptureLastMove + 1, kNoReply, kNoReply},
    {kAtariThatCatches, kAtari, kNoReply},
    {kAtariThatCatches + 1, kAtari + 1, kNoReply},
}};

// The places that are looked at: the last move's sides, and the move itself.
inline constexpr int kTriggers = 5;
template <int N>
inline constexpr std::array<int, kTriggers> kTriggerSteps{-Grid<N>::kStride, -1, 1,
                                                          Grid<N>::kStride, 0};

// For each colour of mover and each four sides of an empty point: the diagonals where a stone of
// the mover's would break into the space round the point, and bit 8 if it is no eye space anyway.
inline constexpr auto kEyeSpaceLeaks = [] {
  std::array<std::array<std::uint16_t, 256>, 2> leaks{};
  for (const Color mover : {Color::kBlack, Color::kWhite}) {
    for (Pattern sides = 0; sides < 256; ++sides) {
      const Pattern empty = sides_with(sides, Cell::kEmpty);
      Pattern leak = empty == 0 || std::popcount(empty) > 2 ? 0x100 : 0;
      leak |= sides_with(sides, stone_of(mover)) != 0 ? 0x100 : 0;
      for (int diagonal = 0; diagonal < 4; ++diagonal) {
        for (const int side : kSidesOfDiagonal[diagonal]) {
          leak |= cell_at(sides, side) == Cell::kEmpty
                      ? static_cast<Pattern>(stone_of(mover)) << (2 * diagonal)
                      : 0;
        }
      }
      leaks[index(mover)][sides] = static_cast<std::uint16_t>(leak);
    }
  }
  return leaks;
}();

// `last` holds a stone of the opponent of `mover`. This takes no branch.
template <int N>
std::array<Trigger, kTriggers> find_triggers(const Board<N>& board,
                                             const PointMap<N, Pattern>& patterns, Point last,
                                             Color mover) {
  const auto of_chain = [&](Point stone, int first_row) {
    const int liberties = board.liberty_count(stone);
    const int row = first_row + 2 * (liberties - 1) + (board.chain_size(stone) > 1 ? 1 : 0);
    return row & -static_cast<int>(static_cast<unsigned>(liberties - 1) < 2);
  };
  std::array<Trigger, kTriggers> triggers{};
  for (int side = 0; side < 4; ++side) {
    const Point point = last + Grid<N>::kSides[side];
    const Pattern pattern = patterns[point];
    // An edge has both bits of a cell set, and must not pass for a stone.
    const Pattern diagonals = pattern >> 8 & 0xFFU;
    const Pattern edges = (diagonals & diagonals >> 1 & 0x55U) * 3;
    const Pattern leaks =
        kEyeSpaceLeaks[index(mover)][pattern & 0xFFU] & ((diagonals ^ edges) | 0x100U);
    triggers[side] =
        (of_chain(point, 2) & -static_cast<int>(board.cell(point) == stone_of(mover))) |
        static_cast<int>((leaks | (pattern & kPatternCount)) == 0);
  }
  triggers[4] = of_chain(last, 6);
  return triggers;
}

// The points of one kind of reply to a trigger at `place`. They may be none, or illegal.
template <int N>
Bitboard<N> find_replies(const Board<N>& board, Point place, Color mover, int kind);

}  // namespace tobi
