#include "lucie-test-play.h"

gboolean lucie_test_play_at_random(LucieEngine *engine, GRand *random)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(engine, moves);
    if (moves->len == 0)
        return FALSE;
    guint pick = g_rand_int_range(random, 0, (gint32)moves->len);
    g_autoptr(GError) error = NULL;
    if (!lucie_engine_play(engine, g_array_index(moves, LucieMove, pick), &error))
        g_error("A listed move was refused: %s", error->message);
    return TRUE;
}
