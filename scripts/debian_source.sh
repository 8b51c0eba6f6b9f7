# shellcheck shell=bash
# Debian's or Ubuntu's source of a library, for a target that it has no package of it for.

# debian_source FOLDER NAME INSTALLED-PACKAGES prints where the source lies, somewhere in FOLDER.
# apt gets lists of its own for that, and the system's stay as they are.
debian_source() {
  local folder=$1/$2
  if [[ ! -d $folder/source ]]; then
    mkdir -p "$folder/lists/partial" "$folder/unpacked"
    # shellcheck disable=SC2016  # These are apt's variables.
    apt-get indextargets --format '$(ORIGIN) deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
      sed -En 's/^(Debian|Ubuntu) //p' | sort -u >"$folder/source.list"
    local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$folder"
      -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder")
    "${apt[@]}" update
    # shellcheck disable=SC2016  # This is dpkg's variable.
    (cd "$folder" && "${apt[@]}" source --download-only \
      "$(dpkg-query --show --showformat '${source:Package}\n' "$3" | grep -m 1 "^$2")")
    tar -xf "$folder"/*.orig.tar.* -C "$folder/unpacked" --strip-components 1 &&
      mv "$folder/unpacked" "$folder/source"
  fi >&2
  # Callers take the answer with $(...), inside which a failure does not end the shell.
  if [[ ! -d $folder/source ]]; then
    echo "The source of $2 is missing: apt could not fetch it from Debian's or Ubuntu's archive." >&2
    return 1
  fi
  echo "$folder/source"
}
