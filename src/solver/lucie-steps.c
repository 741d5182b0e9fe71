/* Which of the legal moves a search makes: none that pruning rules out, and the doubtful ones last.
 */
#include "lucie-dead-end.h"
#include "lucie-moves.h"
#include "lucie-walker.h"

enum {
    /* Looking for blocked cards takes a third as long as a position does, so where it seldom finds
     * any it is done only now and then. */
    CREDIT_FOR_FIND = 256,
    CREDIT_FOR_LOOK = 8,
    MOST_CREDIT = 4096,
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

static inline gboolean pays_debt(const Sieve *sieve, LucieMove move)
{
    const LucieStep *last = &sieve->walker->last;
    if (G_LIKELY(last->debt == LUCIE_DEBT_NONE))
        return TRUE;
    if (last->debt != LUCIE_DEBT_SEND_HOME)
        return move.kind == LUCIE_MOVE_CARDS &&
               move.to == (last->debt == LUCIE_DEBT_BUILD ? last->move.to : last->move.from);
    return move.kind == LUCIE_MOVE_CARDS && move.from == last->move.from &&
           lucie_rules_is_home(sieve->rules, move.to);
}

/* Returns the new step, or NULL if this is not the time for it. */
static inline LucieStep *offer(Sieve *sieve, LucieMove move, gboolean is_doubtful)
{
    if (!pays_debt(sieve, move))
        return NULL;
    sieve->has_doubtful |= is_doubtful;
    return is_doubtful == sieve->wants_doubtful ? lucie_walker_add_step(sieve->walker, move) : NULL;
}

static inline void sift_split(Sieve *sieve, LucieMove move)
{
    const LucieWalker *walker = sieve->walker;
    gboolean frees = has_card(walker->home.wanted, card_at(sieve->position, move.from, move.count));
    if (!(walker->pruning & LUCIE_PRUNE_WHOLE_RUNS)) {
        offer(sieve, move, !frees);
        return;
    }
    LucieStep *step = frees ? offer(sieve, move, FALSE) : NULL;
    if (step != NULL)
        step->debt = LUCIE_DEBT_SEND_HOME;
}

static inline void sift(Sieve *sieve, LucieMove move)
{
    const LucieRules *rules = sieve->rules;
    gboolean stays_in_play = move.kind == LUCIE_MOVE_CARDS && !lucie_rules_is_home(rules, move.to);
    gboolean takes_back = stays_in_play && lucie_rules_is_home(rules, move.from);
    if (stays_in_play && splits_run(rules, sieve->position, move)) {
        sift_split(sieve, move);
        return;
    }
    if (takes_back &&
        has_card(sieve->walker->home.settled, lucie_position_top(sieve->position, move.from)))
        return;
    LucieStep *step = offer(sieve, move, takes_back);
    if ((sieve->walker->pruning & LUCIE_PRUNE_WHOLE_RUNS) && step != NULL && stays_in_play &&
        move.count == sieve->position->lengths[move.from] &&
        rules->piles[move.from].group == rules->piles[move.to].group)
        step->debt = LUCIE_DEBT_FILL;
}

/* ---- Looking through the stock ---- */

/* The card that tops the waste when it is @length long. */
static LucieCard card_in_cycle(const LuciePosition *position, guint length)
{
    guint now = position->lengths[LUCIE_WASTE];
    return lucie_card_face(length <= now ? lucie_position_cards(position, LUCIE_WASTE)[length - 1]
                                         : card_at(position, LUCIE_STOCK, length - now - 1));
}

/* Writes each length that draws can give the waste, the nearest first, and returns how many. The
 * first @n_ahead need no redeal. */
static guint list_reach(const LucieRules *rules, const LuciePosition *position, guint16 *lengths,
                        guint *n_ahead)
{
    guint size = lucie_rules_draw_size(rules, position);
    guint now = position->lengths[LUCIE_WASTE];
    guint total = now + position->lengths[LUCIE_STOCK];
    guint count = 0;

    for (guint length = now > 0 ? now : size; total > 0; length += size) {
        lengths[count++] = MIN(length, total);
        if (length >= total)
            break;
    }
    *n_ahead = count;
    guint end = !lucie_rules_has_redeal_left(rules, position) ? 0 : now % size == 0 ? now : total;
    for (guint length = size; length < end; length += size)
        lengths[count++] = length;
    return count;
}

/* The cards that could be put on a card that comes from the stock, at once or after others. */
static LucieCardSet cards_needing_hosts(const Sieve *sieve, LucieCardSet in_stock)
{
    const LucieRules *rules = sieve->rules;
    const LuciePosition *position = sieve->position;
    const LucieCardSet *takes = NULL;
    LucieCardSet needy = 0;

    for (guint pile = LUCIE_WASTE + 1; pile < rules->n_piles; pile++) {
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
static gboolean sift_stock(Sieve *sieve, const LucieSurvey *survey)
{
    const LucieWalker *walker = sieve->walker;
    const LucieRules *rules = sieve->rules;
    const LuciePosition *position = sieve->position;
    guint16 lengths[2 * LUCIE_MAX_CARDS];
    guint n_ahead = 0;
    LucieCard cards[2 * LUCIE_MAX_CARDS];
    LucieCardSet in_reach = 0;
    guint count = list_reach(rules, position, lengths, &n_ahead);
    for (guint i = 0; i < count; i++) {
        cards[i] = card_in_cycle(position, lengths[i]);
        in_reach |= lucie_card_bit(cards[i]);
    }
    if (count == 0)
        return FALSE;

    gboolean is_late = (walker->pruning & LUCIE_PRUNE_LATE_STOCK) != 0;
    LucieCardSet safe =
        is_late && walker->last.debt == LUCIE_DEBT_NONE ? walker->home.safe & in_reach : 0;
    LucieCardSet hosts = safe != 0 ? 0 : is_late ? cards_needing_hosts(sieve, in_reach) : in_reach;
    LucieCardSet wanted = safe != 0 ? safe : survey->wanted;

    for (guint i = 0; i < count; i++) {
        for (guint t = 0; t < survey->n_targets && has_card(wanted, cards[i]); t++) {
            const LucieTarget *target = &survey->targets[t];
            gboolean goes_home = lucie_rules_is_home(rules, target->pile);
            if (!has_card(target->wants, cards[i]) ||
                !lucie_groups_has(target->sources, LUCIE_WASTE) ||
                !(goes_home || has_card(hosts, cards[i])))
                continue;
            LucieStep *step = offer(sieve, lucie_move_cards(LUCIE_WASTE, target->pile, 1), FALSE);
            if (step != NULL) {
                step->drawn = (gint16)(lengths[i] - position->lengths[LUCIE_WASTE]);
                step->redeals = i >= n_ahead;
                step->debt = is_late && !goes_home ? LUCIE_DEBT_BUILD : LUCIE_DEBT_NONE;
            }
            if (safe != 0)
                return TRUE;
        }
    }
    return FALSE;
}

/* ---- Chains and dead ends ---- */

static gboolean uncovers_nothing(const Sieve *sieve, LucieMove move)
{
    return sieve->position->lengths[move.from] == 1 &&
           sieve->rules->piles[move.from].covers.length == 0;
}

static void sift_chain(Sieve *sieve, const LucieMove *moves, guint count)
{
    guint ranks_taken = 0;
    for (gboolean idle = FALSE; idle <= TRUE; idle++) {
        for (const LucieMove *move = moves; move < moves + count; move++) {
            gboolean is_card = move->kind == LUCIE_MOVE_CARDS;
            guint rank =
                is_card << lucie_card_rank(lucie_position_top(sieve->position, move->from));
            if ((is_card && uncovers_nothing(sieve, *move)) != idle ||
                (idle && (ranks_taken & rank)))
                continue;
            ranks_taken |= rank;
            offer(sieve, *move, FALSE);
        }
    }
}

static gboolean is_dead_end(LucieWalker *walker)
{
    if (walker->pruning & LUCIE_PRUNE_ONE_CHAIN)
        return lucie_dead_end_by_ranks(walker->rules, walker->chain, walker->position,
                                       walker->gauge->total.sum.ranks);
    if (!(walker->pruning & LUCIE_PRUNE_BLOCKED_CARDS) || walker->blocking_credit++ < 0)
        return FALSE;
    gboolean is_blocked = lucie_dead_end_by_blocking(walker->rules, walker->builder,
                                                     walker->position, walker->home.wanted);
    walker->blocking_credit = MIN(
        walker->blocking_credit + (is_blocked ? CREDIT_FOR_FIND : -CREDIT_FOR_LOOK), MOST_CREDIT);
    return is_blocked;
}

gboolean lucie_walker_list_steps(LucieWalker *walker, gboolean doubtful)
{
    const LucieRules *rules = walker->rules;
    walker->n_outcomes = 0;
    if (rules == NULL) {
        lucie_engine_list_moves(walker->engine, walker->moves);
        for (guint i = 0; i < walker->moves->len; i++)
            lucie_walker_add_step(walker, g_array_index(walker->moves, LucieMove, i));
        return FALSE;
    }

    Sieve sieve = { walker, rules, walker->position, doubtful };
    LucieListFlags flags =
        walker->pruning & LUCIE_PRUNE_TWINS ? LUCIE_LIST_SKIP_TWINS : LUCIE_LIST_ALL;
    gboolean reaches = (walker->pruning & LUCIE_PRUNE_STOCK_REACH) != 0;

    if (is_dead_end(walker))
        return FALSE;
    LucieSurvey survey;
    lucie_rules_survey(rules, walker->position, flags, &survey);
    if (reaches && sift_stock(&sieve, &survey))
        return FALSE;

    LucieMove *moves = &g_array_index(walker->moves, LucieMove, 0);
    guint count = lucie_rules_list_surveyed(rules, walker->position, flags, &survey, moves);
    if (walker->pruning & LUCIE_PRUNE_ONE_CHAIN) {
        sift_chain(&sieve, moves, count);
        return FALSE;
    }
    for (guint i = 0; i < count; i++)
        if (!reaches || moves[i].from > LUCIE_WASTE)
            sift(&sieve, moves[i]);
    return sieve.has_doubtful;
}
