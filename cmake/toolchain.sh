# shellcheck shell=sh disable=SC2154
# Finds or installs the tools for ./ember, which sets $root and defines say and fail.

find_conda() {
    command -v micromamba || command -v mamba || command -v conda ||
        command -v "${MAMBA_EXE:-${CONDA_EXE:-conda}}"
}

# Conda and its kin keep caches and lists in the home folder, so they get a home under build/. They
# still read the user's settings. The downloads stay, so a second attempt does not repeat them.
create_environment() (
    for settings in .condarc .mambarc .netrc; do
        [ ! -f "${HOME:-}/$settings" ] || ln -sf "$HOME/$settings" "$root/build/conda/"
    done
    export XDG_CONFIG_HOME="${XDG_CONFIG_HOME:-${HOME:-}/.config}"
    export HOME="$root/build/conda"
    export CONDA_PKGS_DIRS="$HOME/pkgs" MAMBA_ROOT_PREFIX="$HOME" XDG_CACHE_HOME="$HOME/cache"
    export CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true
    "$conda" env create --prefix "$prefix" --file "$prefix.yml"
)

# use_environment FOLDER FILE [PACKAGE]: puts a conda environment first on the PATH, and creates it
# if need be. Returns 1 if that would take a conda and there is none.
use_environment() {
    [ "${EMBER_TOOLCHAIN:-}" != system ] || return 1
    prefix=$root/build/$1
    # An environment cannot be moved, so its place is part of what it was made from.
    recipe=$(cat "$root/$2" && echo "${3:+  - $3}" && echo "# $prefix")
    if [ "$(cat "$prefix/made-from" 2>/dev/null)" != "$recipe" ]; then
        conda=$(find_conda) || return 1
        say "installing $2 into build/$1 with ${conda##*/}"
        rm -rf "$prefix"
        mkdir -p "$root/build/conda"
        echo "$recipe" >"$prefix.yml"
        create_environment >&2 </dev/null ||
            fail "the installation failed; run this again, or set EMBER_TOOLCHAIN=system"
        echo "$recipe" >"$prefix/made-from"
    fi
    PATH=$prefix/bin:$PATH
}

have() { command -v "$1" >/dev/null; }

install_system_tools() {
    sudo="sudo "
    [ "$(id -u)" != 0 ] || sudo=
    if have apt-get; then
        install="${sudo}apt-get update && ${sudo}apt-get install -y g++ cmake ninja-build git"
    elif have dnf; then
        install="${sudo}dnf install -y gcc-c++ cmake ninja-build git perl"
    elif have brew; then
        install="brew install cmake ninja"
    else
        fail "install micromamba, or else a C++20 compiler, CMake 3.25, Ninja and git"
    fi
    say "a compiler, CMake or a build tool is missing. This installs them: $install"
    if [ -n "$sudo" ]; then
        printf 'Run it? [y/N] ' >&2
        read -r answer || true
        case $answer in [yY]*) ;; *) fail "nothing was installed" ;; esac
    fi
    sh -c "$install" >&2 || fail "the installation failed"
}

# Sets $toolchain to a text that changes whenever the build has to start afresh.
use_toolchain() {
    case $(uname -sm) in
    "Linux x86_64") sysroot=sysroot_linux-64=2.28 ;;
    "Linux aarch64") sysroot=sysroot_linux-aarch64=2.28 ;;
    *) sysroot= ;;
    esac
    # shellcheck disable=SC2034 # ./ember reads it
    if use_environment env environment.yml "$sysroot"; then
        export CC="$prefix/bin/cc" CXX="$prefix/bin/c++" CMAKE_PREFIX_PATH="$prefix"
        toolchain=$recipe
    else
        { have "${CXX:-c++}" && have cmake && { have ninja || have make; }; } || install_system_tools
        toolchain="system ${CXX:-c++} $root $(command -v ninja || true)"
    fi
    if have ninja; then export CMAKE_GENERATOR=Ninja; fi
}
