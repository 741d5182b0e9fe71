/* Which plays to the foundations can never cost the game. Automatic play and the solver rely on
 * it, so every doubt is answered with "not safe". */
#include "lucie-loading.h"
#include "lucie-play.h"

struct LucieSafety {
    /* The foundations build one way in suit, so each card has one place and one time to go home. */
    gboolean is_orderly;
    gboolean takes_back;
    gboolean moves_groups; /* a card may be moved with unrelated cards on it */
    /* Outside the foundations, what may lie on each card: directly, and at any height. */
    LucieCardSet directly_on[LUCIE_N_FACES], stacked_on[LUCIE_N_FACES];
};

static gboolean is_plain_foundation(const LucieRules *rules, guint index, const LuciePileRules *model)
{
    const LuciePileRules *pile = &rules->piles[index];
    const LucieGroup *group = &rules->groups[pile->group];
    const LucieClause *clause = &pile->build.clauses[0];
    LucieCardSet rank = lucie_cards_of_rank(__builtin_ctzll(model->starts | 1ULL << 63) & 0xF);

    return pile->group == model->group && pile->takes == model->takes && pile->build.n_clauses == 1 &&
           (clause->ranks == LUCIE_RANKS_UP || clause->ranks == LUCIE_RANKS_DOWN) &&
           clause->number == 1 && clause->suits == LUCIE_SUITS_SAME && group->takes == 1 &&
           pile->holds == (int)rules->ranks.length && pile->last.set == 0 && pile->deal == 0 &&
           pile->first.follows_base == model->first.follows_base &&
           pile->first.base_offset == model->first.base_offset &&
           (pile->first.follows_base || (pile->starts & ~rank) == 0) && !group->led &&
           group->takes_when.length + group->space_when.length + pile->covered_by.length == 0 &&
           (group->from.set | rules->home) == G_MAXUINT32 && group->space_from.set == group->from.set;
}

/* Whether some rule could make a card's mere presence useful, or its going set something off. */
static gboolean has_side_effects(const LucieRules *rules)
{
    if (rules->jokers > 0 || rules->has_sweep || rules->stock.deals_when.length > 0 ||
        rules->stock.onto != LUCIE_ONTO_ALL || rules->win.length != 1 ||
        rules->win.items[0].kind != LUCIE_IF_CARDS_LEFT)
        return TRUE;
    for (const LucieGroup *group = rules->groups; group < rules->groups + rules->n_groups; group++)
        if (group->follows.n_clauses > 0 || group->close_up != LUCIE_CLOSE_NEVER || group->rooted ||
            group->led || group->order.length > 0 || group->direction != LUCIE_DIRECTION_FREE ||
            group->lift == LUCIE_LIFT_PILE ||
            group->takes_when.length + group->space_when.length + group->gives_when.length > 0)
            return TRUE;
    return FALSE;
}

struct LucieSafety *lucie_safety_new(const LucieRules *rules)
{
    struct LucieSafety *safety = g_new0(struct LucieSafety, 1);
    const LuciePileRules *model = NULL;
    safety->is_orderly = !has_side_effects(rules);

    for (guint index = 1; index < rules->n_piles; index++) {
        const LuciePileRules *pile = &rules->piles[index];
        if (lucie_rules_is_home(rules, index)) {
            model = model != NULL ? model : pile;
            safety->is_orderly &= is_plain_foundation(rules, index, model);
            safety->takes_back |= pile->lift != LUCIE_LIFT_NONE;
            continue;
        }
        safety->moves_groups |= pile->lift == LUCIE_LIFT_GROUP;
        for (guint face = 0; face < LUCIE_N_FACES; face++) {
            safety->directly_on[face] |= pile->holds > 1 ? pile->takes[face] : 0;
            for (guint i = 0; i < pile->n_runs && pile->lift > LUCIE_LIFT_TOP; i++)
                safety->directly_on[face] |= pile->runs[i][face];
        }
    }

    memcpy(safety->stacked_on, safety->directly_on, sizeof safety->stacked_on);
    for (guint via = 0; via < LUCIE_N_FACES; via++)
        for (guint face = 0; face < LUCIE_N_FACES; face++)
            if (safety->stacked_on[face] >> via & 1)
                safety->stacked_on[face] |= safety->stacked_on[via];
    return safety;
}

/* Whether taking the card from @pile changes what a refill, a draw or a redeal will bring. */
static gboolean disturbs_dealing(const LucieRules *rules, const LuciePosition *position, guint pile)
{
    const LucieGroup *group = lucie_rules_group_of(rules, pile);
    gboolean is_stock_cycle = group->kind <= LUCIE_KIND_WASTE;
    gboolean is_gathered = lucie_groups_has(rules->redeal.gather.set, rules->piles[pile].group) &&
                           lucie_rules_has_redeal_left(rules, position);
    /* Drawn one at a time and turned over unshuffled, every other card stays within reach. */
    gboolean draws_singly = rules->stock.draw.length == 1 && rules->stock.draw.items[0] == 1 &&
                            !rules->redeal.shuffle && rules->redeal.deal == LUCIE_REDEAL_NONE &&
                            rules->stock.to.order.length == 1 &&
                            rules->groups[rules->stock.to.order.items[0]].kind == LUCIE_KIND_WASTE;

    for (guint i = 0; i < rules->n_groups; i++)
        if (rules->groups[i].kind != LUCIE_KIND_WASTE &&
            lucie_groups_has(rules->groups[i].refill.set, rules->piles[pile].group))
            return TRUE;
    if (group->refill.set != 0 && position->lengths[pile] == 1)
        return TRUE;
    if (is_stock_cycle && draws_singly)
        return FALSE;
    return is_gathered || pile == LUCIE_STOCK;
}

gboolean lucie_rules_is_safe(const LucieRules *rules, const LuciePosition *position, LucieMove move)
{
    const struct LucieSafety *safety = rules->safety;
    if (!safety->is_orderly || move.kind != LUCIE_MOVE_CARDS || !lucie_rules_is_home(rules, move.to) ||
        lucie_rules_sets_base(rules, position, move.to) || disturbs_dealing(rules, position, move.from))
        return FALSE;

    /* A face is settled when no foundation still lacks it, and ready when each that does wants it. */
    LucieCardSet lacking = 0;
    LucieCardSet unready = 0;
    LUCIE_EACH_PILE (pile, lucie_rules_group_of(rules, move.to)) {
        const LucieCard *cards = lucie_position_cards(position, pile);
        guint length = position->lengths[pile];
        LucieCardSet wants = lucie_rules_wants(rules, position, pile);
        LucieCardSet missing = length > 0 ? lucie_cards_of_suit(lucie_card_suit(cards[0])) : 0;
        for (LucieSuit suit = 0; suit < (LucieSuit)LUCIE_N_SUITS && length == 0; suit++)
            missing |= wants & lucie_cards_of_suit(suit) ? lucie_cards_of_suit(suit) : 0;
        for (guint i = 0; i < length; i++)
            missing &= ~lucie_card_bit(cards[i]);
        lacking |= missing;
        unready |= missing & ~wants;
    }

    LucieCard card = lucie_card_face(lucie_position_cards(position, move.from)
                                         [position->lengths[move.from] - 1 - move.depth]);
    /* Its twin from another deck might have needed this place more. */
    if (unready & lucie_card_bit(card))
        return FALSE;
    /* Nothing is left that could lie on it; or all that could would as well go home. */
    if (!safety->takes_back && (safety->directly_on[card] & lacking) == 0)
        return TRUE;
    return (safety->stacked_on[card] & (safety->moves_groups ? lacking : unready)) == 0;
}
