/* lucie-dead-end.h: proofs that a position is lost, by finding no win even in an easier game. */
#pragma once
#include "lucie-measure.h"
#include "lucie-safety.h"

/* For LUCIE_PRUNE_BLOCKED_CARDS. @wanted is what the foundations want. */
gboolean lucie_dead_end_by_blocking(const LucieRules *rules, const LucieGroup *builder,
                                    const LuciePosition *position, LucieCardSet wanted);
/* For LUCIE_PRUNE_ONE_CHAIN. @ranks counts the cards that have yet to be played to @chain. */
gboolean lucie_dead_end_by_ranks(const LucieRules *rules, guint chain,
                                 const LuciePosition *position, LucieRankCounts ranks);
