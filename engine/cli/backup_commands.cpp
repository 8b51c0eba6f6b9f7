// `tobi export` and `tobi import`.

#include "engine/cli/program.h"
#include "engine/cli/terminal_game.h"
#include "engine/system/files.h"
#include "rules/record/sgf_file.h"

namespace tobi {
namespace {

class BackupCommand : public Subcommand {
 public:
  explicit BackupCommand(bool exports) : exports_(exports) {}

  std::vector<Flag> flags() override {
    std::vector flags{player_flag(player_)};
    if (exports_) {
      flags.push_back(switch_flag("force", "Replace FILE if it exists", force_));
    }
    return flags;
  }

  int run(const Invocation& invocation) override {
    if (invocation.files.size() != 1) {
      throw UsageError("name one file");
    }
    if (!invocation.data_folder) {
      throw std::runtime_error("there is no home folder, so nothing is kept");
    }
    const std::string& file = invocation.files.front();
    Archive archive(invocation.data_folder, player_, [&](const std::string& warning) {
      invocation.err << printable(warning) << '\n';
    });
    archive.updated_record();
    if (!exports_) {
      try {
        invocation.out << archive.restore(read_sgf_file(file, kLargestBackup)) << '\n';
      } catch (const std::runtime_error& error) {
        throw std::runtime_error(file + ": " + error.what());
      }
    } else if (file == "-") {
      invocation.out << write_backup(archive.files());
    } else {
      // An older backup may be the only copy of something.
      OutputFile(
          file, [this](const std::string&) { return force_; },
          "choose another name, or add --force")
          .write(write_backup(archive.files()));
    }
    return 0;
  }

 private:
  bool exports_;
  bool force_ = false;
  std::string player_ = "player";
};

}  // namespace

std::unique_ptr<Subcommand> make_export_command() {
  return std::make_unique<BackupCommand>(true);
}

std::unique_ptr<Subcommand> make_import_command() {
  return std::make_unique<BackupCommand>(false);
}

}  // namespace tobi
