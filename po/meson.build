# tools/translations finds the messages and writes lucie.pot and LINGUAS; there is no POTFILES.
translations = import('i18n').gettext('lucie', languages: import('fs').read('LINGUAS').split())[0]

# Tells a program that runs from the build folder where its translations are.
configure_file(output: 'lucie-uninstalled', configuration: configuration_data())
