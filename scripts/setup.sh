# shellcheck shell=bash
# Installing and building, for the other scripts.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# A need is PACKAGE, OLD-NAME|NEW-NAME, or PACKAGE:PROGRAM if that program will do from any source.
engine_needs=("g++:${CXX:-g++}" make:make cmake:cmake
  libboost-program-options-dev nlohmann-json3-dev libfmt-dev libuchardet-dev libutfcpp-dev)
# shellcheck disable=SC2034  # Read by the scripts that source this file.
test_needs=("${engine_needs[@]}" "catch2|libcatch2-dev" python3-pytest gnugo nodejs:node npm:npm)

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
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
  if [[ $(id -u) == 0 ]]; then "${command[@]}"; else sudo "${command[@]}"; fi
}

install_missing() {
  has_apt || return 0
  local need missing=() packages
  for need in "$@"; do
    is_met "$need" || missing+=("$need")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages: $(packages_for "${missing[@]}")"
  # One unreachable source fails the update, yet the others may well have what we need.
  apt_as_root update || true
  read -r -a packages <<<"$(packages_for "${missing[@]}")"
  if ! apt_as_root install --yes --no-install-recommends "${packages[@]}"; then
    echo "Could not install them. As root, run: apt-get install ${packages[*]}"
    return 1
  fi
}

# Names the given needs if it fails, which is all the help that a system without apt gets.
configure() {
  if ! cmake -S "$root" -B "$root/build" --log-level=WARNING; then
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
