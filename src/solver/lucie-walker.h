/* lucie-walker.h: the one position that a search works on, and the steps that lead from it.
 * A game in a rule file is played by the move generator, and any other through the engine. */
#pragma once
#include "lucie-engine.h"
#include "lucie-measure.h"
#include "lucie-safety.h"

/* What the next step must do, because this one was made for no other reason. */
typedef enum {
    LUCIE_DEBT_NONE,
    LUCIE_DEBT_BUILD,       /* put a card on the one just moved */
    LUCIE_DEBT_BUILD_LATER, /* the same, but more cards may be fetched first */
    LUCIE_DEBT_SEND_HOME,   /* send home the card just uncovered */
} LucieDebt;

/* A move, with the draws before it and the safe plays after it. */
typedef struct {
    LucieMove move;
    gint16 drawn;   /* how much longer the draws make the waste */
    guint8 redeals; /* among the draws */
    guint8 debt;    /* a LucieDebt */
} LucieStep;

/* A step, and what it leads to. */
typedef struct {
    LucieStep step;
    gint32 cost;
    guint64 key;
    gboolean wins;
    gboolean reveals; /* it changes how many cards lie face down */
} LucieOutcome;

typedef struct {
    LucieGame *game;
    LucieEngine *engine;
    const LucieBoard *board;
    const LucieRules *rules; /* NULL if moves go through @engine */
    LuciePruning pruning;
    LucieGauge *gauge;

    LuciePosition *own;
    const LuciePosition *position; /* @own, or the engine's */
    LucieStep last;                /* the step that led to it */
    LucieHomeCards home;
    gboolean was_inexact; /* some position was taken for another that may differ */

    LucieTrail trail;
    guint n_tries;
    GArray *moves;    /* LucieMove */
    GArray *outcomes; /* LucieOutcome; only ever grows */
    guint n_outcomes;
    GArray *record; /* if set, gets every LucieMove made */
    gsize snapshot_size;
} LucieWalker;

/* @engine has @game loaded. Both, and @rules, are borrowed. */
LucieWalker *lucie_walker_new(LucieEngine *engine, const LucieRules *rules);
void lucie_walker_free(LucieWalker *walker);

void lucie_walker_prepare(LucieWalker *walker, const LuciePosition *start, LuciePruning pruning,
                          LucieStyle style);
/* Goes to @start and makes its safe plays. */
void lucie_walker_start(LucieWalker *walker, const LuciePosition *start);
/* Writes @snapshot_size bytes, and may spoil the eight after them. */
void lucie_walker_save(const LucieWalker *walker, guint8 *snapshot);
/* Goes to the position that @step leads to from @snapshot, or from the present one if it is NULL.
 * With no @step, goes to @snapshot itself, which @last led to. */
void lucie_walker_go(LucieWalker *walker, const guint8 *snapshot, const LucieStep *step,
                     const LucieStep *last);
/* Adds the outcome of @step to @outcomes, and stays where it is. */
void lucie_walker_try(LucieWalker *walker, LucieStep step);
LucieOutcome lucie_walker_look(LucieWalker *walker);

/* lucie-steps.c: replaces @outcomes with those of the likely steps, or else of the @doubtful ones.
 * Returns whether there are any doubtful ones. */
gboolean lucie_walker_explore(LucieWalker *walker, gboolean doubtful);

/* Makes a copy of @position the engine's, with no history. */
gboolean lucie_engine_load_position(LucieEngine *engine, LucieGame *game,
                                    const LuciePosition *position);
