prefix = get_option('prefix')

# The programs find their data from where they lie, so they need the way there from their folder.
bindir = prefix / get_option('bindir')
way_to = {}
foreach name : ['datadir', 'localedir']
  way_to += {
    name: run_command('realpath', '-sm', '--relative-to', bindir, prefix / get_option(name),
      check: true,
    ).stdout().strip(),
  }
endforeach

install_dep = declare_dependency(
  link_with: static_library('installed', 'lucie-install.c',
    c_args: [
      '-DLUCIE_BINDIR="@0@"'.format(bindir),
      '-DLUCIE_DATADIR_FROM_BINDIR="@0@"'.format(way_to['datadir']),
      '-DLUCIE_LOCALEDIR_FROM_BINDIR="@0@"'.format(way_to['localedir']),
    ],
    dependencies: [cards_dep, gio_dep],
  ),
  include_directories: '.',
  dependencies: gio_dep,
)
