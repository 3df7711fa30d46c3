# shellcheck shell=bash
# What the other scripts share. Everything here writes to standard error, and reads no input.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each list is "Debian's package/Homebrew's", where Homebrew has one.
build_packages=(g++/ cmake/cmake ninja-build/ninja libcli11-dev/cli11 libfmt-dev/fmt
  libhwy-dev/highway nlohmann-json3-dev/nlohmann-json libcadical-dev/cadical libncurses-dev/ncurses
  libsqlite3-dev/sqlite libboost-dev/boost libutf8proc-dev/utf8proc libcsv-dev/libcsv
  libwxgtk3.2-dev/wxwidgets)
# shellcheck disable=SC2034
test_packages=(libgtest-dev/googletest libgmock-dev/ librapidcheck-dev/rapidcheck
  libbenchmark-dev/google-benchmark python3-pytest/pytest python3-selenium/
  tmux/tmux libopenmpi-dev/open-mpi openmpi-bin/ procps/ git/git dpkg-dev/ file/ groff-base/groff zsh/
  cadical/ minizinc/ glpk-utils/glpk)

# Ubuntu has Chromium only as a snap. The browser's tests use one if it is there, and else skip.
grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release || test_packages+=(chromium/ chromium-driver/)

install_with_apt() {
  local package missing=() as_root=()
  for package in "${@%%/*}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with apt: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || echo "The package lists could not all be updated."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_with_brew() {
  local package missing=() installed
  installed=$(brew list --formula -1)
  for package in "${@#*/}"; do
    [[ -z $package ]] || grep -qxF "$package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing with Homebrew: ${missing[*]}"
  brew install "${missing[@]}"
}

# Installs what a build needs, and the packages given.
install_packages() {
  packages=("${build_packages[@]}" "$@")
  if command -v apt-get >/dev/null; then
    install_with_apt "${packages[@]}"
  elif command -v brew >/dev/null; then
    install_with_brew "${packages[@]}"
  fi
} </dev/null >&2

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output"
  return 1
} </dev/null >&2

# Takes a preset, then any options for CMake.
configure() {
  if command -v ninja >/dev/null; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
  quietly cmake -S "$root" --preset "$@" && return
  echo "The build needs these packages, by Debian's names: ${packages[*]%%/*}" >&2
  return 1
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

# Where the tools that no system package provides are kept.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/queens

# Takes a name, then packages of conda-forge, and installs them in $tools/NAME unless they are there.
conda_environment() {
  local conda folder=$tools/$1
  [[ -f $folder/.complete ]] && return
  conda=$(type -P micromamba mamba conda | head -n 1)
  [[ -n $conda ]] || return 1
  echo "Installing from conda-forge: ${*:2}"
  rm -rf "$folder"
  quietly "$conda" create -y -p "$folder" --override-channels -c conda-forge "${@:2}" &&
    touch "$folder/.complete"
} </dev/null >&2

install_node_packages() {
  command -v npm >/dev/null || install_packages npm/node
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] ||
    quietly npm ci --prefix "$root" --no-audit --no-fund
}
