# shellcheck shell=bash
# What the scripts share. All that it prints goes to standard error, which leaves the output to the game.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

# Lets clones share compiled objects, and a build with -Werror share them with one without.
export CCACHE_BASEDIR=$root CCACHE_IGNOREOPTIONS=-Werror

# fail LINE...
fail() {
    printf '%s: ' "${0##*/}" >&2
    printf '%s\n' "$@" >&2
    exit 1
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# configure FOLDER OPTION...: runs CMake, unless it last ran there with the same options.
configure() {
    local folder=$1 stamp=$1/configured-with
    shift
    if [[ -f $stamp && $(<"$stamp") == "$root $*" ]]; then
        return
    fi
    rm -f "$stamp"
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_UNITY_BUILD=ON "$@" >&2 || fail "CMake failed. If $folder was made elsewhere, delete it."
    echo "$root $*" >"$stamp"
}

# configure_build ON|OFF: for build/, with or without the tests and -Werror.
configure_build() {
    local web=${SNAKEWAY_WEB:-ON}
    # In a subshell, so that a missing tool costs only the browser client.
    if [[ $web != ON ]] || ! (need web && need_npm_packages prod); then
        echo "The browser client is left out of this build, so guests will need the game installed." >&2
        web=OFF
    fi
    configure "$root/build" -DSNAKEWAY_TESTS="$1" -DSNAKEWAY_WERROR="$1" -DSNAKEWAY_WEB="$web"
}

# compile ON|OFF: builds into build/.
compile() {
    configure_build "$1"
    cmake --build "$root/build" --parallel "$jobs" >&2
}

# run_tests FOLDER CTEST-ARGUMENT...
# End-to-end tests mostly wait for a match, so more of them fit than there are cores. They run in real time,
# so one that fails is printed and gets one more try. No other test does.
run_tests() {
    local ctest=(ctest --test-dir "$root/$1" --output-on-failure --no-tests=ignore "${@:2}") status=0
    [[ $("${ctest[@]}" --show-only) != *"Total Tests: 0"* ]] || fail "no test matches."
    "${ctest[@]}" --parallel "$jobs" --label-exclude e2e || status=$?
    "${ctest[@]}" --parallel $((jobs * 2)) --label-regex e2e --repeat until-pass:2 || status=$?
    return "$status"
}

# pack FOLDER: makes the packages of build/ in that folder.
pack() {
    (umask 022 && cpack --config "$root/build/CPackConfig.cmake" -B "$1" >&2) || return
    rm -r "$1/_CPack_Packages"
}

# sanitized FOLDER SANITIZERS TARGET...: builds those targets with clang and the sanitizers.
# libstdc++ 12 calls its own deprecated functions, which clang reports.
sanitized() {
    local folder=$root/$1 sanitizers=$2
    shift 2
    configure "$folder" -DSNAKEWAY_TESTS=ON -DSNAKEWAY_SANITIZE="$sanitizers" -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -gline-tables-only -fno-omit-frame-pointer -Wno-deprecated-declarations"
    cmake --build "$folder" --parallel "$jobs" --target "$@" >&2
}
