/* The weights of lucie-cost.h for each kind of rules. */
#include "lucie-cost.h"
#include "lucie-shuffle.h"

static const LucieStyle general = { { 20, 30, 30, 20, 30, 20, 0, 20, 10, 10, 20, 10,
                                      0,  4,  4,  10, 10, 4,  0, 0,  0,  20, 50, 2 },
                                    200,
                                    8,
                                    20,
                                    1 };

LucieStyle lucie_style_of(const LucieRules *rules)
{
    return general;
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
    return style;
}
