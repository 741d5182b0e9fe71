/* Moves: a line with a game and a deal, then words. Each is refused and changes nothing, or is
 * one of the listed moves. */
#include "lucie-fuzz.h"
#include "lucie-text.h"
#include "lucie-token.h"

static gboolean is_listed(LucieEngine *engine, LucieMove move)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(engine, moves);
    for (guint i = 0; i < moves->len; i++)
        if (lucie_move_equal(g_array_index(moves, LucieMove, i), move))
            return TRUE;
    return FALSE;
}

static void try_word(LucieEngine *engine, const char *word)
{
    const LucieBoard *board = lucie_engine_board(engine);
    g_autoptr(GError) error = NULL;
    LucieMove move;
    if (!lucie_move_parse(word, board, lucie_engine_position(engine), &move, &error)) {
        lucie_fuzz_check_error(error);
        return;
    }
    g_autoptr(LuciePosition) before = lucie_position_copy(lucie_engine_position(engine));
    g_autoptr(GString) written = g_string_new(NULL);
    LucieMove read_back;
    lucie_move_append(written, move, board, before);
    g_assert_true(lucie_move_parse(written->str, board, before, &read_back, NULL));
    g_assert_true(lucie_move_equal(move, read_back));

    gboolean is_legal = is_listed(engine, move);
    if (lucie_engine_play(engine, move, &error) != is_legal)
        g_error("%s is %s", word, is_legal ? "listed but refused" : "accepted but not listed");
    if (!is_legal) {
        lucie_fuzz_check_error(error);
        g_assert_true(lucie_position_equal(before, lucie_engine_position(engine)));
    }
}

static void run(const GString *input)
{
    const char *rest = NULL;
    LucieEngine *engine = lucie_fuzz_deal(input, &rest);
    if (engine == NULL)
        return;
    g_autofree char *words = g_strdup(rest);
    char *cursor = words;
    for (char *word = lucie_token_next(&cursor); word != NULL; word = lucie_token_next(&cursor))
        try_word(engine, word);
    lucie_fuzz_check_engine(engine);
}

static void sow(GString *out, LucieGame *game, GRand *random)
{
    const char *rest = NULL;
    g_string_append_printf(out, "%s %u\n", game->id, lucie_fuzz_below(random, 1000));
    lucie_fuzz_play(lucie_fuzz_deal(out, &rest), 20, random, out);
    g_string_append(out, " t1@1 t2@1-t1 T3-F1x2 stock");
}

const LucieFuzzTarget lucie_fuzz_moves = { "moves", run, sow, lucie_fuzz_mutate_words };
