# shellcheck shell=bash
# `need GROUP...` makes sure of those groups of packages.txt. Source it after common.sh's `root` and `fail`.

# Prints "package proof" for each line of the given groups.
packages_of() {
    local group rest
    while read -r group rest; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            echo "$rest"
        fi
    done <"${root:?}/scripts/lib/packages.txt"
}

is_proven() {
    case $1 in
    -) true ;;
    '<'*) printf '#if !__has_include(%s)\n#error\n#endif\n' "$1" | c++ -xc++ -E - ;;
    font:*) fc-list -q "${1#font:}" ;;
    /*) test -e "$1" ;;
    *) command -v "$1" ;;
    esac &>/dev/null
}

name_what_is_missing() {
    local package proof missing=()
    while read -r package proof; do
        is_proven "$proof" || missing+=("  $proof (Debian calls it ${package%%|*})")
    done < <(packages_of "$@")
    ((${#missing[@]} == 0)) ||
        fail "these are missing. Install them with your system's package manager, then run this again." \
            "${missing[@]}"
}

# The first of "a|b" that this release has.
available_name() {
    local name
    for name in ${1//|/ }; do
        if [[ -n $(apt-cache madison "$name") ]]; then
            echo "$name"
            return
        fi
    done
    fail "this release has no package ${1//|/ or }." \
        "Snakeway needs Debian 12 or Ubuntu 24.04 (with 'universe' enabled), or newer."
}

install_what_is_missing() {
    local installed package missing=() names=() as_root=()
    # With what they provide: Node's own package has npm in it, and conflicts with Debian's.
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}, ${Provides}\n' |
        sed -n '/^installed /s/, /\ninstalled /gp')
    while read -r package _; do
        grep -qxF "installed ${package//|/$'\n'installed }" <<<"$installed" || missing+=("$package")
    done < <(packages_of "$@")
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        command -v sudo >/dev/null ||
            fail "packages are missing and there is no sudo. As root, run:" "  apt-get install ${missing[*]%%|*}"
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]%%|*}" >&2
    # One broken third-party source must not stop the install: the lists that we need may be fine.
    "${as_root[@]}" apt-get update -qq >&2 || echo "apt-get update failed; trying with the lists at hand." >&2
    for package in "${missing[@]}"; do
        names+=("$(available_name "$package")")
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${names[@]}" >&2 ||
        fail "apt-get could not install them. Mend what it reported above, then run this again."
}

need() {
    if command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; then
        install_what_is_missing "$@"
    else
        name_what_is_missing "$@"
    fi
}

# need_npm_packages prod|dev: those of package-lock.json that build the browser client, or all of them.
need_npm_packages() {
    local stamp=$root/node_modules/.installed- omit=--omit=dev
    [[ $1 == prod ]] || omit=--include=dev
    if cmp -s "$root/package-lock.json" "${stamp}dev" || cmp -s "$root/package-lock.json" "$stamp$1"; then
        return
    fi
    echo "Installing with npm, into node_modules/" >&2
    (cd "$root" && npm ci "$omit" --ignore-scripts --no-audit --no-fund --loglevel=error >&2) ||
        fail "npm could not install the packages of package-lock.json."
    cp "$root/package-lock.json" "$stamp$1"
}
