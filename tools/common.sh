# shellcheck shell=bash
# What the scripts beside this file share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# packages_for PURPOSE...
packages_for() {
    awk -v wanted=" $* " 'index(wanted, " " $1 " ") { print $2 }' "$root/tools/packages"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# give_up_for_want_of PURPOSE...: where there is no apt, the best help is the list.
give_up_for_want_of() {
    if ! has_apt; then
        echo "Lucie needs your system's equivalents of these Debian packages:"
        packages_for "$@" | xargs | fold -s -w 76 | sed 's/^/  /'
    fi >&2
    exit 1
}

# install_packages PURPOSE...: installs those that are missing, where there is apt.
install_packages() {
    has_apt || return 0
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    mapfile -t missing < <(packages_for "$@" | grep -vxFf <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
    ))
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
    # One unreachable source fails the update, yet the others may hold all that is needed.
    "${apt[@]}" update >&2 || true
    if ! "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2; then
        echo "Ask an administrator to run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
}

# configure FOLDER [OPTION...]: once, and quietly unless it fails.
configure() {
    local log
    [ -f "$root/$1/build.ninja" ] && return 0
    if ! log=$(meson setup "${@:2}" "$root/$1" "$root" 2>&1); then
        echo "$log" >&2
        return 1
    fi
}

# timed LABEL COMMAND...: says what each long stage costs.
timed() {
    local TIMEFORMAT="$1: %0R s, and %0U + %0S s of CPU"
    time "${@:2}"
}

configure_for_tests() {
    configure build-test -Dwerror=true -Dbuildtype=debugoptimized -Ddebug=false
}

configure_for_play() {
    configure build -Dtests=false
}
