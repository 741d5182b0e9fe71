/* lucie-ferry.h: in a game of single cards, a run can still be ferried across through free cells
 * and spaces. The search takes that for one step, which spares it all the positions on the way. */
#pragma once
#include "lucie-play.h"

/* Changes @rules, which are the search's own, to list such moves too. Returns whether it did. */
gboolean lucie_ferry_allow(LucieRules *rules);
/* Appends the single moves that @move comes to. */
void lucie_ferry_spell_out(const LucieRules *rules, const LuciePosition *position, LucieMove move,
                           GArray *moves);
