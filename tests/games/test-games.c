/* Every built-in game: what it says of itself, and random play against the engine's invariants. */
#include "lucie-builtin.h"
#include "lucie-catalogue.h"
#include "lucie-exercise.h"
#include "lucie-test.h"

enum {
    N_EVENTS = 400,
    N_SHARES = 8, /* of the catalogue, a test to each: a process for every game costs too much */
};

static LucieRegistry *new_registry(void)
{
    LucieRegistry *registry = lucie_registry_new();
    ck_assert(lucie_catalogue_register(registry, NULL));
    return registry;
}

START_TEST(random_play_keeps_the_invariants)
{
    g_autoptr(LucieRegistry) registry = new_registry();
    const GPtrArray *games = lucie_registry_games(registry);
    for (guint i = _i; i < games->len; i += N_SHARES) {
        LucieGame *game = games->pdata[i];
        g_autoptr(GError) error = NULL;
        gboolean is_sound = lucie_exercise(game, g_str_hash(game->id), N_EVENTS, &error);
        ck_assert_msg(is_sound, "%s: %.3000s", game->id, is_sound ? "" : error->message);
    }
}
END_TEST

START_TEST(every_game_describes_itself)
{
    g_autoptr(LucieRegistry) registry = new_registry();
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const GPtrArray *games = lucie_registry_games(registry);
    guint n_classics = 0;
    ck_assert_uint_eq(games->len, lucie_n_builtins);

    for (guint i = 0; i < games->len; i++) {
        const LucieGame *game = games->pdata[i];
        ck_assert_msg(game->about != NULL && g_str_has_suffix(game->about, "."), "%s: about",
                      game->id);
        ck_assert_msg(game->luck != LUCIE_LUCK_UNSTATED, "%s: luck", game->id);
        ck_assert_msg(g_hash_table_add(seen, g_strdup(game->name)), "%s: the name is taken",
                      game->id);
        g_auto(GStrv) peers = g_strsplit(game->peers != NULL ? game->peers : "", " ", -1);
        for (GStrv peer = peers; *peer != NULL; peer++)
            ck_assert_msg(g_hash_table_add(seen, g_strdup(*peer)), "%s: %s is taken", game->id,
                          *peer);
        if (game->variant_of != NULL) {
            const LucieGame *main_game = lucie_registry_find(registry, game->variant_of, NULL);
            ck_assert_msg(g_strcmp0(main_game->variant_of, main_game->id) == 0,
                          "%s: its main game has no label in the menu", game->id);
        }
        n_classics += game->classic;
    }
    ck_assert_uint_eq(n_classics, 12);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("games");
    TCase *tcase = tcase_create("catalogue");
    tcase_add_loop_test(tcase, random_play_keeps_the_invariants, 0, N_SHARES);
    tcase_add_test(tcase, every_game_describes_itself);
    suite_add_tcase(suite, tcase);
    return suite;
}
