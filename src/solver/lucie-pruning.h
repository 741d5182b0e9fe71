/* lucie-pruning.h: the short cuts that never change a verdict, and the rules that allow each. */
#pragma once
#include "lucie-rules.h"

typedef enum {
    /* A play that can never cost the game is made at once, as part of the step before it. */
    LUCIE_PRUNE_SAFE_PLAYS = 1 << 0,
    /* Piles that the rules cannot tell apart are the same in any order. */
    LUCIE_PRUNE_TWINS = 1 << 1,
    /* Of a pile that gives nothing back, only its height and what it takes next can matter. */
    LUCIE_PRUNE_CLOSED_PILES = 1 << 2,
    /* Drawing changes nothing else, so it waits until the card that it brings is played. */
    LUCIE_PRUNE_STOCK_REACH = 1 << 3,
    /* A card that is always within reach stays in the stock until another is to go on it. */
    LUCIE_PRUNE_LATE_STOCK = 1 << 4,
    /* Likewise a card stays on its foundation until another is to go on it, or on one under it. */
    LUCIE_PRUNE_LATE_TAKE_BACK = 1 << 5,
    /* Where any part of a run may move, it is all one which of two like cards it lies on. So a run
     * is split only to send home the card that this frees (Blake and Gent, arXiv 1906.12314). */
    LUCIE_PRUNE_WHOLE_RUNS = 1 << 6,
    /* A position is lost if some card could not go home even if no move ever undid another's good.
     */
    LUCIE_PRUNE_DEAD_ENDS = 1 << 7,
    LUCIE_PRUNE_ALL = (1 << 8) - 1,
} LuciePruning;

/* Those that @rules are known to allow. */
LuciePruning lucie_pruning_of(const LucieRules *rules);

/* For LUCIE_PRUNE_CLOSED_PILES. */
gboolean lucie_pruning_is_closed(const LucieRules *rules, guint pile);
/* Under LUCIE_PRUNE_STOCK_REACH, whether every card of the stock is always within reach. */
gboolean lucie_pruning_reaches_all(const LucieRules *rules);
/* The one group outside the foundations on whose cards others are built, or NULL. */
const LucieGroup *lucie_pruning_building_group(const LucieRules *rules);
gboolean lucie_pruning_has_duplicates(const LucieRules *rules);
/* Whether two passes with the same cards can go on differently. */
gboolean lucie_pruning_pass_matters(const LucieRules *rules);
