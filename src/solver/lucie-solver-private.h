/* lucie-solver-private.h: for this folder and its tests. */
#pragma once
#include "lucie-search.h"
#include "lucie-solver.h"

struct LucieSolver {
    LucieGame *game;
    LucieEngine *engine;
    LucieRules *rules;    /* NULL if the game is searched through the engine */
    LuciePruning pruning; /* bits may be cleared between searches */
    LucieStyle style;
    LucieWalker *walker;
    LucieSearch *search;
    LuciePosition *start;
    GArray *line;
};
