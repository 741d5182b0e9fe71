/* Dead ends and certain wins. */
#include "lucie-fixtures.h"
#include "lucie-outlook.h"
#include "lucie-shuffle.h"

/* No space, no cell, no ace in sight, and the one shuffle is spent. */
#define JAMMED "disabled: mix | t1: <AH> 2S | t2: <AS> 2C | r1: 4H | r2: * | "

static const struct {
    const char *position;
    gboolean stuck;
} ends[] = {
    { JAMMED "t3: 4S | t4: 4C", TRUE },
    { JAMMED "t3: 4S | t4: 4C | stock: <3S> <2H>", TRUE },
    { JAMMED "t3: 4S | t4: 4C | stock: <AC> <3S> <2H>", FALSE },
    { JAMMED "t3: 4S | t4: 4C | stock: <3S> | waste: 3H 2H", FALSE },
    /* The two of hearts can only go to and fro. */
    { JAMMED "t3: <4S> 3S 2H | t4: <4C> 3C", TRUE },
    /* But here, going across uncovers a card for the foundation. */
    { "t1: <AH> 4S | t2: <4C> 4H | t3: <3H> 3S 2H | t4: <AC> 3C | r1: 2C | f2: AS 2S", FALSE },
    /* A card turns up. */
    { JAMMED "t3: <4S> 2H | t4: <4C> 3C", FALSE },
    /* The shuffle is still to be had. */
    { "t1: <AH> 2S | t2: <AS> 2C | r1: 4H | t3: 4S | t4: 4C | stock: <3S> <2H> | r2: *", FALSE },
    { WON, FALSE },
};

START_TEST(stuck_sees_through_cycles)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, ends[_i].position);
    const char *before = lucie_harness_position(bench->harness);
    ck_assert_int_eq(lucie_outlook_is_stuck(bench->engine), ends[_i].stuck);
    ck_assert_str_eq(lucie_harness_position(bench->harness), before);
    assert_trace(bench, "");
    ck_assert(lucie_engine_seek(bench->engine, 0, NULL));
}
END_TEST

START_TEST(a_limited_stock_is_not_seen_through_on_the_first_pass)
{
    g_autoptr(Bench) bench = bench_at(&pairs_module, "t1: AH | stock: <2H> 2S | f1: *");
    ck_assert(!lucie_outlook_is_stuck(bench->engine));
    bench_load(bench, "t1: AH | t2: 2H | f1: *");
    ck_assert(lucie_outlook_is_stuck(bench->engine));
}
END_TEST

/* Without its cell, and with spaces that take only fours, the game is often lost. */
static gboolean drop_strictly(LucieEngine *engine, const LucieFragment *fragment, guint target,
                              GError **error)
{
    LucieCard card = lucie_card_at(engine, fragment->pile, fragment->index);
    if (target == R1 ||
        (target >= T1 && !lucie_length(engine, target) && lucie_card_rank(card) < 4))
        return FALSE;
    return ladder_module.callbacks.drop_fragment(engine, fragment, target, error);
}

static LucieMove any_move(LucieEngine *engine, guint64 *random, gboolean *exists)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(engine, moves);
    *exists = moves->len > 0;
    return *exists ? g_array_index(moves, LucieMove, lucie_random_below(random, moves->len))
                   : (LucieMove){ 0 };
}

START_TEST(no_play_after_stuck_wins)
{
    LucieModule module = ladder_module;
    module.callbacks.drop_fragment = drop_strictly;
    g_autoptr(Bench) bench = bench_new(&module);
    LucieEngine *engine = bench->engine;
    guint64 random = 1;
    guint n_stuck = 0;
    guint n_won = 0;

    for (guint32 number = 1; number <= 400; number++) {
        lucie_harness_deal(bench->harness, number, NULL);
        gboolean was_stuck = FALSE;
        gboolean exists = TRUE;
        for (guint i = 0; i < 200 && exists; i++) {
            was_stuck = was_stuck || (i % 8 == 0 && lucie_outlook_is_stuck(engine));
            lucie_engine_play(engine, any_move(engine, &random, &exists), NULL);
        }
        ck_assert(!(was_stuck && lucie_engine_is_won(engine)));
        n_stuck += was_stuck;
        n_won += lucie_engine_is_won(engine);
        g_string_truncate(bench->trace, 0);
    }
    ck_assert_uint_gt(n_stuck, 5);
    ck_assert_uint_gt(n_won, 10);
}
END_TEST

static const struct {
    const char *position;
    gboolean finishes;
} finishes[] = {
    { "t1: 4H 3S 2H AS | t2: 4S 3H 2S AH | t3: 4C 3C 2C | r1: AC", TRUE },
    { TWO_SUITS_HOME "t1: 4C | waste: 2C | stock: <AC> <3C>", TRUE },
    { TWO_SUITS_HOME "t1: <4C> 3C 2C AC", FALSE },
    { TWO_SUITS_HOME "t1: 3C 4C 2C AC", FALSE },
    { TWO_SUITS_HOME "t1: AC 4C | stock: <2C> <3C>", FALSE },
    { WON, FALSE },
};

START_TEST(a_formality_is_played_as_one_turn)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, finishes[_i].position);
    const char *before = lucie_harness_position(bench->harness);
    lucie_harness_press(bench->harness, LUCIE_BUTTON_LEFT, "t1");
    bench_trace(bench);

    ck_assert_int_eq(lucie_outlook_finish(bench->engine), finishes[_i].finishes);
    assert_trace(bench, finishes[_i].finishes ? "MS_WAITALL AUTOPLAY GAMEWON turn" : "");
    ck_assert_str_eq(bench_last_move(bench), finishes[_i].finishes ? "automatic" : "");
    lucie_harness_undo(bench->harness);
    ck_assert_str_eq(lucie_harness_position(bench->harness), before);
}
END_TEST

/* Any foundation takes a card of a neighbouring rank, as in Golf. */
static gboolean drop_on_neighbour(LucieEngine *engine, const LucieFragment *fragment, guint target,
                                  GError **error)
{
    int step = (int)lucie_card_rank(lucie_top(engine, fragment->pile)) -
               (int)lucie_card_rank(lucie_top(engine, target));
    return target == F3 && fragment->count == 1 && ABS(step) == 1 &&
           lucie_transfer_fragment(engine, fragment, target, error);
}

START_TEST(a_choice_is_left_to_the_player)
{
    g_autoptr(Bench) bench = bench_at(&ladder_module, "f1: AH 2H 3H 4H | f2: AS 3S 4S 4C | "
                                                      "f3: 2C | t1: 2S AC | t2: 3C");
    bench_callbacks(bench)->drop_fragment = drop_on_neighbour;
    ck_assert(!lucie_outlook_finish(bench->engine));
    bench_play(bench, "t1-f3");
    ck_assert(lucie_outlook_finish(bench->engine));
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("outlook");
    TCase *tcase = tcase_create("outlook");
    lucie_test_add_rows(tcase, stuck_sees_through_cycles, ends);
    tcase_add_test(tcase, a_limited_stock_is_not_seen_through_on_the_first_pass);
    tcase_add_test(tcase, no_play_after_stuck_wins);
    lucie_test_add_rows(tcase, a_formality_is_played_as_one_turn, finishes);
    tcase_add_test(tcase, a_choice_is_left_to_the_player);
    suite_add_tcase(suite, tcase);
    return suite;
}
