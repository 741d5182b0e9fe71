/* The weights of lucie-cost.h for each kind of rules. An evolution strategy found them, on deals
 * numbered above 40,000, so a weight that a kind has no use for means nothing. */
#include "lucie-cost.h"
#include "lucie-pruning.h"
#include "lucie-shuffle.h"

typedef enum {
    STYLE_GENERAL,
    STYLE_CHAIN,          /* every card joins one pile, a rank up or down */
    STYLE_GRID,           /* a card must suit its neighbour */
    STYLE_PAIRS,          /* cards are discarded */
    STYLE_RUNS,           /* whole runs are made in the tableau */
    STYLE_RUNS_BY_GROUPS, /* the same, where a card moves with all that lie on it */
    STYLE_GROUPS,
    STYLE_CELLS,
    STYLE_CELLS_IN_SUIT,
    STYLE_DEALT_ACROSS, /* the stock deals to the tableau */
    STYLE_CYCLING,      /* the stock comes round without end */
    STYLE_ONE_WAY,      /* it does not */
    STYLE_UNBUILT,      /* nothing is built but the foundations */
    STYLE_HEAPED,       /* any card may go on any other */
    STYLE_SPACES,       /* all is dealt, and a space takes any card */
    STYLE_NO_SPACES,
} StyleKind;

// clang-format off
static const LucieStyle styles[] = {
    [STYLE_GENERAL] = {
      {  20,  30,  30,  20,  30,  20,   0,  20,  10,  10,  20,  10,   0,
          4,   4,  10,  10,   4,   0,   0,   0,  10,  20,  50,  10,   2 }, 200, 8, 8, 1 },
    [STYLE_CHAIN] = {
      {  22,  31,  36,  28,  71,  48,  -5,  17,  11,  11,  56,  -6,  18,
         23,  -8,  23,  -7,  12,  -4,   3,  13,  36,  25, 101,  33,   1 }, 200, 8, 8, 1 },
    [STYLE_GRID] = {
      {  42,  57,  78,  42,  54,  50,  -1,  36,  23,  18,  27,  13,   2,
          1,   5,  20,  32,   4,   3,  -4,   6,  16,  23,  75,  13,   4 }, 200, 8, 8, 1 },
    [STYLE_PAIRS] = {
      {  33,  41,  62,  50,  65,  41,   3,  39,  51,  13,  32,  20,  -2,
         11,   3,   1,  15,   5,  -4,  12, -13,  26,  27,  41,  36,   1 }, 200, 8, 8, 1 },
    [STYLE_RUNS] = {
      {  26,  69,  55,  23,  87,  54,   3,  24,   3,   6,  15,  78,  13,
          0,   5,   6,  15,  12,   0,  14, -11,  32,  12,  67,  20,   1 }, 200, 2, 8, 1 },
    [STYLE_RUNS_BY_GROUPS] = {
      {  28,  71,  58,  40,  44, 115,   0,   8,   3,   9,  22,  84,   6,
          0,   4,   5,  10,   3,   4,  -1,  -7,   4,  34,  71,  18,   2 }, 200, 2, 8, 1 },
    [STYLE_GROUPS] = {
      {  11,  17,  36,  89,  14,  69,  10,  38,   4,   2,  15,  19,  29,
          7, -11,   3,  27,  -4,  11,  10,   4,  28,  -7, 147,  36,   0 }, 200, 8, 8, 1 },
    [STYLE_CELLS] = {
      {   6,  77, 143,  17,   0,  17,  -3,   2,  -2,   7,  38,   2, -11,
         21,  15,  27,  16,  22,  10,  -2,   2,  30,  43,  70,  46,  19 }, 200, 8, 8, 1 },
    [STYLE_CELLS_IN_SUIT] = {
      {  -2,  83, 117,  14,   7,  30, -20,  21,  36,  21,  41,   1,   3,
          5,  26,   6,   6,   4,  11,  -2,  13,  17,  68,  47,  30,  20 }, 200, 8, 8, 1 },
    [STYLE_DEALT_ACROSS] = {
      {  13,  64,  50,  44,  92,  32,   5,  19,   5,  14,  32,  80,   8,
          7,   0,   7,  13,  14,  -4,  15,  -2,  22,   0,  93,  15,   0 }, 200, 2, 8, 1 },
    [STYLE_CYCLING] = {
      {   3,  11,  24,  42,   6,  87,  -3,  58,  -5,   0,   9,   8,  20,
         37,   0, -14,   8,  -3,  15,  13,   3,  34,  -3, 180,  60,   4 }, 100, 10, 8, 1 },
    [STYLE_ONE_WAY] = {
      {  19,  71,  21,  94,  32,  33,  -8,   8,  22,  20,  50,  -3,  -3,
         10,  22,  27,  20,  12,  -8,   9,   9,  29,  41,  66,  10,   1 }, 100, 12, 16, 1 },
    [STYLE_UNBUILT] = {
      {  34,  66,  50,  81,  41,  43,   9,  33,  27,  10,  29,   2,   1,
         18,   6,   8,   5,   2,   0,  15,   1,   1,  31, 109,  29,   1 }, 100, 12, 20, 1 },
    [STYLE_HEAPED] = {
      {  20,  62, 122,  10,  75,  32,   4,  35,  17,  26,  22,   8,   0,
          5,  13,  32,  10,   3,  -8,  -1,  -7,  23,  25,  65,  20,   5 }, 100, 12, 20, 1 },
    [STYLE_SPACES] = {
      {  33,  42,  23,  -3,  19,  73,  -6,   1,   6,   0,  31,  -4,  -1,
         27, -28,  85,  18,  10,  -3, -10,   5,  12,  72,  16, 112,   8 }, 200, 8, 8, 2 },
    [STYLE_NO_SPACES] = {
      {  29,  25,  29,  15,  82,  39,  11,  15,  62,   7,  16,   5,  -3,
         50,   6,  -2,  12,  -3,   2,  -5,  -5,  27,  36, 116,  38,   8 }, 200, 8, 8, 1 },
};
// clang-format on

static const LuciePileRules *first_built_pile(const LucieRules *rules)
{
    for (guint pile = 0; pile < rules->n_piles; pile++)
        if (!lucie_rules_is_home(rules, pile) && rules->piles[pile].build.n_clauses > 0)
            return &rules->piles[pile];
    return NULL;
}

static StyleKind kind_of(const LucieRules *rules)
{
    const LuciePileRules *built = first_built_pile(rules);
    gboolean makes_runs = rules->win.items[0].kind == LUCIE_IF_SORTED;
    gboolean has_cells = FALSE;
    if (lucie_pruning_chain(rules) != 0)
        return STYLE_CHAIN;
    for (const LucieGroup *group = rules->groups; group < rules->groups + rules->n_groups;
         group++) {
        if (group->follows_table != NULL)
            return STYLE_GRID;
        makes_runs |= lucie_group_takes_whole_runs(group);
        has_cells |= group->kind == LUCIE_KIND_CELLS;
    }

    if (rules->discards.pile != 0)
        return STYLE_PAIRS;
    if (built == NULL || built->lift == LUCIE_LIFT_NONE)
        return STYLE_UNBUILT;
    /* The tuned kinds all expect foundations, and some would not care to use up the stock. */
    if (rules->home == 0 && rules->win.items[0].kind == LUCIE_IF_EMPTY)
        return STYLE_GENERAL;
    if (makes_runs)
        return built->lift == LUCIE_LIFT_GROUP ? STYLE_RUNS_BY_GROUPS : STYLE_RUNS;
    if (built->build.clauses[0].ranks == LUCIE_RANKS_ANY)
        return STYLE_HEAPED;
    if (built->lift == LUCIE_LIFT_GROUP)
        return STYLE_GROUPS;
    if (rules->stock.to.set != 0 && rules->groups[1].kind != LUCIE_KIND_WASTE)
        return STYLE_DEALT_ACROSS;
    if (rules->stock.to.set != 0)
        return rules->board->passes == 0 ? STYLE_CYCLING : STYLE_ONE_WAY;
    if (has_cells)
        return built->build.clauses[0].suits == LUCIE_SUITS_SAME ? STYLE_CELLS_IN_SUIT
                                                                 : STYLE_CELLS;
    return (guint)__builtin_popcountll(built->starts) == lucie_pruning_count_faces(rules)
               ? STYLE_SPACES
               : STYLE_NO_SPACES;
}

LucieStyle lucie_style_of(const LucieRules *rules)
{
    return styles[rules != NULL ? kind_of(rules) : STYLE_GENERAL];
}

LucieStyle lucie_style_of_player(void)
{
    return (LucieStyle){ .weights = { [LUCIE_COST_TABLEAU_CARD] = 40,
                                      [LUCIE_COST_CELL_CARD] = 70,
                                      [LUCIE_COST_RESERVE_CARD] = 90,
                                      [LUCIE_COST_STOCK_CARD] = 80,
                                      [LUCIE_COST_WASTE_CARD] = 80,
                                      [LUCIE_COST_FACE_DOWN] = 100,
                                      [LUCIE_COST_FACE_DOWN_DEPTH] = 20,
                                      [LUCIE_COST_BREAK] = 40,
                                      [LUCIE_COST_LOOSE_LINK] = 20,
                                      [LUCIE_COST_OCCUPIED] = 20,
                                      [LUCIE_COST_UNSORTED] = 10,
                                      [LUCIE_COST_STEP] = 3 },
                         .greedy_start = G_MAXINT16,
                         .doubt_share = 4 };
}

LucieStyle lucie_style_varied(LucieStyle style, guint64 seed)
{
    for (guint i = 0; i < LUCIE_N_COSTS; i++)
        style.weights[i] = style.weights[i] * (50 + (int)lucie_random_below(&seed, 101)) / 100;
    style.sweep_share = 4 + lucie_random_below(&seed, 12);
    style.patience = 4 + lucie_random_below(&seed, 30);
    return style;
}
