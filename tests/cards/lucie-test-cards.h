/* lucie-test-cards.h: a small game's board, for the tests of src/cards. */
#pragma once
#include "lucie-test.h"
#include "lucie-text.h"

/* Clubs and hearts to the three and a joker, on stock, t1-t3, f1-f2 (clubs, hearts), waste and
 * r1-r2 (cells), with the variable "draws" and the commands "shuffle" and "merci". */
LucieBoard *lucie_test_small_board(void);
/* Adds the space-separated @cards to the pile with this name. */
void lucie_test_push(LuciePosition *position, const LucieBoard *board, const char *pile,
                     const char *cards);
char *lucie_test_spell_cards(const LucieCard *cards, guint count);
