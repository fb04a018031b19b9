# shellcheck shell=bash
# shellcheck disable=SC2034
# The Debian packages that Regalia needs, and how to get them. Other scripts source this.

readonly play_packages=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    nlohmann-json3-dev libtomlplusplus-dev libcli11-dev libfmt-dev libxxhash-dev
    fonts-linuxlibertine fonts-blankenburg
)
readonly test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)
readonly lint_packages=(clang-format-16 clang-tidy-16 shellcheck)

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of:" >&2
        printf '  %s\n' "$@" >&2
        return
    fi

    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "Packages are missing and there is no sudo. As root, run:" >&2
        echo "  apt-get update && apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing: ${missing[*]}"
    # One unreachable source need not stop the install, which reports what it really lacks.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --quiet --no-install-recommends "${missing[@]}"
}

# Configures and builds a preset of CMakePresets.json.
build() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)"
}
