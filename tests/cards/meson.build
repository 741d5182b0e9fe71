test_cards = static_library('test-cards', 'lucie-test-cards.c',
  dependencies: [cards_dep, test_main_dep],
)
foreach name : ['cards', 'actions', 'shuffles', 'text', 'reader']
  test(name, executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: test_cards,
    dependencies: [cards_dep, test_main_dep],
  ))
endforeach
