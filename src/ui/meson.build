gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')

subdir('deck')
subdir('table')
subdir('page')
subdir('records')
subdir('window')
