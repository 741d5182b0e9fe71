#include "lucie-shuffle.h"
#include "lucie-solver-private.h"

#include "lucie-text.h"

#include <time.h>

/* Positions between looks at the clock, which is a system call. */
enum {
    STRIDE_BY_RULES = 512,
    STRIDE_BY_ENGINE = 8,
};

static gboolean is_played_by_rules(const LucieGame *game)
{
    return game->rules != NULL && game->inherited != NULL &&
           game->callbacks.list_moves == game->inherited->list_moves &&
           game->callbacks.initialize == game->inherited->initialize;
}

LucieSolver *lucie_solver_new(LucieGame *game, GError **error)
{
    g_autoptr(LucieEngine) engine = lucie_engine_new();
    if (!lucie_engine_init(engine, NULL, error) || !lucie_engine_deal(engine, game, 1, error))
        return NULL;
    LucieRules *rules = NULL;
    if (is_played_by_rules(game) && !(rules = lucie_rules_load_text(game->rules, game->id, error)))
        return NULL;

    LucieSolver *solver = g_new0(LucieSolver, 1);
    solver->game = lucie_game_ref(game);
    solver->rules = rules;
    solver->pruning = rules != NULL ? lucie_pruning_of(rules) : 0;
    solver->style = lucie_style_of(rules);
    solver->walker = lucie_walker_new(engine, rules);
    solver->search = lucie_search_new(solver->walker);
    solver->start = lucie_position_copy(lucie_engine_position(engine));
    solver->line = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    solver->engine = g_steal_pointer(&engine);
    return solver;
}

void lucie_solver_free(LucieSolver *solver)
{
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

static gboolean is_spent(const LucieBudget *budget, guint64 positions, double began)
{
    return lucie_budget_is_cancelled(budget) ||
           (budget->positions > 0 && positions >= budget->positions) ||
           (budget->seconds > 0 && cpu_seconds() - began >= budget->seconds);
}

/* One search from the start, until it ends or the budget does. */
static LucieSearchState search_once(LucieSolver *solver, const LucieBudget *budget,
                                    gboolean is_blind, double began, LucieSolution *solution)
{
    LucieSearch *search = solver->search;
    LucieSearchLimits limits = { budget->memory > 0 ? budget->memory : LUCIE_DEFAULT_MEMORY,
                                 budget->cancelled, is_blind };
    guint64 stride = solver->rules != NULL ? STRIDE_BY_RULES : STRIDE_BY_ENGINE;
    guint64 allowed = budget->positions > 0 ? budget->positions - solution->positions : G_MAXUINT64;
    LucieSearchState state = LUCIE_SEARCH_OPEN;

    lucie_search_begin(search, solver->start, limits);
    do {
        state = lucie_search_run(search, MIN(lucie_search_positions(search) + stride, allowed));
    } while (state == LUCIE_SEARCH_OPEN &&
             !is_spent(budget, solution->positions + lucie_search_positions(search), began));

    solution->positions += lucie_search_positions(search);
    solution->memory = MAX(solution->memory, lucie_search_memory(search));
    lucie_search_get_line(search, solver->line);
    solution->line = (const LucieMove *)solver->line->data;
    solution->length = solver->line->len;
    return state;
}

/* Whatever the search believes, only the engine can say that a line wins. */
static gboolean replays(LucieSolver *solver)
{
    LucieEngine *engine = solver->engine;
    if (!lucie_engine_load_position(engine, solver->game, solver->start))
        return FALSE;
    for (guint i = 0; i < solver->line->len; i++)
        if (!lucie_engine_play(engine, g_array_index(solver->line, LucieMove, i), NULL))
            return FALSE;
    return lucie_engine_is_won(engine);
}

LucieSolution lucie_solver_solve(LucieSolver *solver, const LuciePosition *position,
                                 const LucieBudget *budget)
{
    double began = cpu_seconds();
    LucieSolution solution = { 0 };
    LucieSearchState state = LUCIE_SEARCH_FULL;
    lucie_position_assign(solver->start, position);

    /* A search that fills its memory starts again with other weights, and may be luckier. */
    gboolean may_restart = budget->seconds > 0 || budget->positions > 0;
    for (guint round = 0; state == LUCIE_SEARCH_FULL; round++) {
        if (round > 0 && (!may_restart || is_spent(budget, solution.positions, began)))
            break;
        LucieStyle style = round > 0 ? lucie_style_varied(solver->style, round) : solver->style;
        lucie_walker_prepare(solver->walker, solver->start, solver->pruning, style);
        state = search_once(solver, budget, FALSE, began, &solution);
    }

    if (state == LUCIE_SEARCH_WON && replays(solver))
        solution.verdict = LUCIE_VERDICT_WON;
    else if (state == LUCIE_SEARCH_WON)
        solution.length = 0;
    else if (state == LUCIE_SEARCH_EXHAUSTED && !solver->walker->was_inexact)
        solution.verdict = LUCIE_VERDICT_LOST;
    solution.seconds = cpu_seconds() - began;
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
    lucie_engine_load_position(solver->engine, solver->game, solver->start);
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
    double began = cpu_seconds();
    LucieSolution solution = { 0 };
    lucie_position_assign(solver->start, position);
    forget_hidden(solver->start);
    lucie_walker_prepare(solver->walker, solver->start, solver->pruning & LUCIE_PRUNE_TWINS,
                         lucie_style_of_player());
    search_once(solver, budget, TRUE, began, &solution);
    solution.seconds = cpu_seconds() - began;
    return solution;
}
