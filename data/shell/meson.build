programs = get_option('window') ? ['lucie', 'lucie-cli'] : ['lucie-cli']
shells = get_option('datadir')

foreach program : programs
  install_man(program + '.6')
  install_data('lucie.bash', rename: program, install_dir: shells / 'bash-completion/completions')
  install_data(program + '.fish', install_dir: shells / 'fish/vendor_completions.d')
endforeach
install_data('lucie.zsh', rename: '_lucie', install_dir: shells / 'zsh/site-functions')
