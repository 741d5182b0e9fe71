#include "lucie-fixtures.h"

static gboolean initialize(LucieEngine *engine, GError **error)
{
    static const LucieRole roles[] = {
        LUCIE_ROLE_STOCK,      LUCIE_ROLE_WASTE,   LUCIE_ROLE_FOUNDATION, LUCIE_ROLE_FOUNDATION,
        LUCIE_ROLE_FOUNDATION, LUCIE_ROLE_TABLEAU, LUCIE_ROLE_TABLEAU,    LUCIE_ROLE_TABLEAU,
        LUCIE_ROLE_TABLEAU,    LUCIE_ROLE_CELL,    LUCIE_ROLE_RESERVE,
    };
    for (guint i = 0; i < G_N_ELEMENTS(roles); i++) {
        LucieFan fan = roles[i] == LUCIE_ROLE_TABLEAU ? LUCIE_FAN_DOWN : LUCIE_FAN_NONE;
        lucie_add_pile(engine, &(LuciePileSpec){ roles[i], { (float)i, 0, fan } }, NULL);
    }
    LuciePack pack = small_pack();
    return lucie_set_pack(engine, &pack, error) && lucie_set_passes(engine, 0, error) &&
           lucie_add_command(engine, "mix", "Mix", error) == 0;
}

static gboolean deal(LucieEngine *engine, guint32 number, GError **error)
{
    for (guint pile = T1; pile <= T4; pile++) {
        lucie_deal_cards(engine, LUCIE_STOCK, pile, 1, FALSE, NULL);
        lucie_deal_cards(engine, LUCIE_STOCK, pile, 1, TRUE, NULL);
    }
    return TRUE;
}

static gboolean pile_clicked(LucieEngine *engine, guint pile, int index, GError **error)
{
    if (pile != LUCIE_STOCK)
        return FALSE;
    if (index >= 0)
        return lucie_deal_cards(engine, LUCIE_STOCK, WASTE, 1, TRUE, error);
    if (lucie_length(engine, WASTE) == 0)
        return lucie_refuse(error, "The stock is spent");
    return lucie_deal_cards(engine, WASTE, LUCIE_STOCK, lucie_length(engine, WASTE), FALSE,
                            error) &&
           lucie_set_variable(engine, LUCIE_PASS, lucie_variable(engine, LUCIE_PASS) + 1, error);
}

static gboolean setup_fragment(LucieEngine *engine, guint pile, guint index, GError **error)
{
    guint count = lucie_length(engine, pile) - index;
    if (lucie_card_is_face_down(lucie_card_at(engine, pile, index)))
        return lucie_refuse(error, "Face down");
    return pile != R2 && (count == 1 || lucie_role(engine, pile) == LUCIE_ROLE_TABLEAU) &&
           lucie_set_fragment(engine, count, error);
}

static gboolean takes(LucieEngine *engine, const LucieFragment *fragment, guint target)
{
    static const LucieSuit suits[] = { LUCIE_HEARTS, LUCIE_SPADES, LUCIE_CLUBS };
    LucieCard card = lucie_card_at(engine, fragment->pile, fragment->index);
    LucieCard top = lucie_top(engine, target);

    switch (lucie_role(engine, target)) {
    case LUCIE_ROLE_FOUNDATION:
        return fragment->count == 1 &&
               card == lucie_card(lucie_card_rank(top) + 1, suits[target - F1]);
    case LUCIE_ROLE_TABLEAU:
        return top == LUCIE_NO_CARD || (lucie_card_rank(top) == lucie_card_rank(card) + 1 &&
                                        lucie_card_is_red(top) != lucie_card_is_red(card));
    case LUCIE_ROLE_CELL:
        return fragment->count == 1 && top == LUCIE_NO_CARD;
    default:
        return FALSE;
    }
}

static gboolean drop_fragment(LucieEngine *engine, const LucieFragment *fragment, guint target,
                              GError **error)
{
    if (!takes(engine, fragment, target))
        return target == R1 && lucie_refuse(error, "The cell holds one card");
    lucie_transfer_fragment(engine, fragment, target, NULL);
    if (lucie_card_is_face_down(lucie_top(engine, fragment->pile)))
        lucie_flip(engine, fragment->pile, fragment->index - 1, NULL);
    if (lucie_role(engine, target) == LUCIE_ROLE_FOUNDATION)
        lucie_set_score(engine, lucie_score(engine) + 10, NULL);
    return TRUE;
}

static gboolean handle_command(LucieEngine *engine, guint command, GError **error)
{
    return lucie_length(engine, LUCIE_STOCK) > 1 &&
           lucie_shuffle_pile(engine, LUCIE_STOCK, error) &&
           lucie_enable_command(engine, command, FALSE, error);
}

static gboolean is_safe(LucieEngine *engine, LucieMove move)
{
    return lucie_card_rank(lucie_top(engine, move.from)) <= 2;
}

const LucieModule ladder_module = {
    LUCIE_API_VERSION,
    "ladder",
    .callbacks = { .initialize = initialize,
                   .deal = deal,
                   .pile_clicked = pile_clicked,
                   .setup_fragment = setup_fragment,
                   .drop_fragment = drop_fragment,
                   .handle_command = handle_command,
                   .is_safe = is_safe },
};
