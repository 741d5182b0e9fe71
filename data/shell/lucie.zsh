#compdef lucie lucie-cli
# Commands, options and games are asked of the programs themselves.

local program=${~words[1]} cli=${${~words[1]}%-cli}-cli
local -a command found

[[ $service == lucie-cli ]] && (( CURRENT > 2 )) && command=($words[2])

if [[ $PREFIX == -* ]]; then
    found=(${(f)"$(LC_ALL=C $program $command --help 2>/dev/null |
        sed -nE 's/^  (-., )?(--[a-z-]+)[^ ]* +/\2:/p')"})
    _describe option found
elif [[ $service == lucie-cli ]] && (( CURRENT == 2 )); then
    found=(${(f)"$(LC_ALL=C $cli --help | sed -nE '/^Commands:/,/^$/s/^  ([a-z]+).*  +/\1:/p')"})
    _describe command found
elif (( CURRENT == 2 )) || LC_ALL=C $cli --help | grep -qE "^  $command \[?GAME"; then
    found=(${(f)"$($cli games 2>/dev/null | cut -f 1,2 | tr '\t' :)"})
    _describe game found || _files
else
    _files
fi
