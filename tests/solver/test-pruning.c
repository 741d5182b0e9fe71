/* Every short cut against plain exhaustive search: on small packs under rules picked at random, and
 * on the endgames of every game. */
#include "lucie-oracle.h"
#include "lucie-text.h"

enum {
    N_RULES = 120, /* for each pattern */
    MOST_POSITIONS = 3000,
    N_SAMPLES = 12,
    N_SLICES = 4,
};

/* (a|b|c) is one of a, b and c. @exercised must come up, both in won and in lost positions. */
static const struct {
    LuciePruning exercised;
    const char *pattern;
} patterns[] = {
    { LUCIE_PRUNE_SAFE_PLAYS | LUCIE_PRUNE_TWINS | LUCIE_PRUNE_BLOCKED_CARDS,
      "(ranks: A-4|ranks: A-5|ranks: A-3|ranks: A-3\ndecks: 2\nwithout: diamonds)\n"
      "foundations: {take-back: (yes|no), build: (up|up|up|down) same-suit}\n"
      "tableau: {piles: (3|4|5), deal: rest, face-up: (all|all|top|2), empty: (any|none|3|3|red),\n"
      "  build: (down|down|down|up|up-or-down) (alternate-color|same-suit|any-suit|same-color)"
      "(|||| wrapping),\n  move: (top|top|run|run|group|top-or-pile|any-card)(|||, limit: cells)}\n"
      "(|||cells: {piles: 1})" },
    { LUCIE_PRUNE_STOCK_REACH | LUCIE_PRUNE_LATE_STOCK | LUCIE_PRUNE_WHOLE_RUNS |
          LUCIE_PRUNE_EASIER_STOCK,
      "ranks: A-(4|5|5)\nfoundations: {take-back: (yes|no)}\n"
      "stock: {draw: (1|1|2|3), passes: (unlimited|unlimited|unlimited|2|3)}\n"
      "tableau: {deal: ([3, 4, 5]|[4, 4, 5]|[5, 6]|[2, 3, 4, 5]), face-up: (top|top|all|2),\n"
      "  build: down (alternate-color|alternate-color|any-suit|same-suit|same-color),\n"
      "  move: (run|run|run|top|group), empty: (any|none|4|4|3-4)}\n" },
    { LUCIE_PRUNE_WHOLE_RUNS | LUCIE_PRUNE_BLOCKED_CARDS,
      "ranks: A-(5|6)\nfoundations: {take-back: (yes|no)}\n(|reserve: {piles: 2, deal: 1}\n)"
      "tableau: {piles: (4|5), deal: rest, face-up: (top|all), move: run, empty: (any|5|4-5),\n"
      "  build: down (alternate-color|alternate-color|any-suit|same-color)}\n" },
    { LUCIE_PRUNE_SAFE_PLAYS | LUCIE_PRUNE_TWINS,
      "ranks: A-(4|5)\n(||base: dealt\n)foundations: {take-back: (yes|no)}\n"
      "(stock: {to: tableau}|stock: {draw: 2, passes: (1|2|unlimited)}|stock: {passes: (1|2)}|"
      "stock: {to: tableau, passes: 2}\nredeal: {shuffle: (yes|no)})\n"
      "reserve: {deal: (2|4)}\n"
      "tableau: {piles: (2|3), deal: (2|3), face-up: (all|top), empty: (any|none|4),\n"
      "  build: down (alternate-color|same-suit|any-suit)(|| wrapping),\n"
      "  move: (top|run|group|top-or-pile)(||, refill: reserve|, refill: stock|, refill: [waste, "
      "stock]|"
      ", refill: waste)}\n" },
    { LUCIE_PRUNE_CLOSED_PILES | LUCIE_PRUNE_ONE_CHAIN,
      "ranks: A-(5|6|7)\n(tableau: {piles: (3|4), deal: 4, empty: none}\nstock: {passes: 1}\n"
      "waste: {build: up-or-down(| wrapping), move: none}\nwin: tableau is empty|"
      "tableau: {piles: (4|6), deal: rest, empty: none}\n"
      "foundations: {piles: 1, start: AS, build: up-or-down(| wrapping), take-back: no})\n" },
    { LUCIE_PRUNE_CLOSED_PILES | LUCIE_PRUNE_TWINS,
      "(ranks: A-4\nsuits: (spades|spades hearts)\nstock: {to: tableau}\n"
      "foundations: {takes: 4, build: down same-suit(|, collects: yes)}\n"
      "tableau: {piles: (2|3), deal: 3, build: down any-suit, move: (run|group), run: down "
      "same-suit}|"
      "ranks: A-6\nstock: {passes: (1|2)(|, to: tableau)}\ndiscards: {pairs: total 7}\n"
      "tableau: {piles: (4|5), deal: (2|3), empty: (none|any)(|, refill: stock)})\n" },
};

/* Reads up to the end of one choice, and writes it unless @out is NULL. */
static const char *pick(const char *pattern, GRand *random, GString *out)
{
    for (; *pattern != '\0' && *pattern != '|' && *pattern != ')'; pattern++) {
        if (*pattern != '(') {
            if (out != NULL)
                g_string_append_c(out, *pattern);
            continue;
        }
        const char *choices[8];
        guint count = 0;
        for (; *pattern != ')'; pattern = pick(pattern + 1, random, NULL))
            choices[count++] = pattern + 1;
        if (out != NULL && count > 0)
            pick(choices[g_rand_int_range(random, 0, count)], random, out);
    }
    return pattern;
}

static void fail_at(const LucieSolver *solver, const LuciePosition *position, const char *fault)
{
    g_autoptr(GString) text = g_string_new(NULL);
    lucie_position_append(text, position, solver->walker->board, solver->game->id, NULL);
    ck_abort_msg("%s, with pruning %x\n%s\n%s", fault, solver->pruning, text->str,
                 solver->game->rules);
}

/* Returns the positions that can be won, but also spoilt: there a wrong short cut would show. */
static GArray *check_safe_plays(const LucieSolver *solver, const LucieRules *rules,
                                const LucieOracle *oracle)
{
    GArray *delicate = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < oracle->edges->len; i++) {
        const LucieOracleEdge *edge = &g_array_index(oracle->edges, LucieOracleEdge, i);
        const LuciePosition *position = oracle->positions->pdata[edge->from];
        if (!oracle->can_win->data[edge->from] || oracle->can_win->data[edge->to])
            continue;
        if (oracle->is_complete && lucie_rules_is_safe(rules, position, edge->move))
            fail_at(solver, position, "a safe play loses");
        g_array_append_val(delicate, edge->from);
    }
    return delicate;
}

static LucieVerdict verdict_of(LucieSolver *solver, const LuciePosition *position, guint64 most)
{
    return lucie_solver_solve(solver, position, &(LucieBudget){ .positions = most }).verdict;
}

/* With all the short cuts together, and with each that can stand alone. */
static void check_verdict(LucieSolver *solver, const LucieOracle *oracle, guint index,
                          LuciePruning *tested)
{
    const LuciePosition *position = oracle->positions->pdata[index];
    const LuciePruning all = solver->pruning;
    gboolean can_win = oracle->can_win->data[index];
    if (!can_win && !oracle->is_complete)
        return;
    for (guint only = 1; only <= LUCIE_PRUNE_ALL + 1; only *= 2) {
        guint needs = only & (LUCIE_PRUNE_LATE_STOCK | LUCIE_PRUNE_EASIER_STOCK)
                          ? LUCIE_PRUNE_STOCK_REACH
                          : 0;
        if (only <= LUCIE_PRUNE_ALL && (all & only) == 0)
            continue;
        solver->pruning = only <= LUCIE_PRUNE_ALL ? only | needs : all;
        LucieVerdict verdict = verdict_of(solver, position, 100000);
        if (verdict != (can_win ? LUCIE_VERDICT_WON : LUCIE_VERDICT_LOST) &&
            (oracle->is_complete || verdict != LUCIE_VERDICT_UNKNOWN))
            fail_at(solver, position, can_win ? "a win is missed" : "a loss is missed");
    }
    tested[can_win] |= solver->pruning = all;
}

START_TEST(small_packs_agree)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(LucieEngine) engine = lucie_test_engine();
    LuciePruning tested[2] = { 0 };

    for (guint round = 1; round <= N_RULES * lucie_test_effort(); round++) {
        g_autoptr(GString) text = g_string_new("name: Small\n");
        pick(patterns[_i].pattern, random, text);
        /* Some choices do not go together. */
        g_autoptr(LucieRules) rules = lucie_rules_load_text(text->str, "small", NULL);
        if (rules == NULL)
            continue;
        g_autoptr(LucieGame) game =
            lucie_catalogue_revive(lucie_engine_registry(engine), "small", text->str, FALSE, NULL);
        g_autoptr(LucieSolver) solver = lucie_solver_new(game, NULL);
        solver->first_turn = 8;
        ck_assert(lucie_engine_deal(engine, game, round, NULL));

        g_autoptr(LucieOracle) oracle =
            lucie_oracle_new(rules, lucie_engine_position(engine), MOST_POSITIONS);
        /* Where there are too many positions, start from part of the way along a line. */
        if (!oracle->is_complete) {
            LucieSolution best =
                lucie_solver_solve_deal(solver, round, &(LucieBudget){ .positions = 500 });
            for (guint i = g_rand_int_range(random, 0, best.length + 1); i < best.length; i++)
                lucie_engine_play(engine, *best.line++, NULL);
            lucie_oracle_free(oracle);
            oracle = lucie_oracle_new(rules, lucie_engine_position(engine), MOST_POSITIONS);
        }
        g_autoptr(GArray) delicate = check_safe_plays(solver, rules, oracle);
        check_verdict(solver, oracle, 0, tested);
        for (guint i = 0; i < MIN(N_SAMPLES, delicate->len); i++)
            check_verdict(
                solver, oracle,
                g_array_index(delicate, guint, g_rand_int_range(random, 0, delicate->len)), tested);
    }
    ck_assert_uint_eq(patterns[_i].exercised & ~(tested[FALSE] & tested[TRUE]), 0);
}
END_TEST

/* Plays at random until the solver gives the game up. It could be won one move before, so if the
 * solver is wrong anywhere, it is most likely to be wrong here. Returns whether it got that far. */
static gboolean check_first_loss(LucieEngine *engine, LucieSolver *solver, const LucieRules *rules,
                                 GRand *random)
{
    const LuciePosition *position = lucie_engine_position(engine);
    for (guint i = 0; i < 12 && lucie_test_play_at_random(engine, random); i++) {
        if (verdict_of(solver, position, 150) != LUCIE_VERDICT_LOST)
            continue;
        g_autoptr(LucieOracle) oracle = lucie_oracle_new(rules, position, 500);
        if (oracle->can_win->data[0])
            fail_at(solver, position, "a win is missed");
        return TRUE;
    }
    return FALSE;
}

START_TEST(endgames_agree)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    g_autoptr(LucieEngine) engine = lucie_test_engine();
    g_autoptr(GHashTable) wins = lucie_test_read_wins();
    const GPtrArray *games = lucie_registry_games(lucie_engine_registry(engine));
    guint n_losses = 0;

    for (guint i = _i; i < games->len; i += N_SLICES) {
        LucieGame *game = games->pdata[i];
        g_autoptr(LucieSolver) solver = lucie_solver_new(game, NULL);
        if (solver->rules == NULL)
            continue;
        g_autoptr(LucieRules) rules = lucie_rules_load_text(game->rules, game->id, NULL);
        GStrv win = g_hash_table_lookup(wins, game->id);
        ck_assert(
            lucie_engine_deal(engine, game, win != NULL ? strtoul(win[1], NULL, 10) : 1, NULL));
        if (win != NULL)
            lucie_test_play(engine, (const char *const *)win + 2, G_MAXUINT);
        for (guint move = 0; win == NULL && move < 200; move++)
            lucie_test_play_at_random(engine, random);

        g_autoptr(LucieEngine) player = lucie_engine_new();
        ck_assert(lucie_engine_init(player, NULL, NULL));
        for (guint round = 0; round < 2 * lucie_test_effort(); round++) {
            guint length = lucie_engine_n_turns(engine);
            lucie_engine_seek(engine, length - g_rand_int_range(random, 0, length * 2 / 3 + 1),
                              NULL);
            lucie_engine_load_position(player, game, lucie_engine_position(engine), NULL);
            if (win != NULL &&
                verdict_of(solver, lucie_engine_position(player), 150) == LUCIE_VERDICT_LOST)
                fail_at(solver, lucie_engine_position(player), "a stored win is missed");
            n_losses += check_first_loss(player, solver, rules, random);
        }
    }
    ck_assert_uint_gt(n_losses, 20);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("pruning");
    TCase *small = tcase_create("small");
    TCase *endgames = tcase_create("endgames");
    lucie_test_add_rows(small, small_packs_agree, patterns);
    tcase_add_loop_test(endgames, endgames_agree, 0, N_SLICES);
    suite_add_tcase(suite, small);
    suite_add_tcase(suite, endgames);
    return suite;
}
