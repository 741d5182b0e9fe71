# Only librsvg's headers: the library is loaded when a theme first needs it.
rsvg_headers_dep = dependency('librsvg-2.0', version: '>= 2.52').partial_dependency(compile_args: true)

deck_dep = declare_dependency(
  link_with: static_library('deck',
    'lucie-back.c',
    'lucie-card-art.c',
    'lucie-court.c',
    'lucie-deck.c',
    'lucie-felt.c',
    'lucie-glyphs.c',
    'lucie-mark.c',
    'lucie-node.c',
    'lucie-path.c',
    'lucie-preview.c',
    'lucie-shadow.c',
    'lucie-sound.c',
    'lucie-svg-deck.c',
    'lucie-theme-cache.c',
    'lucie-theme-job.c',
    'lucie-theme.c',
    dependencies: [cards_dep, gtk_dep, gmodule_dep, math_dep, rsvg_headers_dep],
  ),
  include_directories: '.',
  dependencies: [cards_dep, gtk_dep, math_dep],
)
