/* lucie-names.h: cards, piles and moves in the player's words. A face-down card is never named.
 * The caller owns every result. */
#pragma once
#include "lucie-action.h"

/* "queen of hearts", "face-down card". */
char *lucie_name_card(LucieCard card);
/* "Tableau 3", "Stock". */
char *lucie_name_pile(const LucieBoard *board, guint pile);
/* "Move the queen of hearts from Tableau 3 to Tableau 5": @move as advice, in @position. */
char *lucie_name_move(const LucieBoard *board, const LuciePosition *position, LucieMove move);
