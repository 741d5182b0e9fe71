#include "lucie-ferry.h"
#include "lucie-shuffle.h"
#include "lucie-solver-private.h"

#include "lucie-text.h"

#include <time.h>

/* Positions between looks at the clock, which is a system call. */
enum {
    STRIDE_BY_RULES = 512,
    STRIDE_BY_ENGINE = 8,
};

enum {
    FIRST_TURN = 2000,
    FIRST_SCOUTED_ROUND = 8,
    EASIER_POSITIONS = 200000,
    HELPER_PART = 8, /* of the memory, for the scout and for the easier game */
};

static gboolean is_played_by_rules(const LucieGame *game)
{
    return game->rules != NULL && game->inherited != NULL &&
           game->callbacks.list_moves == game->inherited->list_moves &&
           game->callbacks.initialize == game->inherited->initialize;
}

/* Takes over @rules, which may be NULL. */
static LucieSolver *new_for_rules(LucieGame *game, LucieRules *rules, GError **error)
{
    g_autoptr(LucieRules) own_rules = rules;
    g_autoptr(LucieEngine) engine = lucie_engine_new();
    if (!lucie_engine_init(engine, NULL, error) || !lucie_engine_deal(engine, game, 1, error))
        return NULL;

    LucieSolver *solver = g_new0(LucieSolver, 1);
    solver->game = lucie_game_ref(game);
    solver->rules = g_steal_pointer(&own_rules);
    solver->pruning = rules != NULL ? lucie_pruning_of(rules) : 0;
    solver->style = lucie_style_of(rules);
    solver->first_turn = FIRST_TURN;
    solver->walker = lucie_walker_new(engine, rules);
    solver->walker->ferries = rules != NULL && lucie_ferry_allow(rules);
    solver->search = lucie_search_new(solver->walker);
    solver->start = lucie_position_copy(lucie_engine_position(engine));
    solver->line = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    solver->engine = g_steal_pointer(&engine);
    return solver;
}

LucieSolver *lucie_solver_new(LucieGame *game, GError **error)
{
    if (!is_played_by_rules(game))
        return new_for_rules(game, NULL, error);
    LucieRules *rules = lucie_rules_load_text(game->rules, game->id, error);
    return rules != NULL ? new_for_rules(game, rules, error) : NULL;
}

void lucie_solver_free(LucieSolver *solver)
{
    g_clear_pointer(&solver->scout, lucie_solver_free);
    g_clear_pointer(&solver->easier, lucie_solver_free);
    lucie_search_free(solver->search);
    lucie_walker_free(solver->walker);
    g_clear_pointer(&solver->rules, lucie_rules_free);
    lucie_engine_free(solver->engine);
    lucie_game_unref(solver->game);
    g_array_unref(solver->line);
    g_free(solver->start);
    g_free(solver);
}

LucieGame *lucie_solver_game(const LucieSolver *solver)
{
    return solver->game;
}

void lucie_solver_trim(LucieSolver *solver)
{
    g_clear_pointer(&solver->scout, lucie_solver_free);
    g_clear_pointer(&solver->easier, lucie_solver_free);
    lucie_search_free(solver->search);
    solver->search = lucie_search_new(solver->walker);
}

const char *lucie_verdict_name(LucieVerdict verdict)
{
    static const char *const names[] = { "unknown", "won", "lost" };
    return names[verdict];
}

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* What a call has used of its budget. */
typedef struct {
    const LucieBudget *budget;
    double began;
    LucieSolution solution;
} Account;

static gboolean is_spent(const Account *account)
{
    const LucieBudget *budget = account->budget;
    return lucie_budget_is_cancelled(budget) ||
           (budget->positions > 0 && account->solution.positions >= budget->positions) ||
           (budget->seconds > 0 && cpu_seconds() - account->began >= budget->seconds);
}

/* Searches on, for at most @most positions more. */
static LucieSearchState carry_on(LucieSolver *solver, Account *account, guint64 most)
{
    LucieSolution *solution = &account->solution;
    guint64 stride = solver->rules != NULL ? STRIDE_BY_RULES : STRIDE_BY_ENGINE;
    LucieSearchState state = LUCIE_SEARCH_OPEN;
    if (account->budget->positions > 0)
        most = MIN(most, account->budget->positions - solution->positions);
    do {
        guint64 count = MIN(stride, most);
        state = lucie_search_run(solver->search, &count);
        solution->positions += count;
        most -= count;
    } while (state == LUCIE_SEARCH_OPEN && most > 0 && !is_spent(account));
    return state;
}

static gsize memory_of(const LucieBudget *budget)
{
    return budget->memory > 0 ? budget->memory : LUCIE_DEFAULT_MEMORY;
}

static void begin(LucieSolver *solver, const LuciePosition *start, LucieStyle style,
                  const LucieBudget *budget, guint parts)
{
    LucieSearchLimits limits = { memory_of(budget) / HELPER_PART * parts, budget->cancelled };
    lucie_walker_prepare(solver->walker, start, solver->pruning, style);
    lucie_search_begin(solver->search, start, limits);
}

static gboolean is_lost_with_easier_stock(LucieSolver *solver, Account *account)
{
    if (solver->easier == NULL)
        solver->easier = new_for_rules(solver->game, lucie_pruning_ease_stock(solver->rules), NULL);
    begin(solver->easier, solver->start, solver->easier->style, account->budget, 1);
    return carry_on(solver->easier, account, EASIER_POSITIONS) == LUCIE_SEARCH_EXHAUSTED;
}

static gboolean is_decided(LucieSearchState state)
{
    return state == LUCIE_SEARCH_WON || state == LUCIE_SEARCH_EXHAUSTED;
}

static void take_line(LucieSolver *solver, LucieSolver *finder, LucieSolution *solution)
{
    lucie_search_get_line(finder->search, solver->line);
    solution->line = (const LucieMove *)solver->line->data;
    solution->length = solver->line->len;
    solution->memory = MAX(solution->memory, lucie_search_memory(solver->search));
}

/* A search that goes astray early may never recover, where one with other weights wins at once. So
 * the long search takes turns with a scout, which starts afresh each time. */
static LucieSearchState search(LucieSolver *solver, Account *account)
{
    const LucieBudget *budget = account->budget;
    guint64 length = solver->first_turn;
    gboolean is_endless = budget->seconds <= 0 && budget->positions == 0;
    LucieSearchState state = LUCIE_SEARCH_OPEN;
    begin(solver, solver->start, solver->style, budget, HELPER_PART - 2);

    for (guint round = 1;; round++, length += length / 8) {
        if (state == LUCIE_SEARCH_OPEN)
            state = carry_on(solver, account, length);
        if (is_decided(state) || is_spent(account) || (state == LUCIE_SEARCH_FULL && is_endless))
            break;
        if (round == 1 && (solver->pruning & LUCIE_PRUNE_EASIER_STOCK) &&
            is_lost_with_easier_stock(solver, account)) {
            state = LUCIE_SEARCH_EXHAUSTED;
            break;
        }
        if (round < FIRST_SCOUTED_ROUND && state == LUCIE_SEARCH_OPEN)
            continue;
        if (solver->scout == NULL && (solver->scout = lucie_solver_new(solver->game, NULL)) == NULL)
            break;
        LucieSolver *scout = solver->scout;
        scout->pruning = solver->pruning;
        begin(scout, solver->start, lucie_style_varied(solver->style, round), budget, 1);
        if (carry_on(scout, account, length / 2) == LUCIE_SEARCH_WON) {
            take_line(solver, scout, &account->solution);
            return LUCIE_SEARCH_WON;
        }
        length = MIN(length, G_MAXUINT32);
    }
    take_line(solver, solver, &account->solution);
    return state;
}

/* Whatever the search believes, only the engine can say that a line wins. */
static gboolean replays(LucieSolver *solver)
{
    LucieEngine *engine = solver->engine;
    if (!lucie_engine_load_position(engine, solver->game, solver->start, NULL))
        return FALSE;
    for (guint i = 0; i < solver->line->len; i++)
        if (!lucie_engine_play(engine, g_array_index(solver->line, LucieMove, i), NULL))
            return FALSE;
    return lucie_engine_is_won(engine);
}

LucieSolution lucie_solver_solve(LucieSolver *solver, const LuciePosition *position,
                                 const LucieBudget *budget)
{
    Account account = { budget, cpu_seconds() };
    lucie_position_assign(solver->start, position);
    LucieSearchState state = search(solver, &account);

    LucieSolution solution = account.solution;

    if (state == LUCIE_SEARCH_WON && replays(solver))
        solution.verdict = LUCIE_VERDICT_WON;
    else if (state == LUCIE_SEARCH_WON)
        solution.length = 0;
    else if (state == LUCIE_SEARCH_EXHAUSTED && !solver->walker->was_inexact)
        solution.verdict = LUCIE_VERDICT_LOST;
    solution.seconds = cpu_seconds() - account.began;
    return solution;
}

LucieSolution lucie_solver_solve_deal(LucieSolver *solver, guint32 number,
                                      const LucieBudget *budget)
{
    if (!lucie_engine_deal(solver->engine, solver->game, number, NULL))
        return (LucieSolution){ 0 };
    return lucie_solver_solve(solver, lucie_engine_position(solver->engine), budget);
}

void lucie_solver_append_line(LucieSolver *solver, GString *out)
{
    const LucieMove *line = (const LucieMove *)solver->line->data;
    lucie_engine_load_position(solver->engine, solver->game, solver->start, NULL);
    for (guint i = 0, played = 0; i < solver->line->len; i++) {
        /* Only a buried card's name depends on the position. */
        for (; line[i].depth > 0 && played < i; played++)
            lucie_engine_play(solver->engine, line[played], NULL);
        if (i > 0)
            g_string_append_c(out, ' ');
        lucie_move_append(out, line[i], solver->walker->board,
                          lucie_engine_position(solver->engine));
    }
}

/* ---- Without the hidden cards ---- */

gboolean lucie_solver_sees_hidden(const LucieSolver *solver, const LuciePosition *position)
{
    for (guint pile = 0; pile < position->n_piles; pile++)
        for (guint i = 0; i < position->lengths[pile]; i++)
            if (lucie_card_is_face_down(lucie_position_cards(position, pile)[i]))
                return TRUE;
    /* Any redeal of a module's may be a shuffle. */
    guint passes = solver->walker->board->passes;
    return (solver->rules == NULL || solver->rules->redeal.shuffle) &&
           (passes == 0 || position->variables[LUCIE_PASS] < (gint32)passes);
}

/* Deals the face-down cards again, in an order that follows only from which cards they are. */
static void forget_hidden(LuciePosition *position)
{
    LucieCard *places[LUCIE_MAX_CARDS];
    LucieCard cards[LUCIE_MAX_CARDS];
    guint copies[LUCIE_N_FACES] = { 0 };
    guint count = 0;
    for (guint pile = 0; pile < position->n_piles; pile++) {
        LucieCard *card = (LucieCard *)lucie_position_cards(position, pile);
        for (guint i = 0; i < position->lengths[pile]; i++, card++) {
            if (lucie_card_is_face_down(*card)) {
                copies[lucie_card_face(*card)]++;
                places[count++] = card;
            }
        }
    }
    for (guint face = 0, sorted = 0; face < LUCIE_N_FACES; sorted += copies[face++])
        memset(cards + sorted, (int)face | LUCIE_FACE_DOWN, copies[face]);
    lucie_shuffle(cards, count, count);
    for (guint i = 0; i < count; i++)
        *places[i] = cards[i];
}

LucieSolution lucie_solver_plan_fairly(LucieSolver *solver, const LuciePosition *position,
                                       const LucieBudget *budget)
{
    Account account = { budget, cpu_seconds() };
    lucie_position_assign(solver->start, position);
    forget_hidden(solver->start);
    lucie_walker_prepare(solver->walker, solver->start, solver->pruning & LUCIE_PRUNE_TWINS,
                         lucie_style_of_player());
    lucie_search_begin(solver->search, solver->start,
                       (LucieSearchLimits){ memory_of(budget), budget->cancelled, TRUE });
    carry_on(solver, &account, G_MAXUINT64);
    take_line(solver, solver, &account.solution);
    account.solution.seconds = cpu_seconds() - account.began;
    return account.solution;
}
