/* Each test names what it allows, so that a rule it has not met switches the short cut off. */
#include "lucie-pruning.h"

#include "lucie-safety.h"

enum {
    WASTE = 1 /* its number as a pile and as a group, in a game that has one */
};

#define EACH_GROUP(group, rules)                                                                   \
    for (const LucieGroup *group = (rules)->groups; group < (rules)->groups + (rules)->n_groups;   \
         group++)

static LucieGroupSet groups_in(const LucieConditions *conditions, gboolean by_contents)
{
    LucieGroupSet groups = 0;
    for (guint i = 0; i < conditions->length; i++) {
        LucieConditionKind kind = conditions->items[i].kind;
        gboolean counts_only = kind == LUCIE_IF_EMPTY || kind == LUCIE_IF_HAS_CARDS ||
                               kind == LUCIE_IF_NO_SPACE || kind == LUCIE_IF_HAS_SPACE;
        if (kind == LUCIE_IF_REDEALT)
            groups |= 1U << LUCIE_STOCK;
        else if (kind != LUCIE_IF_CARDS_LEFT && !(by_contents && counts_only))
            groups |= conditions->items[i].groups;
    }
    return groups;
}

/* The groups that a condition or a refill looks at; @by_contents, at more than their heights. */
static LucieGroupSet watched_groups(const LucieRules *rules, gboolean by_contents)
{
    LucieGroupSet groups =
        groups_in(&rules->win, by_contents) | groups_in(&rules->stock.deals_when, by_contents);
    EACH_GROUP(group, rules)
    {
        groups |= groups_in(&group->takes_when, by_contents) |
                  groups_in(&group->space_when, by_contents) |
                  groups_in(&group->gives_when, by_contents) |
                  groups_in(&group->refill_when, by_contents) | group->refill.set;
    }
    if (rules->discards.pairs_table != NULL || rules->discards.beats_table != NULL)
        groups |= rules->discards.among.set;
    return groups;
}

gboolean lucie_pruning_is_closed(const LucieRules *rules, guint pile)
{
    const LuciePileRules *rule = &rules->piles[pile];
    const LucieGroup *group = &rules->groups[rule->group];
    LucieGroupSet gathered = rules->stock.passes != 1 ? rules->redeal.gather.set : 0;
    return pile != LUCIE_STOCK && rule->lift == LUCIE_LIFT_NONE &&
           (rule->takes_plainly || group->kind == LUCIE_KIND_DISCARDS) && !group->swaps &&
           rules->stock.pushes.set == 0 && rules->stock.onto != LUCIE_ONTO_UNSETTLED &&
           group->kind <= LUCIE_KIND_DISCARDS &&
           !lucie_groups_has(watched_groups(rules, TRUE) | gathered, rule->group);
}

gboolean lucie_pruning_has_duplicates(const LucieRules *rules)
{
    for (guint face = 0; face < LUCIE_N_FACES; face++)
        if (rules->board->pack.copies[face] > 1)
            return TRUE;
    return FALSE;
}

gboolean lucie_pruning_pass_matters(const LucieRules *rules)
{
    return rules->board->passes != 0 || rules->stock.draw.length > 1 || rules->redeal.shuffle ||
           rules->redeal.deal <= LUCIE_REDEAL_GAPS_AFTER_RUNS ||
           lucie_groups_has(watched_groups(rules, TRUE), LUCIE_STOCK);
}

/* Collecting takes the first card that fits, so there the order of the piles counts. */
static gboolean allows_twins(const LucieRules *rules)
{
    EACH_GROUP(group, rules)
    {
        if (group->collects && !lucie_group_takes_whole_runs(group))
            return FALSE;
    }
    return rules->stock.last_to.length == 0;
}

/* The stock only turns cards to the waste and the waste only back, and no other rule sees either.
 */
static gboolean allows_stock_reach(const LucieRules *rules)
{
    const LucieStockRules *stock = &rules->stock;
    const LucieRedealRules *redeal = &rules->redeal;
    const LucieGroup *waste = &rules->groups[WASTE];
    const LucieGroupSet only_waste = 1U << WASTE;

    return rules->n_groups > WASTE && waste->kind == LUCIE_KIND_WASTE && waste->n_piles == 1 &&
           waste->lift == LUCIE_LIFT_TOP && rules->piles[WASTE].gives_freely &&
           !rules->piles[WASTE].has_aftermath && rules->piles[WASTE].holds == LUCIE_UNLIMITED &&
           !lucie_group_takes_cards(rules, waste) && rules->piles[LUCIE_STOCK].face_up == 0 &&
           stock->to.set == only_waste && stock->passes != 1 && stock->draw.length == 1 &&
           stock->draw.items[0] > 0 && stock->onto == LUCIE_ONTO_ALL &&
           stock->deals_when.length + stock->last_to.length == 0 &&
           (stock->pushes.set | rules->groups[0].send_home.set | waste->split_at.set) == 0 &&
           !waste->closes && !rules->has_swaps && redeal->gather.set == only_waste &&
           redeal->first_card == LUCIE_END_FIRST && !redeal->shuffle && !redeal->anytime &&
           redeal->deal == LUCIE_REDEAL_NONE && rules->base <= LUCIE_BASE_DEALT &&
           !rules->has_sweep && rules->discards.pile == 0 &&
           (watched_groups(rules, FALSE) & (only_waste | 1U << LUCIE_STOCK)) == 0;
}

gboolean lucie_pruning_reaches_all(const LucieRules *rules)
{
    return rules->board->passes == 0 && rules->stock.draw.items[0] == 1;
}

const LucieGroup *lucie_pruning_building_group(const LucieRules *rules)
{
    const LucieGroup *found = NULL;
    for (guint pile = 0; pile < rules->n_piles; pile++) {
        const LuciePileRules *rule = &rules->piles[pile];
        if (lucie_rules_is_home(rules, pile) || rule->build.n_clauses == 0)
            continue;
        found = found != NULL ? found : &rules->groups[rule->group];
        if (found != &rules->groups[rule->group] ||
            rule->takes != rules->piles[found->first_pile].takes)
            return NULL;
    }
    return found;
}

/* A card that is put down later finds the same place open to it, and has been in nobody's way. */
static gboolean allows_late_moves(const LucieRules *rules)
{
    if (!lucie_rules_is_orderly(rules) || lucie_pruning_building_group(rules) == NULL ||
        rules->base > LUCIE_BASE_DEALT)
        return FALSE;
    for (guint pile = 0; pile < rules->n_piles; pile++) {
        const LuciePileRules *rule = &rules->piles[pile];
        const LucieGroup *group = &rules->groups[rule->group];
        if (!lucie_rules_is_home(rules, pile) &&
            (rule->lift == LUCIE_LIFT_ANY_CARD || !rule->gives_freely ||
             (group->from.set & group->space_from.set) != G_MAXUINT32 ||
             (rule->lift > LUCIE_LIFT_TOP && group != lucie_pruning_building_group(rules))))
            return FALSE;
    }
    return TRUE;
}

/* Two cards that may lie on one card are alike: each takes, and fills, just what the other does. */
static gboolean builds_by_classes(const LuciePileRules *pile)
{
    for (guint under = 0; under < LUCIE_N_FACES; under++) {
        LucieCardSet alike = pile->takes[under];
        if ((alike & pile->starts) != 0 && (alike & ~pile->starts) != 0)
            return FALSE;
        for (guint other = 0; other < LUCIE_N_FACES; other++) {
            if ((pile->takes[other] & alike) != 0 && pile->takes[other] != alike)
                return FALSE;
            if ((alike >> other & 1) && pile->takes[other] != pile->takes[__builtin_ctzll(alike)])
                return FALSE;
        }
    }
    return TRUE;
}

static gboolean allows_whole_runs(const LucieRules *rules)
{
    const LucieGroup *builder = lucie_pruning_building_group(rules);
    if (!allows_late_moves(rules) || lucie_pruning_has_duplicates(rules) ||
        builder->lift != LUCIE_LIFT_RUN || builder->limit != LUCIE_LIMIT_NONE ||
        builder->takes != LUCIE_UNLIMITED || builder->space_takes != LUCIE_UNLIMITED)
        return FALSE;
    EACH_GROUP(group, rules)
    {
        if (group != builder && !lucie_rules_is_home(rules, group->first_pile) &&
            lucie_group_takes_cards(rules, group))
            return FALSE;
    }
    LUCIE_EACH_PILE (pile, builder) {
        const LuciePileRules *rule = &rules->piles[pile];
        const LucieClause *clause = &rule->build.clauses[0];
        /* A run that wraps could hold the very card that it is to be moved to. */
        if (rule->twin != builder->first_pile || rule->dealt_to || rule->has_aftermath ||
            !rule->takes_plainly || rule->holds != LUCIE_UNLIMITED || rule->n_runs != 1 ||
            rule->runs[0] != rule->takes || clause->wraps ||
            (clause->ranks != LUCIE_RANKS_DOWN && clause->ranks != LUCIE_RANKS_UP))
            return FALSE;
    }
    return builds_by_classes(&rules->piles[builder->first_pile]);
}

LuciePruning lucie_pruning_of(const LucieRules *rules)
{
    gboolean reaches = allows_stock_reach(rules);
    gboolean moves_late = allows_late_moves(rules);
    LuciePruning pruning = LUCIE_PRUNE_CLOSED_PILES;

    if (lucie_rules_is_orderly(rules))
        pruning |= LUCIE_PRUNE_SAFE_PLAYS;
    if (allows_twins(rules))
        pruning |= LUCIE_PRUNE_TWINS;
    if (reaches)
        pruning |= LUCIE_PRUNE_STOCK_REACH;
    if (reaches && moves_late && lucie_pruning_reaches_all(rules))
        pruning |= LUCIE_PRUNE_LATE_STOCK;
    /* With two of a card, taking one back makes room at home for the other. */
    if (moves_late && !lucie_pruning_has_duplicates(rules))
        pruning |= LUCIE_PRUNE_LATE_TAKE_BACK;
    if (allows_whole_runs(rules))
        pruning |= LUCIE_PRUNE_WHOLE_RUNS;
    return pruning;
}
