#pragma once

#include <array>

#include "engine/analysis/analysis_server.h"
#include "engine/cli/program.h"
#include "engine/cli/terminal_game.h"
#include "engine/cli/terminal_practice.h"
#include "engine/commands/commands.h"

// The one place where the program's front ends meet.

namespace tobi {

inline constexpr auto kSubcommands = std::to_array<SubcommandEntry>({
    {"gtp", SubcommandEntry::Kind::kStandsInForKataGo,
     "Plays Go for a program that speaks GTP on stdin and stdout, such as Sabaki or GoGui.\n"
     "The command 'help' lists the others.",
     make_gtp_command},
    {"learn", SubcommandEntry::Kind::kPlain,
     "Teaches the rules of Go, in short lessons on the board.", make_learn_command},
    {"play", SubcommandEntry::Kind::kPlain,
     "Plays a game against you in this terminal. Tobi's strength follows your results.",
     [] { return make_play_command(); }},
    {"practice", SubcommandEntry::Kind::kMayTakeFiles,
     "Sets you problems at your level, and from your own games. A FILE is a game of yours, or a\n"
     "book of problems.",
     make_practice_command},
    {"history", SubcommandEntry::Kind::kPlain,
     "Shows your results and the points that you lost, game by game, and your habits.",
     make_history_command},
    {"export", SubcommandEntry::Kind::kTakesFiles,
     "Writes your games, results and practice to one file. The page reads it too.",
     make_export_command},
    {"import", SubcommandEntry::Kind::kTakesFiles,
     "Adds such a file to your own games. It may come from the page.", make_import_command},
    {"review", SubcommandEntry::Kind::kTakesFiles,
     "Explains a player's mistakes in SGF, GIB or NGF files. The FILE - is standard input.",
     make_review_command},
    {"score", SubcommandEntry::Kind::kTakesFiles,
     "Counts every game in the SGF, GIB or NGF files at the end of its main line. The FILE - is\n"
     "standard input.",
     make_score_command},
    {"solve", SubcommandEntry::Kind::kTakesFiles,
     "Solves every life-and-death problem in the SGF files. The FILE - is standard input.",
     make_solve_command},
    {"analysis", SubcommandEntry::Kind::kStandsInForKataGo,
     "Analyses for KaTrain, Ogatak or LizzieYzy, in KataGo's place. It speaks KataGo's JSON\n"
     "analysis protocol on stdin and stdout. A flag may have one dash.",
     make_analysis_command},
    {"bench", SubcommandEntry::Kind::kPlain,
     "Measures the speed of playouts, the search and the network.", make_bench_command},
});

}  // namespace tobi
