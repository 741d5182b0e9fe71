/* The first deal. Deal numbers are a promise to players, so the order of these steps is fixed. */
#include "lucie-hand.h"
#include "lucie-shuffle.h"

/* How many cards lie on the first card of the stock that is in @set, or -1. */
static int find_in_stock(const LuciePosition *position, LucieCardSet set)
{
    const LucieCard *cards = lucie_position_cards(position, LUCIE_STOCK);
    int length = position->lengths[LUCIE_STOCK];
    for (int depth = 0; depth < length; depth++)
        if (set & lucie_card_bit(cards[length - 1 - depth]))
            return depth;
    return -1;
}

static gboolean send_top_home(const LucieHand *hand, const LucieGroup *group, guint source)
{
    const LucieRules *rules = hand->rules;
    LucieCardSet card = lucie_card_bit(lucie_position_top(hand->position, source));
    if ((lucie_rules_cards_now(rules, hand->position, &group->send_home) & card) == 0)
        return FALSE;
    for (guint pile = 1; pile < rules->n_piles; pile++) {
        if (lucie_rules_is_home(rules, pile) && lucie_rules_group_of(rules, pile)->takes == 1 &&
            (lucie_rules_wants(rules, hand->position, pile) & card)) {
            lucie_hand_place(hand, source, 0, pile, TRUE);
            return TRUE;
        }
    }
    return FALSE;
}

gboolean lucie_hand_find_card(const LucieHand *hand, const LucieGroup *group, guint source)
{
    const guint16 *left = &hand->position->lengths[source];
    while (group->send_home.set != 0 && *left > 0 && send_top_home(hand, group, source))
        if (!group->replace_sent)
            return FALSE;
    return *left > 0;
}

guint lucie_hand_split_pile(const LucieHand *hand, const LucieGroup *group)
{
    guint last = group->first_pile + group->n_piles - 1;
    guint pile = last;
    while (pile > group->first_pile && hand->position->lengths[pile] == 0)
        pile--;
    gboolean splits = (lucie_rules_cards_now(hand->rules, hand->position, &group->split_at) &
                       lucie_card_bit(lucie_position_top(hand->position, LUCIE_STOCK))) != 0;
    return splits && hand->position->lengths[pile] > 0 && pile < last ? pile + 1 : pile;
}

/* @index counts the pile's cards from the bottom, and @above those still to come. */
static gboolean lies_face_up(const LuciePileRules *pile, guint index, guint above)
{
    if ((int)index < pile->face_down)
        return FALSE;
    return pile->face_up == LUCIE_FACE_UP_ALTERNATE ? above % 2 == 0 : (int)above < pile->face_up;
}

static void deal_card(const LucieHand *hand, guint pile, guint above)
{
    const LucieGroup *group = lucie_rules_group_of(hand->rules, pile);
    const LuciePosition *position = hand->position;
    if (!lucie_hand_find_card(hand, group, LUCIE_STOCK))
        return;
    if (group->split_at.set != 0)
        pile = lucie_hand_split_pile(hand, group);

    LucieCardSet avoided = lucie_rules_cards_now(hand->rules, position, &group->avoid);
    for (guint i = 0; group->mixed_ranks && i < position->lengths[pile]; i++)
        avoided |= lucie_cards_of_rank(lucie_card_rank(lucie_position_cards(position, pile)[i]));
    int depth = find_in_stock(position, ~avoided);
    lucie_hand_place(hand, LUCIE_STOCK, MAX(depth, 0), pile,
                     lies_face_up(&hand->rules->piles[pile], position->lengths[pile], above));
}

static void sink_cards(const LucieHand *hand, guint pile)
{
    LucieCardSet sinking = lucie_rules_cards_now(hand->rules, hand->position,
                                                 &lucie_rules_group_of(hand->rules, pile)->sink);
    const LucieCard *cards = lucie_position_cards(hand->position, pile);
    guint length = hand->position->lengths[pile];
    for (guint index = 1; index < length && sinking != 0; index++) {
        if ((sinking & lucie_card_bit(cards[index])) == 0)
            continue;
        guint hidden = 0; /* Each place in the pile keeps its facing. */
        while (hidden < length && lucie_card_is_face_down(cards[hidden]))
            hidden++;
        gboolean comes_from_sight = hidden > 0 && hidden <= index;
        lucie_hand_do(hand, (LucieAction){ LUCIE_ACTION_MOVE, pile, pile,
                                           comes_from_sight ? LUCIE_ACTION_FLIPPED : 0, 1,
                                           length - 1 - index, (gint32)length - 1 });
        if (comes_from_sight)
            lucie_hand_flip(hand, pile, length - 1 - hidden);
    }
}

void lucie_hand_deal_hidden(const LucieHand *hand, const guint8 *piles, guint16 *counts,
                            guint n_piles)
{
    for (gboolean dealt = TRUE; dealt;) {
        dealt = FALSE;
        for (guint i = 0; i < n_piles; i++) {
            const LuciePileRules *pile = &hand->rules->piles[piles[i]];
            if (counts[i] > 0 &&
                !lies_face_up(pile, hand->position->lengths[piles[i]], counts[i] - 1)) {
                deal_card(hand, piles[i], --counts[i]);
                dealt = TRUE;
            }
        }
    }
}

void lucie_hand_deal_rows(const LucieHand *hand, const guint8 *piles, const guint16 *counts,
                          guint n_piles)
{
    guint rows = 0;
    for (guint i = 0; i < n_piles; i++)
        rows = MAX(rows, counts[i]);
    for (guint row = 0; row < rows; row++)
        for (guint i = 0; i < n_piles; i++)
            if (row < counts[i])
                deal_card(hand, piles[i], counts[i] - 1 - row);
    for (guint i = 0; i < n_piles; i++)
        sink_cards(hand, piles[i]);
    /* A pile that was dealt short, or only face down, still shows its top card if the rules say so.
     */
    gboolean kept_score = hand->trail->keeps_score;
    hand->trail->keeps_score = FALSE;
    for (guint i = 0; i < n_piles; i++)
        lucie_hand_reveal(hand, piles[i]);
    hand->trail->keeps_score = kept_score;
}

void lucie_pick_gaps(guint16 *counts, guint n_piles, guint n_gaps, guint64 seed)
{
    guint candidates = 0;
    for (guint i = 0; i < n_piles; i++)
        candidates += counts[i] > 0;
    for (guint i = 0; i < n_piles && n_gaps > 0; i++) {
        if (counts[i] > 0 && lucie_random_below(&seed, candidates--) < n_gaps) {
            counts[i] = 0;
            n_gaps--;
        }
    }
}

void lucie_hand_plan_deal(const LucieHand *hand, const guint8 *piles, guint16 *counts,
                          guint n_piles)
{
    int rest = hand->position->lengths[LUCIE_STOCK];
    guint n_sharing = 0;
    for (guint i = 0; i < n_piles; i++) {
        int deal = hand->rules->piles[piles[i]].deal;
        counts[i] = MAX(deal, 0);
        rest -= counts[i];
        n_sharing += deal == LUCIE_DEAL_REST;
    }
    for (guint i = 0, sharer = 0; i < n_piles && rest > 0; i++)
        if (hand->rules->piles[piles[i]].deal == LUCIE_DEAL_REST)
            counts[i] = rest / n_sharing + (sharer++ < rest % n_sharing);
}

/* Returns the pile that the base card went to. */
static guint deal_base_card(const LucieHand *hand)
{
    const LucieRules *rules = hand->rules;
    LucieCardSet starters = 0;
    for (guint pile = 1; pile < rules->n_piles; pile++)
        if (lucie_rules_is_home(rules, pile) && rules->piles[pile].first.follows_base)
            starters |= rules->piles[pile].starts;
    int depth = MAX(find_in_stock(hand->position, starters & ~lucie_card_bit(LUCIE_JOKER)), 0);
    LucieCard card = lucie_position_cards(
        hand->position, LUCIE_STOCK)[hand->position->lengths[LUCIE_STOCK] - 1 - depth];
    lucie_hand_set(hand, LUCIE_BASE, lucie_rules_base_of_card(rules, card));

    guint pile =
        rules->base_from.set != 0 ? rules->groups[rules->base_from.order.items[0]].first_pile : 0;
    for (guint i = 1; i < rules->n_piles && pile == 0; i++)
        if (lucie_rules_is_home(rules, i) &&
            (lucie_rules_cards_now(rules, hand->position, &rules->piles[i].first) &
             lucie_card_bit(card)))
            pile = i;
    if (pile != 0)
        lucie_hand_place(hand, LUCIE_STOCK, depth, pile, TRUE);
    return pile;
}

static void take_out_starts(const LucieHand *hand)
{
    const LucieRules *rules = hand->rules;
    for (guint pile = 1; pile < rules->n_piles; pile++) {
        const LuciePileRules *rule = &rules->piles[pile];
        int depth = find_in_stock(hand->position,
                                  lucie_rules_cards_now(rules, hand->position, &rule->start));
        if (depth >= 0 && hand->position->lengths[pile] == 0)
            lucie_hand_place(hand, LUCIE_STOCK, depth, pile,
                             lies_face_up(rule, 0, MAX(rule->deal, 0)));
    }
}

void lucie_rules_deal(const LucieRules *rules, LuciePosition *position, guint32 number,
                      LucieTrail *trail)
{
    const LucieHand hand = { rules, position, trail };
    guint base_pile = rules->base == LUCIE_BASE_DEALT ? deal_base_card(&hand) : 0;
    take_out_starts(&hand);

    guint8 piles[LUCIE_MAX_PILES];
    guint16 counts[LUCIE_MAX_PILES] = { 0 };
    for (guint pile = 0; pile < rules->n_piles; pile++)
        piles[pile] = pile;
    lucie_hand_plan_deal(&hand, piles, counts, rules->n_piles);
    if (rules->base_from.set != 0 && counts[base_pile] > 0)
        counts[base_pile]--;

    /* The waste is dealt last, as it is by hand. */
    for (guint i = 0; i + 1 < rules->n_groups; i++) {
        gboolean has_waste = rules->groups[1].kind == LUCIE_KIND_WASTE;
        const LucieGroup *group = &rules->groups[1 + (i + has_waste) % (rules->n_groups - 1)];
        guint first = group->first_pile;
        lucie_pick_gaps(counts + first, group->n_piles, group->gaps, ~(guint64)number);
        lucie_hand_deal_rows(&hand, piles + first, counts + first, group->n_piles);
    }
    for (int i = 0; i < rules->stock.opening_deals; i++)
        lucie_hand_draw(&hand);
    lucie_hand_reveal(&hand, LUCIE_STOCK);
    lucie_hand_sweep(&hand);
    lucie_hand_score(&hand, rules->score.start - position->score);
}
