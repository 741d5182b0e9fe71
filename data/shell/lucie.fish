complete -c lucie -l help -d 'Show the options'
complete -c lucie -l version -d 'Show the version'
complete -c lucie -n __fish_is_first_arg -a '(lucie-cli games 2>/dev/null | cut -f 1,2)'
