#include "lucie-test-games.h"

#include "lucie-catalogue.h"
#include "lucie-test.h"
#include "lucie-text.h"

LucieEngine *lucie_test_engine_new(void)
{
    g_setenv("XDG_DATA_HOME", "/nonexistent", TRUE); /* None of the player's own games. */
    LucieEngine *engine = lucie_engine_new();
    ck_assert(lucie_engine_init(engine, lucie_catalogue_register, NULL));
    return engine;
}

void lucie_test_deal(LucieEngine *engine, const char *id, guint32 number)
{
    g_autoptr(GError) error = NULL;
    LucieGame *game = lucie_registry_find(lucie_engine_registry(engine), id, &error);
    ck_assert_msg(game != NULL && lucie_engine_deal(engine, game, number, &error), "%s: %s", id,
                  error != NULL ? error->message : "");
}

void lucie_test_play(LucieEngine *engine, const char *text)
{
    LucieMove move;
    ck_assert(lucie_move_parse(text, lucie_engine_board(engine), lucie_engine_position(engine),
                               &move, NULL));
    ck_assert_msg(lucie_engine_play(engine, move, NULL), "%s was refused", text);
}

gboolean lucie_test_play_at_random(LucieEngine *engine, GRand *random)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(engine, moves);
    if (moves->len == 0)
        return FALSE;
    LucieMove move = g_array_index(moves, LucieMove, g_rand_int_range(random, 0, moves->len));
    ck_assert(lucie_engine_play(engine, move, NULL));
    return TRUE;
}
