#include "lucie-cost.h"

/* The foundation whose order all follow, or NULL if they differ or have none. */
static const LuciePileRules *leading_foundation(const LucieRules *rules)
{
    const LuciePileRules *leader = NULL;
    for (guint pile = 0; pile < rules->n_piles; pile++) {
        const LuciePileRules *rule = &rules->piles[pile];
        const LucieClause *clause = &rule->build.clauses[0];
        if (lucie_rules_group_of(rules, pile)->kind != LUCIE_KIND_FOUNDATIONS)
            continue;
        leader = leader != NULL ? leader : rule;
        if (rule->build.n_clauses != 1 || clause->ranks != leader->build.clauses[0].ranks ||
            (clause->ranks != LUCIE_RANKS_UP && clause->ranks != LUCIE_RANKS_DOWN) ||
            clause->number != leader->build.clauses[0].number)
            return NULL;
    }
    return leader;
}

static void rank_by_foundations(LucieCosts *costs, const LuciePosition *position)
{
    const LucieRules *rules = costs->rules;
    const LuciePileRules *leader = leading_foundation(rules);
    if (leader == NULL)
        return;
    const LucieClause *clause = &leader->build.clauses[0];
    int rungs = (int)rules->ranks.length;
    LucieCardSet first = lucie_rules_cards_now(rules, position, &leader->first);
    int rung = first != 0 ? rules->rung[lucie_card_rank(__builtin_ctzll(first))] : 0;
    int step = clause->ranks == LUCIE_RANKS_UP ? clause->number : rungs - clause->number % rungs;
    /* A finished run goes home all at once, but is dug out from its top end. */
    gboolean backwards = lucie_group_takes_whole_runs(&rules->groups[leader->group]);

    for (int turn = 0; turn < rungs; turn++, rung = (rung + step) % rungs)
        for (guint suit = 0; suit < LUCIE_N_SUITS; suit++)
            costs->earliness[lucie_card(rules->ranks.items[rung], suit)] =
                backwards ? turn : rungs - 1 - turn;
}

void lucie_costs_prepare(LucieCosts *costs, const LuciePosition *position)
{
    const LucieRules *rules = costs->rules;
    costs->grid = NULL;
    for (guint face = 0; face < LUCIE_N_FACES; face++)
        costs->earliness[face] =
            rules != NULL ? LUCIE_N_RANKS / 2 : LUCIE_KING - MIN(lucie_card_rank(face), LUCIE_KING);
    if (rules == NULL)
        return;
    rank_by_foundations(costs, position);
    for (guint i = 0; i < rules->n_groups; i++)
        if (rules->groups[i].follows_table != NULL)
            costs->grid = &rules->groups[i];
}

/* How the cards of a pile get in each other's way. */
static gint32 cost_of_order(const LucieCosts *costs, const LuciePileRules *rule,
                            const LucieCard *cards, guint length)
{
    const gint16 *weights = costs->style.weights;
    guint8 earliest_of_suit[LUCIE_N_SUITS] = { 0 };
    gint32 earliest = 0;
    gint32 buried = 0; /* the earliness of all the cards so far */
    gint32 breaks = 0;
    gint32 links = 0;
    gint32 hidden = 0;
    gint32 cost = 0;
    gint32 fine = 0; /* in sixteenths */

    for (guint i = 0; i < length; i++) {
        LucieCard card = lucie_card_face(cards[i]);
        gint32 earliness = costs->earliness[card];
        guint8 *of_suit = &earliest_of_suit[lucie_card_suit(card)];
        if (lucie_card_is_face_down(cards[i])) {
            cost += weights[LUCIE_COST_FACE_DOWN];
            fine += 4 * hidden++ * weights[LUCIE_COST_FACE_DOWN_DEPTH];
        }
        if (i > 0) {
            LucieCard under = lucie_card_face(cards[i - 1]);
            gboolean is_built = rule != NULL && (rule->takes[under] >> card & 1);
            gboolean is_run = is_built && (rule->n_runs != 1 || (rule->runs[0][under] >> card & 1));
            if (earliness < earliest)
                cost += weights[is_built ? LUCIE_COST_BUILT_BLOCKER : LUCIE_COST_BLOCKER];
            if (earliness < *of_suit)
                cost += weights[LUCIE_COST_SUIT_BLOCKER];
            if (!is_run) {
                cost += weights[is_built ? LUCIE_COST_LOOSE_LINK : LUCIE_COST_BREAK];
                fine += 4 * links++ * weights[LUCIE_COST_BREAK_DEPTH] +
                        buried * weights[LUCIE_COST_BURIED_BY_BREAKS] / 4;
            }
            breaks += !is_built;
            fine += buried * weights[LUCIE_COST_BURIED_BY_CARDS] / 4;
        }
        buried += earliness;
        earliest = MAX(earliest, earliness);
        *of_suit = MAX(*of_suit, earliness);
    }
    return cost + fine / 16 + (breaks > 0 ? weights[LUCIE_COST_UNSORTED] : 0);
}

/* Whether cards are meant to end up in this pile, though it is no foundation. */
static gboolean is_sink(const LucieRules *rules, const LuciePileRules *rule, LucieRole role)
{
    const LucieCondition *goal = &rules->win.items[0];
    if (role == LUCIE_ROLE_WASTE)
        return rule->lift == LUCIE_LIFT_NONE;
    return rules->home == 0 && role == LUCIE_ROLE_TABLEAU && rules->win.length == 1 &&
           goal->kind == LUCIE_IF_EMPTY && !lucie_groups_has(goal->groups, rule->group);
}

gint32 lucie_cost_of_pile(const LucieCosts *costs, const LuciePosition *position, guint pile)
{
    static const LucieCostKind card_costs[] = {
        [LUCIE_ROLE_STOCK] = LUCIE_COST_STOCK_CARD,     [LUCIE_ROLE_WASTE] = LUCIE_COST_WASTE_CARD,
        [LUCIE_ROLE_TABLEAU] = LUCIE_COST_TABLEAU_CARD, [LUCIE_ROLE_CELL] = LUCIE_COST_CELL_CARD,
        [LUCIE_ROLE_RESERVE] = LUCIE_COST_RESERVE_CARD,
    };
    const gint16 *weights = costs->style.weights;
    const LuciePileRules *rule = costs->rules != NULL ? &costs->rules->piles[pile] : NULL;
    const LucieCard *cards = lucie_position_cards(position, pile);
    guint length = position->lengths[pile];
    LucieRole role = costs->board->piles[pile].spec.role;
    if (length == 0 || role == LUCIE_ROLE_FOUNDATION ||
        (rule != NULL && is_sink(costs->rules, rule, role)))
        return 0;
    if (role == LUCIE_ROLE_WASTE && costs->waste_is_open)
        role = LUCIE_ROLE_STOCK;

    gint32 cost = (gint32)length * weights[card_costs[role]];
    gint32 fine = 0; /* in quarters */
    for (guint i = 0; i < length; i++)
        fine += costs->earliness[lucie_card_face(cards[i])] * weights[LUCIE_COST_EARLY_CARD];
    gint32 bottom = costs->earliness[lucie_card_face(cards[0])];
    gint32 top = costs->earliness[lucie_card_face(cards[length - 1])];
    if (role == LUCIE_ROLE_CELL)
        fine += top * weights[LUCIE_COST_EARLY_CELL];
    if (role == LUCIE_ROLE_TABLEAU) {
        cost += weights[LUCIE_COST_OCCUPIED];
        fine += bottom * weights[LUCIE_COST_EARLY_BOTTOM] + top * weights[LUCIE_COST_EARLY_TOP];
    }
    return cost + fine / 4 +
           (role != LUCIE_ROLE_STOCK ? cost_of_order(costs, rule, cards, length) : 0);
}

gint32 lucie_cost_of_grid(const LucieCosts *costs, const LuciePosition *position)
{
    const LucieGroup *grid = costs->grid;
    const gint16 *weights = costs->style.weights;
    LucieCardSet next = 0;
    gboolean is_sorted = FALSE;
    gint32 cost = 0;
    guint column = 0;

    LUCIE_EACH_PILE (pile, grid) {
        if (column == 0) {
            is_sorted = TRUE;
            next = grid->sides == LUCIE_SIDES_RING ? next : costs->rules->piles[pile].starts;
        }
        column = column + 1 < (guint)grid->columns ? column + 1 : 0;
        LucieCard card = lucie_position_top(position, pile);
        gboolean follows = (next & lucie_card_bit(card)) != 0;
        is_sorted &= follows;
        if (card == LUCIE_NO_CARD)
            cost += next == 0 ? weights[LUCIE_COST_LOOSE_LINK] : 0;
        else
            cost += (follows ? 0 : weights[LUCIE_COST_BREAK]) +
                    (is_sorted ? 0 : weights[LUCIE_COST_UNSORTED]);
        next = grid->follows_table[card];
    }
    return cost;
}
