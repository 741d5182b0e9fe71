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
