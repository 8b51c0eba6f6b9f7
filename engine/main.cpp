#include "engine/subcommands.h"

int main(int argc, char** argv) {
  tobi::prepare_standard_streams();
  // Input is read on its own thread, which must not flush the output.
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  return tobi::run_program(tobi::kSubcommands, tobi::program_arguments(argc, argv),
                           {.data_folder = tobi::data_folder(), .has_standard_streams = true});
}
