/* A click on the stock: whether it does anything, and the deal that it makes. */
#include "lucie-hand.h"

void lucie_hand_turn(const LucieHand *hand, guint from, guint to, guint count, gboolean face_up)
{
    const LucieCard *cards = lucie_position_cards(hand->position, from);
    guint left = hand->position->lengths[from];
    count = MIN(count, left);
    /* Cards that face the same way go as one packet. */
    while (count > 0) {
        gboolean is_down = lucie_card_is_face_down(cards[left - 1]);
        guint packet = 1;
        while (packet < count && lucie_card_is_face_down(cards[left - 1 - packet]) == is_down)
            packet++;
        guint flags = LUCIE_ACTION_REVERSED | (is_down == face_up ? LUCIE_ACTION_FLIPPED : 0);
        lucie_hand_do(hand, (LucieAction){ LUCIE_ACTION_MOVE, from, to, flags, packet });
        count -= packet;
        left -= packet;
    }
}

guint lucie_rules_draw_size(const LucieRules *rules, const LuciePosition *position)
{
    const LucieList *draw = &rules->stock.draw;
    return draw->items[CLAMP(position->variables[LUCIE_PASS], 1, (int)draw->length) - 1];
}

/* The pile that the cards of @pile slide to when the group closes up; its own if they stay. */
static guint slide_target(const LucieGroup *group, const LuciePosition *position, guint pile)
{
    guint step = group->close_up == LUCIE_CLOSE_COLUMNS_ON_DEAL ? (guint)group->columns : 1;
    while (pile >= group->first_pile + step && position->lengths[pile - step] == 0)
        pile -= step;
    return pile;
}

static gboolean can_close_up(const LucieGroup *group, const LuciePosition *position)
{
    LUCIE_EACH_PILE (pile, group) {
        if (position->lengths[pile] == 0 ? position->lengths[LUCIE_STOCK] > 0
                                         : slide_target(group, position, pile) != pile)
            return TRUE;
    }
    return FALSE;
}

void lucie_hand_close_up(const LucieHand *hand, const LucieGroup *group)
{
    const guint16 *lengths = hand->position->lengths;
    LUCIE_EACH_PILE (pile, group) {
        guint target = lengths[pile] > 0 ? slide_target(group, hand->position, pile) : pile;
        if (target != pile)
            lucie_hand_shift(hand, pile, target, lengths[pile]);
    }
    LUCIE_EACH_PILE (pile, group) {
        if (lengths[pile] == 0)
            lucie_hand_turn(hand, LUCIE_STOCK, pile, 1, TRUE);
    }
    lucie_hand_reveal(hand, LUCIE_STOCK);
}

static const LucieGroup *group_closed_by_click(const LucieRules *rules)
{
    const LucieList *to = &rules->stock.to.order;
    const LucieGroup *group = to->length > 0 ? &rules->groups[to->items[0]] : NULL;
    return group != NULL && group->close_up >= LUCIE_CLOSE_ON_DEAL ? group : NULL;
}

/* Writes the piles that a click would deal to, and returns how many. */
static guint find_receivers(const LucieRules *rules, const LuciePosition *position, guint8 *piles)
{
    guint n_piles = lucie_rules_list_piles(rules, &rules->stock.to, piles);
    guint spaces = 0;
    for (guint i = 0; i < n_piles; i++)
        spaces += position->lengths[piles[i]] == 0;

    int onto = rules->stock.onto;
    if (onto == LUCIE_ONTO_SPACES_FIRST)
        onto = spaces > 0 ? LUCIE_ONTO_SPACES : LUCIE_ONTO_ALL;
    /* With every pile empty the first is dealt to, or the stock could never be used. */
    if (onto == LUCIE_ONTO_CARDS && spaces == n_piles)
        return MIN(n_piles, 1);

    guint count = 0;
    for (guint i = 0; i < n_piles; i++) {
        guint length = position->lengths[piles[i]];
        gboolean is_full = lucie_rules_group_of(rules, piles[i])->kind == LUCIE_KIND_WASTE &&
                           length >= (guint)rules->piles[piles[i]].holds;
        if (!is_full && (onto == LUCIE_ONTO_ALL || (onto == LUCIE_ONTO_SPACES) == (length == 0)))
            piles[count++] = piles[i];
    }
    return count;
}

static gboolean can_draw(const LucieRules *rules, const LuciePosition *position)
{
    const LucieGroup *closing = group_closed_by_click(rules);
    guint8 piles[LUCIE_MAX_PILES];
    if (closing != NULL)
        return can_close_up(closing, position);
    return position->lengths[LUCIE_STOCK] > 0 && find_receivers(rules, position, piles) > 0;
}

gboolean lucie_rules_can_deal(const LucieRules *rules, const LuciePosition *position)
{
    if (rules->stock.to.set == 0 && rules->stock.passes == 1)
        return FALSE;
    return (can_draw(rules, position) || lucie_rules_can_redeal(rules, position)) &&
           !lucie_rules_awaits_base(rules, position) &&
           lucie_rules_unmet(rules, position, &rules->stock.deals_when) == NULL;
}

void lucie_hand_draw(const LucieHand *hand)
{
    const LucieGroup *closing = group_closed_by_click(hand->rules);
    if (closing != NULL) {
        lucie_hand_close_up(hand, closing);
        return;
    }
    guint8 piles[LUCIE_MAX_PILES];
    guint n_piles = find_receivers(hand->rules, hand->position, piles);
    guint size = lucie_rules_draw_size(hand->rules, hand->position);
    if (n_piles == 1)
        lucie_hand_turn(hand, LUCIE_STOCK, piles[0], size, TRUE);
    for (guint row = 0; row < size && n_piles > 1; row++)
        for (guint i = 0; i < n_piles; i++)
            lucie_hand_turn(hand, LUCIE_STOCK, piles[i], 1, TRUE);
    lucie_hand_reveal(hand, LUCIE_STOCK);
}

void lucie_hand_click_stock(const LucieHand *hand)
{
    if (can_draw(hand->rules, hand->position))
        lucie_hand_draw(hand);
    else
        lucie_hand_redeal(hand);
}
