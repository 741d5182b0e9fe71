/* Stores from each released format. If one of these fails, players' saved games would too: mend the
 * code or add a migration, and leave the fixture and the expectations alone. */
#include "lucie-import.h"
#include "lucie-test-store.h"

static Player *open_format_1(void)
{
    Player *player = player_new();
    player_load_fixture(player, "format-1.sql");
    return player_launch_real(player);
}

static const struct {
    const char *script;
    const char *parts[5];
} saves[] = {
    { "klondike",
      { "id: 7\n", "waste: 9S 3D\n", "t6: <3S> <TS> <8S> <TH> 4C\n",
        "turn 2 of 3, 2 moves, 1 hints, 1 undos, 75 s, score 5" } },
    { "klondike redo deal", { "waste: 9S 3D 6S 7H\n", "turn 4 of 4" } },
    { "klondike restart", { "waste: 9S\n", "t6: <3S> <TS> <8S> <TH> <4C> 7S\n", "score 0" } },
    { "klondike back", { "id: 4000000000\n", "turn 1 of 1, 1 moves, 0 hints, 0 undos, 12 s" } },
    { "la-belle-lucie", { "pass: 2\n", "f4: AD\nt1: TH 3S TC\n", "t17: 3H 9H TD\n" } },
    { "freecell undo", { "t1: QH KC\nt2: KH QC\n", "turn 0 of 1" } },
};

START_TEST(format_1_games_resume)
{
    g_autoptr(Player) player = open_format_1();
    player_do(player, saves[_i].script);
    g_autofree char *state = player_state(player);
    for (const char *const *part = saves[_i].parts; *part != NULL; part++)
        assert_contains(state, *part);
    ck_assert(lucie_store_flush(player->store, NULL));
}
END_TEST

START_TEST(format_1_records_count)
{
    g_autoptr(Player) player = open_format_1();
    ck_assert(lucie_session_resume_last(player->session, NULL));
    ck_assert_uint_eq(lucie_engine_number(player->engine), 7);
    assert_text(player_history(player), "freecell#0 won, klondike#4000000000 lost");
    ck_assert(lucie_import_was_answered(player->store));
    g_autoptr(LucieStatistics) statistics = lucie_statistics_read(player->store, NULL);
    ck_assert_uint_eq(lucie_statistics_find(statistics, "freecell")->played, 121);
    ck_assert_uint_eq(statistics->overall->won, 98);

    /* Today's digest of a deal must be the same, or it would count twice. */
    player_do(player, "again deal klondike#8 unreset");
    assert_text(player_history(player),
                "la-belle-lucie#2 lost, freecell#0 won, klondike#4000000000 lost, klondike#7 lost");
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("formats");
    TCase *tcase = tcase_create("formats");
    lucie_test_add_rows(tcase, format_1_games_resume, saves);
    tcase_add_test(tcase, format_1_records_count);
    suite_add_tcase(suite, tcase);
    return suite;
}
