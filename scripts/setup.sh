# shellcheck shell=bash
# Installing and building, for the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
log=$root/build/setup.log

# A need is PACKAGE, OLD-NAME|NEW-NAME, or PACKAGE:PROGRAM if that program will do from any source.
engine_needs=("g++:${CXX:-g++}" make:make cmake:cmake
  libboost-program-options-dev nlohmann-json3-dev libfmt-dev libuchardet-dev libutfcpp-dev
  libedit-dev)
# shellcheck disable=SC2034  # Read by the scripts that source this file.
test_needs=("${engine_needs[@]}" "catch2|libcatch2-dev" python3-pytest python3-tqdm gnugo
  nodejs:node npm:npm)

# Copies its input to the log, and shows how far make, Ninja, CTest or apt says that it has come:
# on a terminal every per cent, elsewhere every quarter.
show_progress() {
  local title=$1 line percent shown=0
  while IFS= read -r line || [[ -n $line ]]; do
    printf '%s\n' "$line" >>"$log"
    if [[ $line =~ ^\[\ *([0-9]+)%\] || $line =~ ^pmstatus:.*:([0-9]+)[.,][0-9]+: ]]; then
      percent=${BASH_REMATCH[1]}
    elif [[ $line =~ ^[[\ ]*([0-9]+)/([1-9][0-9]*)(\]|\ Test) ]]; then
      percent=$((100 * BASH_REMATCH[1] / BASH_REMATCH[2]))
    else
      continue
    fi
    if [[ -t 2 ]]; then
      printf '\r%s... %3d%%' "$title" "$percent"
    elif ((percent / 25 > shown / 25 && percent < 100)); then
      printf ' %d%%' "$percent"
      shown=$percent
    fi
  done >&2
}

# stage TITLE COMMAND... shows one line on stderr. The command's output goes to the log, which
# always holds the latest stage.
stage() {
  local title=$1 start=$SECONDS
  mkdir -p "$root/build"
  : >"$log"
  printf '%s...' "$title" >&2
  if "${@:2}" 2>&1 | show_progress "$title"; then
    echo " done in $((SECONDS - start)) s" >&2
  else
    { echo " failed"; tail -n 15 "$log"; echo "The whole output is in $log"; } >&2
    return 1
  fi
}

has_apt() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

is_met() {
  local names=${1%%:*}
  if [[ $1 == *:* ]] && command -v "${1#*:}" >/dev/null; then
    return 0
  fi
  [[ $(dpkg-query --show --showformat='${Status}\n' "${names%|*}" "${names#*|}" 2>/dev/null) == \
    *"ok installed"* ]]
}

package_for() {
  local names=${1%%:*}
  if [[ $names == *"|"* && -n $(apt-cache show "${names#*|}" 2>/dev/null) ]]; then
    echo "${names#*|}"
  else
    echo "${names%|*}"
  fi
}

packages_for() {
  local need
  for need in "$@"; do package_for "$need"; done | paste -s -d ' ' -
}

apt_as_root() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120
    -o APT::Status-Fd=1 "$@")
  if [[ $(id -u) == 0 ]]; then "${command[@]}"; else sudo "${command[@]}"; fi
}

install_packages() {
  # One unreachable source fails the update, yet the others may well have what we need.
  apt_as_root update || true
  local packages
  read -r -a packages <<<"$(packages_for "$@")"
  apt_as_root install --yes --no-install-recommends "${packages[@]}"
}

install_missing() {
  has_apt || return 0
  local need missing=()
  for need in "$@"; do
    is_met "$need" || missing+=("$need")
  done
  ((${#missing[@]})) || return 0
  echo "Missing packages: $(packages_for "${missing[@]}")"
  # A prompt for the password gets a line of its own.
  if [[ -t 2 && $(id -u) != 0 ]]; then sudo true || true; fi
  if ! stage "Installing packages" install_packages "${missing[@]}"; then
    echo "Could not install them. As root, run: apt-get install $(packages_for "${missing[@]}")"
    return 1
  fi
}

# python_with MODULE... names a Python that has these, or fails. PYTHON may say which to try. One
# from pyenv or conda may come first on the path without seeing the system's packages.
python_with() {
  local python
  for python in "${PYTHON:-python3}" "${PYTHON:-/usr/bin/python3}"; do
    if "$python" -c 'import importlib.util as u, sys; assert all(map(u.find_spec, sys.argv[1:]))' \
      "$@" 2>/dev/null; then
      echo "$python"
      return 0
    fi
  done
  return 1
}

# Names the given needs if it fails, which is all the help that a system without apt gets.
configure() {
  if ! stage Configuring cmake -S "$root" -B "$root/build" --log-level=WARNING; then
    echo "This needs the following packages, under their Debian names: $(packages_for "$@")"
    return 1
  fi
}

build() {
  cmake --build "$root/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" "$@"
}

# Older sanitizers cannot start under the wide address randomisation of new kernels.
without_randomisation() {
  if setarch "$(uname -m)" --addr-no-randomize true 2>/dev/null; then
    setarch "$(uname -m)" --addr-no-randomize "$@"
  else
    "$@"
  fi
}
