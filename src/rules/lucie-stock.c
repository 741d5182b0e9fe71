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

static gboolean is_last_deal(const LucieRules *rules, const LuciePosition *position)
{
    return rules->stock.last_to.length > 0 &&
           position->lengths[LUCIE_STOCK] == rules->stock.last_to.length;
}

static gboolean receives(const LucieRules *rules, const LuciePosition *position, int onto,
                         guint pile)
{
    guint length = position->lengths[pile];
    if (lucie_rules_group_of(rules, pile)->kind == LUCIE_KIND_WASTE &&
        length >= (guint)rules->piles[pile].holds)
        return FALSE;
    if (onto != LUCIE_ONTO_UNSETTLED)
        return onto == LUCIE_ONTO_ALL || (onto == LUCIE_ONTO_SPACES) == (length == 0);
    return length == 0 || lucie_rules_run_length(rules, position, pile) < length ||
           lucie_card_rank(lucie_position_cards(position, pile)[0]) !=
               rules->ranks.items[rules->ranks.length - 1];
}

/* Writes the piles that a click would deal to, and returns how many. */
static guint find_receivers(const LucieRules *rules, const LuciePosition *position, guint8 *piles)
{
    if (is_last_deal(rules, position)) {
        memcpy(piles, rules->stock.last_to.items, rules->stock.last_to.length);
        return rules->stock.last_to.length;
    }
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
    for (guint i = 0; i < n_piles; i++)
        if (receives(rules, position, onto, piles[i]))
            piles[count++] = piles[i];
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
           (is_last_deal(rules, position) ||
            lucie_rules_unmet(rules, position, &rules->stock.deals_when) == NULL);
}

static void push_on(const LucieHand *hand, const guint8 *piles, guint n_piles)
{
    guint8 targets[LUCIE_MAX_PILES];
    guint n_targets = lucie_rules_list_piles(hand->rules, &hand->rules->stock.pushes, targets);
    for (guint i = 0; i < MIN(n_piles, n_targets); i++)
        if (hand->position->lengths[piles[i]] > 0)
            lucie_hand_shift(hand, piles[i], targets[i], hand->position->lengths[piles[i]]);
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
    const LucieGroup *stock = &hand->rules->groups[0];
    gboolean pile_by_pile =
        hand->rules->stock.pile_by_pile || hand->rules->stock.onto == LUCIE_ONTO_SPACES;
    if (hand->rules->stock.pushes.set != 0)
        push_on(hand, piles, n_piles);

    if (n_piles > 0 && lucie_rules_group_of(hand->rules, piles[0])->split_at.set != 0) {
        if (lucie_hand_find_card(hand, stock, LUCIE_STOCK))
            lucie_hand_turn(
                hand, LUCIE_STOCK,
                lucie_hand_split_pile(hand, lucie_rules_group_of(hand->rules, piles[0])), 1, TRUE);
    } else if (n_piles == 1 && stock->send_home.set == 0) {
        lucie_hand_turn(hand, LUCIE_STOCK, piles[0], size, TRUE);
    } else {
        for (guint i = 0; i < size * n_piles && hand->position->lengths[LUCIE_STOCK] > 0; i++)
            if (lucie_hand_find_card(hand, stock, LUCIE_STOCK))
                lucie_hand_turn(hand, LUCIE_STOCK, piles[pile_by_pile ? i / size : i % n_piles], 1,
                                TRUE);
    }
    lucie_hand_reveal(hand, LUCIE_STOCK);
}

void lucie_hand_click_stock(const LucieHand *hand)
{
    if (can_draw(hand->rules, hand->position))
        lucie_hand_draw(hand);
    else
        lucie_hand_redeal(hand);
}
