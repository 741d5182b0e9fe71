/* Actions, turns, undo and redo, and the automatic play that is part of a turn. */
#include "lucie-fixtures.h"

#define POSITION "t1: <4C> 3S | t2: 4H | t3: <2H> AH | stock: *"

static const char *position_of(Bench *bench)
{
    return lucie_harness_position(bench->harness);
}

/* Between them: a move, a flip, the score, a shuffle, a command switched off, and a variable. */
static const char *const games[] = {
    "t1-t2",
    "t3-f1 t3-f1",
    "mix deal",
    "deal deal deal deal deal deal deal deal mix",
};

START_TEST(undo_and_redo_go_by_turns)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, POSITION);
    g_auto(GStrv) moves = g_strsplit(games[_i], " ", -1);
    guint n_turns = g_strv_length(moves);
    const char *positions[16] = { position_of(bench) };
    for (guint i = 0; i < n_turns; i++) {
        bench_play(bench, moves[i]);
        positions[i + 1] = position_of(bench);
        ck_assert_str_ne(positions[i + 1], positions[i]);
    }
    for (guint i = n_turns; i > 0; i--) {
        ck_assert_str_eq(bench_last_move(bench), moves[i - 1]);
        ck_assert(lucie_harness_undo(bench->harness));
        ck_assert_str_eq(position_of(bench), positions[i - 1]);
    }
    ck_assert(!lucie_harness_undo(bench->harness));
    for (guint i = 1; i <= n_turns; i++) {
        ck_assert(lucie_harness_redo(bench->harness));
        ck_assert_str_eq(position_of(bench), positions[i]);
    }
    ck_assert(!lucie_harness_redo(bench->harness));
    ck_assert_uint_eq(lucie_engine_n_turns(bench->engine), n_turns);

    /* Made afresh, the same moves give the same cards: a shuffle follows from the position. */
    bench_trace(bench);
    ck_assert(lucie_engine_seek(bench->engine, 0, NULL));
    assert_trace(bench, "seek");
    bench_play(bench, games[_i]);
    ck_assert_str_eq(position_of(bench), positions[n_turns]);
    ck_assert(!lucie_engine_seek(bench->engine, n_turns + 1, NULL));
}
END_TEST

static void note_word(guint32 old_word, guint32 new_word, gpointer words)
{
    g_string_append_printf(words, "%x ", new_word);
}

START_TEST(undo_leaves_a_win_and_redo_returns_to_it)
{
    static const LucieObserver observer = { .word_changed = note_word };
    g_autoptr(GString) words = g_string_new(NULL);
    g_autoptr(Bench) bench = bench_at(&ladder_module, ONE_TO_GO);
    bench_play(bench, "t1-f3");
    lucie_engine_add_observer(bench->engine, &observer, words);
    lucie_harness_undo(bench->harness);
    lucie_harness_redo(bench->harness);
    ck_assert_str_eq(words->str, "8000000c 80000005 5 80000005 8000000c c ");
}
END_TEST

static gboolean move_and_decline(LucieEngine *engine, guint pile, int index, GError **error)
{
    lucie_transfer(engine, T1, T4, 2, NULL);
    lucie_shuffle_pile(engine, LUCIE_STOCK, NULL);
    lucie_set_score(engine, G_MININT32, NULL);
    return FALSE;
}

static gboolean move_there_and_back(LucieEngine *engine, guint pile, int index, GError **error)
{
    return lucie_transfer(engine, T1, T4, 2, error) && lucie_transfer(engine, T4, T1, 2, error);
}

START_TEST(only_a_change_drops_the_redo_list)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, POSITION);
    const char *start = position_of(bench);
    bench_play(bench, "t1-t2 deal");
    const char *end = position_of(bench);
    lucie_engine_seek(bench->engine, 0, NULL);
    lucie_harness_set_autoplay(bench->harness, LUCIE_AUTOPLAY_ALL);
    bench_trace(bench);

    bench_callbacks(bench)->pile_clicked = _i == 0 ? move_and_decline : move_there_and_back;
    ck_assert_int_eq(lucie_harness_play(bench->harness, "deal", NULL), _i);
    assert_trace(bench, "PILECLICKED IDLE");
    ck_assert_str_eq(position_of(bench), start);
    ck_assert(lucie_engine_seek(bench->engine, 2, NULL));
    ck_assert_str_eq(position_of(bench), end);

    lucie_engine_seek(bench->engine, 0, NULL);
    bench_play(bench, "mix");
    ck_assert_uint_eq(lucie_engine_n_turns(bench->engine), 1);
}
END_TEST

START_TEST(tries_nest_and_leave_no_trace)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, TWO_SUITS_HOME "f3: AC 2C | t1: 4C 3C");
    LucieEngine *engine = bench->engine;
    const char *start = position_of(bench);
    bench_play(bench, "t1-t2");
    lucie_harness_undo(bench->harness);
    lucie_harness_set_autoplay(bench->harness, LUCIE_AUTOPLAY_ALL);
    bench_trace(bench);

    ck_assert(lucie_engine_try(engine, lucie_move_cards(T1, F3, 1)));
    ck_assert(!lucie_engine_is_won(engine));
    ck_assert(!lucie_engine_try(engine, lucie_move_cards(T1, F1, 1)));
    ck_assert(lucie_engine_try(engine, lucie_move_cards(T1, F3, 1)));
    ck_assert(lucie_engine_is_won(engine));
    ck_assert_str_eq(lucie_harness_moves(bench->harness), "");
    lucie_engine_untry(engine);
    assert_pile(bench, "t1", "4C");
    lucie_engine_untry(engine);

    ck_assert_str_eq(position_of(bench), start);
    assert_trace(bench, "");
    ck_assert(lucie_harness_redo(bench->harness));
    assert_pile(bench, "t2", "3C");
}
END_TEST

/* ---- Automatic play ---- */

static const char *const home_by_level[] = {
    [LUCIE_AUTOPLAY_NONE] = "",
    [LUCIE_AUTOPLAY_OFF] = "",
    [LUCIE_AUTOPLAY_SAFE] = "AH 2H",
    [LUCIE_AUTOPLAY_ALL] = "AH 2H 3H",
};

START_TEST(automatic_play_is_part_of_the_turn)
{
    g_autoptr(Bench) bench = bench_new(&ladder_module);
    lucie_harness_set_autoplay(bench->harness, _i);
    bench_load(bench, "t1: <3H> <2H> AH | t2: 4S | r2: *");
    const char *start = position_of(bench);
    assert_pile(bench, "f1", "");
    bench_play(bench, "t2-t3");
    assert_pile(bench, "f1", home_by_level[_i]);
    lucie_harness_undo(bench->harness);
    ck_assert_str_eq(position_of(bench), start);
}
END_TEST

static gboolean deal_ace(LucieEngine *engine, guint32 number, GError **error)
{
    guint index = 0;
    while (lucie_card_face(lucie_card_at(engine, LUCIE_STOCK, index)) !=
           lucie_card(1, LUCIE_HEARTS))
        index++;
    return lucie_flip(engine, LUCIE_STOCK, index, error) &&
           lucie_transfer_fragment(engine, &(LucieFragment){ LUCIE_STOCK, index, 1 }, T1, error);
}

START_TEST(automatic_play_after_the_deal_is_a_turn_of_its_own)
{
    LucieModule module = ladder_module;
    module.callbacks.deal = deal_ace;
    g_autoptr(Bench) bench = bench_new(&module);
    lucie_harness_set_autoplay(bench->harness, LUCIE_AUTOPLAY_SAFE);
    lucie_harness_deal(bench->harness, 1, NULL);
    assert_trace(bench, "STARTGAME DEAL AUTOPLAY IDLE dealt");
    assert_pile(bench, "f1", "AH");
    ck_assert_str_eq(bench_last_move(bench), "automatic");
    lucie_harness_undo(bench->harness);
    assert_pile(bench, "t1", "AH");
    ck_assert(lucie_position_equal(lucie_engine_position(bench->engine),
                                   lucie_engine_start(bench->engine)));
}
END_TEST

START_TEST(a_card_taken_off_a_foundation_stays_until_it_has_served)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, "f1: AH 2H 3H | t1: 4S | t2: 2S | stock: *");
    lucie_harness_set_autoplay(bench->harness, LUCIE_AUTOPLAY_ALL);
    bench_play(bench, "f1-t1 mix");
    assert_pile(bench, "t1", "4S 3H");

    bench_play(bench, "t1-f1");
    lucie_harness_undo(bench->harness);
    bench_play(bench, "t2-t3");
    assert_pile(bench, "t1", "4S 3H");

    bench_play(bench, "t3-t1 t1-t3");
    assert_pile(bench, "t1", "4S");
}
END_TEST

static gboolean score_for_ever(LucieEngine *engine, LucieAutoplay level, GError **error)
{
    return lucie_set_score(engine, lucie_score(engine) + 1, error);
}

static gboolean claim_to_play(LucieEngine *engine, LucieAutoplay level, GError **error)
{
    bench_of(engine)->count++;
    return TRUE;
}

START_TEST(automatic_play_that_never_declines_is_cut_off)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, POSITION);
    bench_callbacks(bench)->autoplay = _i == 0 ? score_for_ever : claim_to_play;
    lucie_harness_set_autoplay(bench->harness, LUCIE_AUTOPLAY_OFF);
    bench_play(bench, "t1-t2");
    assert_pile(bench, "t2", "4H 3S");
    ck_assert_int_eq(lucie_score(bench->engine), 0);
    ck_assert_int_eq(bench->count, _i);
}
END_TEST

/* ---- Restoring ---- */

static gboolean copy_position(const LucieBoard *board, LuciePosition *position, gpointer source,
                              GError **error)
{
    lucie_position_assign(position, source);
    return TRUE;
}

static const struct {
    LucieTurn second;
    guint turns_done;
    const char *outcome;
} restorations[] = {
    { { .actions = &(const LucieAction){ LUCIE_ACTION_MOVE, T2, T4, .count = 2 }, 1 }, 2, "4H 3S" },
    { { .actions = &(const LucieAction){ LUCIE_ACTION_MOVE, T2, T4, .count = 2 }, 1 }, 0, "" },
    { { .actions = &(const LucieAction){ LUCIE_ACTION_MOVE, T2, T4, .count = 3 }, 1 },
      0,
      "Turn 2 does not fit the position" },
    { { .actions = &(const LucieAction){ LUCIE_ACTION_VARIABLE, 2 }, 1 },
      2,
      "Turn 2 does not fit the position" },
    { { .actions = &(const LucieAction){ LUCIE_ACTION_COMMAND, 1 }, 1 },
      2,
      "Turn 2 does not fit the position" },
    { { { LUCIE_MOVE_CLICK, 11 } }, 2, "Turn 2 does not fit the position" },
    { { { 0 } }, 3, "The game has no turn 3" },
};

START_TEST(a_game_is_restored_only_if_every_turn_fits)
{
    g_autoptr(Bench) original = bench_at(&ladder_module, POSITION);
    g_autoptr(Bench) bench = bench_new(&ladder_module);
    g_autoptr(GError) error = NULL;
    bench_play(original, "t1-t2");
    LucieTurn turns[] = { lucie_engine_turn(original->engine, 0), restorations[_i].second };
    LucieRestore restore = { lucie_engine_game(original->engine),
                             9,
                             copy_position,
                             (gpointer)lucie_engine_start(original->engine),
                             turns,
                             2,
                             restorations[_i].turns_done };

    if (!lucie_engine_restore(bench->engine, &restore, &error)) {
        ck_assert_str_eq(error->message, restorations[_i].outcome);
        ck_assert_uint_eq(lucie_engine_word(bench->engine), ENG_INACTIVE);
        return;
    }
    assert_trace(bench, "STARTGAME DEAL IDLE loaded");
    assert_pile(bench, "t4", restorations[_i].outcome);
    ck_assert(lucie_engine_seek(bench->engine, 1, NULL));
    ck_assert_str_eq(position_of(bench), position_of(original));
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("undo");
    TCase *tcase = tcase_create("undo");
    lucie_test_add_rows(tcase, undo_and_redo_go_by_turns, games);
    tcase_add_test(tcase, undo_leaves_a_win_and_redo_returns_to_it);
    tcase_add_loop_test(tcase, only_a_change_drops_the_redo_list, 0, 2);
    tcase_add_test(tcase, tries_nest_and_leave_no_trace);
    lucie_test_add_rows(tcase, automatic_play_is_part_of_the_turn, home_by_level);
    tcase_add_test(tcase, automatic_play_after_the_deal_is_a_turn_of_its_own);
    tcase_add_test(tcase, a_card_taken_off_a_foundation_stays_until_it_has_served);
    tcase_add_loop_test(tcase, automatic_play_that_never_declines_is_cut_off, 0, 2);
    lucie_test_add_rows(tcase, a_game_is_restored_only_if_every_turn_fits, restorations);
    suite_add_tcase(suite, tcase);
    return suite;
}
