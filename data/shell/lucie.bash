# shellcheck shell=bash
# Completes lucie and lucie-cli. Commands, options and games are asked of the programs themselves.

_lucie_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "${COMP_WORDS[COMP_CWORD]}")
}

_lucie_help() {
    LC_ALL=C "$@" --help 2>/dev/null
}

_lucie_options() {
    _lucie_offer -W "$(_lucie_help "$@" | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')"
}

_lucie_games() {
    _lucie_offer -W "$("$1" games 2>/dev/null | cut -f 1)"
}

_lucie() {
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _lucie_options "${1/#\~/$HOME}"
    elif ((COMP_CWORD == 1)); then
        _lucie_games "${1/#\~/$HOME}-cli"
    fi
}

_lucie_cli() {
    local program=${1/#\~/$HOME} command=("${COMP_WORDS[@]:1:COMP_CWORD > 1}")
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD]} == -* ]]; then
        _lucie_options "$program" "${command[@]}"
    elif ((COMP_CWORD == 1)); then
        _lucie_offer -W "$(_lucie_help "$program" | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+).*/\1/p')"
    elif _lucie_help "$program" | grep -qE "^  ${command[0]} \[?GAME"; then
        _lucie_games "$program"
    fi
}

# Where nothing above fits, the shell offers files.
complete -o default -F _lucie lucie
complete -o default -F _lucie_cli lucie-cli
