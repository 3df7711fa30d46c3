# shellcheck shell=bash
# Gets the tools for the browser app and the Python package, which apt lacks or has too old.
# A function that can't get them says why and fails, so that its caller can go on without.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

tools=${XDG_CACHE_HOME:-$HOME/.cache}/queens
# shellcheck disable=SC2034
oldest_python=$(sed -n 's/^requires-python = ">=\(.*\)"/\1/p' "$root/pyproject.toml")
# The first Python whose stable ABI has all that nanobind needs. Its wheel serves every later one.
stable_python=3.12
python_version=${QUEENS_PYTHON_VERSION:-$stable_python}
# shellcheck disable=SC2034
python_tools=$tools/python-$python_version
utf8proc=$tools/utf8proc-2.8.0

# Takes a URL, its SHA-256 and a file, which appears only if the sum is right.
download() {
  echo "Downloading $1"
  install_packages curl/ ca-certificates/ perl/ &&
    curl -fsSL --connect-timeout 20 --create-dirs -o "$3.part" "$1" &&
    shasum -a 256 --check --quiet <<<"$2  $3.part" && mv "$3.part" "$3"
}

install_micromamba() {
  local platform sum
  case $(uname -sm) in
    "Linux x86_64") platform=64 sum=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 ;;
    "Linux aarch64") platform=aarch64 sum=9f93b974adcb4d166996af969b6cd371287d1a3e52733704727884d9b74cb7a7 ;;
    *) install_packages /micromamba; return ;;
  esac
  download "https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-$platform" \
    "$sum" "$tools/bin/micromamba" && chmod +x "$tools/bin/micromamba"
}

find_conda() { PATH=$PATH:$tools/bin && { type -P micromamba || type -P mamba || type -P conda; }; }

# Takes a name, then packages of conda-forge, and installs them in $tools/NAME unless they are there.
conda_environment() {
  local conda folder=$tools/$1
  [[ -f $folder/.complete ]] && return
  conda=$(find_conda || { install_micromamba >&2 && find_conda; } || true)
  if [[ -z $conda ]]; then
    echo "To get $1 from conda-forge, install micromamba, mamba or conda."
    return 1
  fi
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

install_emscripten() {
  command -v emcmake >/dev/null && return
  # That package's own Binaryen is too old to optimise with.
  conda_environment emscripten-4.0.9 emscripten=4.0.9 && conda_environment binaryen-121 binaryen=121 ||
    return
  export EM_BINARYEN_ROOT=$tools/binaryen-121 CONDA_PREFIX=$tools/emscripten-4.0.9
  PATH=$PATH:$CONDA_PREFIX/bin
}

# The system has utf8proc only as native code. Debian's mirrors keep its makers' archive, unchanged,
# beside the package.
install_utf8proc_source() {
  local package archive=$utf8proc.tar.gz
  local sum=a0a60a79fe6f6d54e7d411facbfcc867a6e198608f2cd992490e46f04b1bcecc
  [[ -f $utf8proc/utf8proc.c && ! -f $archive ]] && return
  mkdir -p "$tools"
  { package=$(apt-get download --print-uris libutf8proc-dev | cut -d "'" -f 2) &&
    /usr/lib/apt/apt-helper download-file "${package%/*}/utf8proc_2.8.0.orig.tar.gz" "$archive" "SHA256:$sum"
  } &>/dev/null ||
    download https://github.com/JuliaStrings/utf8proc/archive/refs/tags/v2.8.0.tar.gz "$sum" "$archive" ||
    return
  tar -xzf "$archive" -C "$tools" && rm "$archive"
} </dev/null >&2

install_web_tools() { install_emscripten && install_node_packages && install_utf8proc_source; }

# CMake is the system's, since another version's objects would not match in the compiler cache.
install_python_tools() {
  conda_environment "python-$python_version" "python=$python_version" pip scikit-build-core nanobind \
    auditwheel patchelf numpy pandas networkx mypy pytest nbclient ipykernel
}

# Takes a Python, options for CMake, and a command of pip's that builds the package. It uses the
# tools that are installed, and the compiler that CMake would choose rather than Python's own.
pip_from_source() {
  CXX=${CXX:-c++} CMAKE_ARGS=$2 CMAKE_BUILD_PARALLEL_LEVEL=$(cores) \
    "$1" -m pip "${@:3}" --no-build-isolation --no-index --no-deps --no-cache-dir
}
