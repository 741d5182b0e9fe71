# tools/translations finds the messages and writes lucie.pot and LINGUAS; there is no POTFILES.
import('i18n').gettext('lucie', languages: import('fs').read('LINGUAS').split())

# Tells a program that runs from the build folder where its translations are.
configure_file(output: 'lucie-uninstalled', configuration: configuration_data())
