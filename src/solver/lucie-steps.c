/* Which of the legal moves a search makes: none that pruning rules out, and the doubtful ones last.
 */
#include "lucie-walker.h"

enum {
    WASTE = 1
};

typedef struct {
    LucieWalker *walker;
    const LucieRules *rules;
    const LuciePosition *position;
    gboolean wants_doubtful, has_doubtful;
} Sieve;

static inline LucieCard card_at(const LuciePosition *position, guint pile, guint from_top)
{
    return *(lucie_position_cards(position, pile) + position->lengths[pile] - 1 - from_top);
}

static inline gboolean has_card(LucieCardSet cards, LucieCard card)
{
    return (cards & lucie_card_bit(card)) != 0 && !lucie_card_is_face_down(card);
}

/* Whether the cards that @move lifts are only part of a run. */
static inline gboolean splits_run(const LucieRules *rules, const LuciePosition *position,
                                  LucieMove move)
{
    const LuciePileRules *source = &rules->piles[move.from];
    return source->lift == LUCIE_LIFT_RUN && source->n_runs == 1 &&
           has_card(source->runs[0][card_at(position, move.from, move.count)],
                    card_at(position, move.from, move.count - 1)) &&
           !lucie_card_is_face_down(card_at(position, move.from, move.count));
}

static inline gboolean pays_debt(const Sieve *sieve, LucieStep step)
{
    LucieStep last = sieve->walker->last;
    LucieMove move = step.move;
    if (G_LIKELY(last.debt == LUCIE_DEBT_NONE))
        return TRUE;
    if (last.debt == LUCIE_DEBT_SEND_HOME)
        return move.kind == LUCIE_MOVE_CARDS && move.from == last.move.from &&
               lucie_rules_is_home(sieve->rules, move.to);
    /* A deal may bury the card, which is a use of it too. */
    return move.kind != LUCIE_MOVE_CARDS || move.to == last.move.to ||
           (last.debt == LUCIE_DEBT_BUILD_LATER &&
            (step.debt == LUCIE_DEBT_BUILD || step.debt == LUCIE_DEBT_BUILD_LATER));
}

static inline void offer(Sieve *sieve, LucieStep step, gboolean is_doubtful)
{
    if (!pays_debt(sieve, step))
        return;
    sieve->has_doubtful |= is_doubtful;
    if (is_doubtful == sieve->wants_doubtful)
        lucie_walker_try(sieve->walker, step);
}

static inline void sift(Sieve *sieve, LucieMove move)
{
    const LucieWalker *walker = sieve->walker;
    const LucieRules *rules = sieve->rules;
    LucieStep step = { move };
    gboolean is_doubtful = FALSE;

    if (move.kind != LUCIE_MOVE_CARDS || lucie_rules_is_home(rules, move.to)) {
        is_doubtful = FALSE;
    } else if (lucie_rules_is_home(rules, move.from)) {
        if (has_card(walker->home.settled, lucie_position_top(sieve->position, move.from)))
            return;
        step.debt =
            walker->pruning & LUCIE_PRUNE_LATE_TAKE_BACK ? LUCIE_DEBT_BUILD_LATER : LUCIE_DEBT_NONE;
        is_doubtful = TRUE;
    } else if (splits_run(rules, sieve->position, move)) {
        gboolean frees =
            has_card(walker->home.wanted, card_at(sieve->position, move.from, move.count));
        if (walker->pruning & LUCIE_PRUNE_WHOLE_RUNS) {
            if (!frees)
                return;
            step.debt = LUCIE_DEBT_SEND_HOME;
        }
        is_doubtful = !frees && rules->piles[move.to].holds > 1;
    }
    offer(sieve, step, is_doubtful);
}

/* ---- Looking through the stock ---- */

/* The card that tops the waste when it is @length long. */
static LucieCard card_in_cycle(const LuciePosition *position, guint length)
{
    guint now = position->lengths[WASTE];
    return lucie_card_face(length <= now ? lucie_position_cards(position, WASTE)[length - 1]
                                         : card_at(position, LUCIE_STOCK, length - now - 1));
}

/* Writes a step with the draws to each card within reach, the nearest first. Returns how many. */
static guint list_reach(const LucieRules *rules, const LuciePosition *position, LucieStep *steps)
{
    guint size = lucie_rules_draw_size(rules, position);
    guint now = position->lengths[WASTE];
    guint total = now + position->lengths[LUCIE_STOCK];
    guint count = 0;

    for (guint length = now > 0 ? now : size; total > 0; length += size) {
        steps[count++] = (LucieStep){ .drawn = (gint16)(MIN(length, total) - now) };
        if (length >= total)
            break;
    }
    guint end = now % size == 0 ? now : total;
    for (guint length = size; length < end && lucie_rules_has_redeal_left(rules, position);
         length += size)
        steps[count++] = (LucieStep){ .drawn = (gint16)(length - now), .redeals = 1 };
    return count;
}

/* The cards that could be put on a card that comes from the stock, at once or after others. */
static LucieCardSet cards_needing_hosts(const Sieve *sieve, LucieCardSet in_stock)
{
    const LucieRules *rules = sieve->rules;
    const LuciePosition *position = sieve->position;
    const LucieCardSet *takes = NULL;
    LucieCardSet needy = 0;

    for (guint pile = WASTE + 1; pile < rules->n_piles; pile++) {
        const LuciePileRules *rule = &rules->piles[pile];
        gboolean is_home = lucie_rules_is_home(rules, pile);
        takes = !is_home && rule->build.n_clauses > 0 ? rule->takes : takes;
        guint reach = rule->lift > LUCIE_LIFT_TOP ? position->lengths[pile] : rule->lift;
        for (guint count = 1; count <= MIN(reach, position->lengths[pile]); count++) {
            LucieCard card = card_at(position, pile, count - 1);
            if (lucie_card_is_face_down(card))
                break;
            if (!(sieve->walker->pruning & LUCIE_PRUNE_WHOLE_RUNS) ||
                !splits_run(rules, position, lucie_move_cards(pile, 0, count)) ||
                has_card(sieve->walker->home.wanted, card_at(position, pile, count)))
                needy |= lucie_card_bit(card) & ~(is_home ? sieve->walker->home.settled : 0);
        }
    }
    LucieCardSet hosts = 0;
    for (LucieCardSet known = 1; hosts != known && takes != NULL;) {
        known = hosts;
        for (LucieCardSet rest = in_stock & ~hosts; rest != 0; rest &= rest - 1)
            hosts |= takes[__builtin_ctzll(rest)] & (needy | hosts) ? rest & -rest : 0;
    }
    return hosts;
}

/* Returns TRUE if it found a safe play, which is then the only step. */
static gboolean sift_stock(Sieve *sieve, LucieListFlags flags)
{
    const LucieWalker *walker = sieve->walker;
    const LucieRules *rules = sieve->rules;
    const LuciePosition *position = sieve->position;
    LucieStep steps[LUCIE_MAX_CARDS];
    LucieCard cards[LUCIE_MAX_CARDS];
    LucieCardSet in_reach = 0;
    guint count = list_reach(rules, position, steps);
    for (guint i = 0; i < count; i++) {
        cards[i] = card_in_cycle(position, position->lengths[WASTE] + steps[i].drawn);
        in_reach |= lucie_card_bit(cards[i]);
    }
    if (count == 0)
        return FALSE;

    LucieSurvey survey;
    lucie_rules_survey(rules, position, flags, &survey);
    gboolean is_late = (walker->pruning & LUCIE_PRUNE_LATE_STOCK) != 0;
    LucieCardSet safe =
        is_late && walker->last.debt == LUCIE_DEBT_NONE ? walker->home.safe & in_reach : 0;
    LucieCardSet hosts = safe != 0 ? 0 : is_late ? cards_needing_hosts(sieve, in_reach) : in_reach;
    LucieCardSet wanted = safe != 0 ? safe : survey.wanted;

    for (guint i = 0; i < count; i++) {
        for (guint t = 0; t < survey.n_targets && has_card(wanted, cards[i]); t++) {
            const LucieTarget *target = &survey.targets[t];
            gboolean goes_home = lucie_rules_is_home(rules, target->pile);
            if (!has_card(target->wants, cards[i]) || !lucie_groups_has(target->sources, WASTE) ||
                !(goes_home || has_card(hosts, cards[i])))
                continue;
            steps[i].move = lucie_move_cards(WASTE, target->pile, 1);
            steps[i].debt = is_late && !goes_home ? LUCIE_DEBT_BUILD : LUCIE_DEBT_NONE;
            offer(sieve, steps[i], FALSE);
            if (safe != 0)
                return TRUE;
        }
    }
    return FALSE;
}

gboolean lucie_walker_explore(LucieWalker *walker, gboolean doubtful)
{
    const LucieRules *rules = walker->rules;
    walker->n_outcomes = 0;
    if (rules == NULL) {
        lucie_engine_list_moves(walker->engine, walker->moves);
        for (guint i = 0; i < walker->moves->len; i++)
            lucie_walker_try(walker, (LucieStep){ g_array_index(walker->moves, LucieMove, i) });
        return FALSE;
    }

    Sieve sieve = { walker, rules, walker->position, doubtful };
    LucieListFlags flags =
        walker->pruning & LUCIE_PRUNE_TWINS ? LUCIE_LIST_SKIP_TWINS : LUCIE_LIST_ALL;
    gboolean reaches = (walker->pruning & LUCIE_PRUNE_STOCK_REACH) != 0;
    walker->home = lucie_rules_home_cards(rules, walker->position);
    if (!(walker->pruning & LUCIE_PRUNE_SAFE_PLAYS))
        walker->home.safe = walker->home.settled = 0;
    if (reaches && sift_stock(&sieve, flags))
        return FALSE;

    LucieMove *moves = &g_array_index(walker->moves, LucieMove, 0);
    guint count = lucie_rules_list_moves(rules, walker->position, flags, moves);
    for (guint i = 0; i < count; i++)
        if (!reaches || moves[i].from > WASTE)
            sift(&sieve, moves[i]);
    return sieve.has_doubtful;
}
