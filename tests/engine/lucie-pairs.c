#include "lucie-fixtures.h"

enum {
    DISCARDS = WASTE + 1,
    FIRST_COLUMN,
    HAND = FIRST_COLUMN + 3,
};

static gboolean initialize(LucieEngine *engine, GError **error)
{
    /* The second column lies partly over the first. */
    static const LuciePileSpec piles[] = {
        { LUCIE_ROLE_STOCK, { 0 } },
        { LUCIE_ROLE_WASTE, { 1 } },
        { LUCIE_ROLE_FOUNDATION, { 2 } },
        { LUCIE_ROLE_TABLEAU, { 3 } },
        { LUCIE_ROLE_TABLEAU, { 3.5F, 0.5F } },
        { LUCIE_ROLE_TABLEAU, { 5 } },
        { LUCIE_ROLE_RESERVE, { 6 } },
    };
    for (guint i = 0; i < G_N_ELEMENTS(piles); i++)
        lucie_add_pile(engine, &piles[i], NULL);
    LuciePack pack = small_pack();
    return lucie_set_pack(engine, &pack, error);
}

static gboolean show_stock(LucieEngine *engine)
{
    return !lucie_card_is_face_down(lucie_top(engine, LUCIE_STOCK)) ||
           lucie_flip(engine, LUCIE_STOCK, lucie_length(engine, LUCIE_STOCK) - 1, NULL);
}

static gboolean deal(LucieEngine *engine, guint32 number, GError **error)
{
    for (guint pile = FIRST_COLUMN; pile <= HAND; pile++)
        lucie_deal_cards(engine, LUCIE_STOCK, pile, 2, TRUE, NULL);
    return show_stock(engine);
}

static gboolean pile_clicked(LucieEngine *engine, guint pile, int index, GError **error)
{
    if (index < 0)
        return FALSE;
    if (pile == HAND)
        return lucie_transfer_fragment(engine, &(LucieFragment){ pile, index, 1 }, pile, error);
    if (pile == WASTE)
        return lucie_transfer(engine, WASTE, LUCIE_STOCK, 1, error);
    return pile == LUCIE_STOCK && lucie_transfer(engine, pile, WASTE, 1, error) &&
           show_stock(engine);
}

static gboolean setup_fragment(LucieEngine *engine, guint pile, guint index, GError **error)
{
    return pile != DISCARDS && (pile == HAND || index + 1 == lucie_length(engine, pile)) &&
           lucie_set_fragment(engine, 1, error);
}

static gboolean drop_fragment(LucieEngine *engine, const LucieFragment *fragment, guint target,
                              GError **error)
{
    guint rank = lucie_card_rank(lucie_card_at(engine, fragment->pile, fragment->index));
    return lucie_role(engine, target) == LUCIE_ROLE_TABLEAU &&
           rank + lucie_card_rank(lucie_top(engine, target)) == 5 &&
           lucie_transfer_fragment(engine, fragment, DISCARDS, error) &&
           lucie_transfer(engine, target, DISCARDS, 1, error) && show_stock(engine);
}

const LucieModule pairs_module = {
    LUCIE_API_VERSION,
    "pairs",
    .callbacks = { .initialize = initialize,
                   .deal = deal,
                   .pile_clicked = pile_clicked,
                   .setup_fragment = setup_fragment,
                   .drop_fragment = drop_fragment },
};
