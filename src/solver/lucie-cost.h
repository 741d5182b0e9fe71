/* lucie-cost.h: how far a position looks from a win. It only orders the search, so a poor guess
 * costs time and never a verdict. */
#pragma once
#include "lucie-play.h"

/* What is counted. "Early" cards are those that the foundations want first. */
typedef enum {
    LUCIE_COST_TABLEAU_CARD,
    LUCIE_COST_CELL_CARD,
    LUCIE_COST_RESERVE_CARD,
    LUCIE_COST_STOCK_CARD,
    LUCIE_COST_WASTE_CARD,
    LUCIE_COST_FACE_DOWN,
    LUCIE_COST_FACE_DOWN_DEPTH, /* for each face-down card, those under it */
    LUCIE_COST_BLOCKER,         /* a card above an earlier one */
    LUCIE_COST_BUILT_BLOCKER,   /* the same, but built on its neighbour */
    LUCIE_COST_SUIT_BLOCKER,    /* a card above an earlier one of its own suit */
    LUCIE_COST_BREAK,           /* a card that could not have been built where it lies */
    LUCIE_COST_LOOSE_LINK,      /* one that could, but makes no run there */
    LUCIE_COST_BREAK_DEPTH,     /* for each break or loose link, those under it */
    LUCIE_COST_BURIED_BY_CARDS, /* for each card, how early it is times the cards above it */
    LUCIE_COST_BURIED_BY_BREAKS,
    LUCIE_COST_OCCUPIED,     /* a pile that is not a space */
    LUCIE_COST_UNSORTED,     /* a pile with a break */
    LUCIE_COST_EARLY_BOTTOM, /* how early a pile's bottom card is */
    LUCIE_COST_EARLY_TOP,    /* and its top card, which leaves little room to build */
    LUCIE_COST_EARLY_CARD,   /* and each card that is not home */
    LUCIE_COST_EARLY_CELL,
    LUCIE_COST_SAME_RANK, /* each two cards of a rank, where all must join one chain */
    LUCIE_COST_NO_ROOM,   /* no free cell or space; a half for one, a quarter for two... */
    LUCIE_COST_PASS,
    LUCIE_COST_RUT,  /* grows with the positions seen that differ only in what is built */
    LUCIE_COST_STEP, /* each step from the start, which keeps lines short */

    LUCIE_N_COSTS,
} LucieCostKind;

typedef struct {
    gint16 weights[LUCIE_N_COSTS];
    /* How the search shares its turns; see lucie-search.c. */
    gint16 greedy_start; /* turns before any other kind has one */
    gint16 sweep_share;  /* in sixteen */
    gint16 patience;     /* depths that a sweep goes on for without getting cheaper */
    gint16 doubt_share;

} LucieStyle;

typedef struct {
    const LucieBoard *board;
    const LucieRules *rules; /* NULL for a module's game */
    LucieStyle style;
    guint8 earliness[LUCIE_N_FACES];
    gboolean waste_is_open; /* its order is no obstacle */
    const LucieGroup *grid;
} LucieCosts;

/* The style that suits rules like these, which may be NULL. */
LucieStyle lucie_style_of(const LucieRules *rules);
/* One that prizes what a player would, for looking a few moves ahead. */
LucieStyle lucie_style_of_player(void);
/* @style with its weights changed at random, for a fresh start. */
LucieStyle lucie_style_varied(LucieStyle style, guint64 seed);

/* Works out @earliness and @grid, once @board and @rules are set. */
void lucie_costs_prepare(LucieCosts *costs, const LuciePosition *position);
/* Follows from the pile's cards and its rules alone. */
gint32 lucie_cost_of_pile(const LucieCosts *costs, const LuciePosition *position, guint pile);
/* What depends on the neighbours in @grid. */
gint32 lucie_cost_of_grid(const LucieCosts *costs, const LuciePosition *position);
