/* For tools/bench: the same few steps in each of the games that $LUCIE_GAMES lists. A figure's name
 * is the step and the game's id, with a colon between. */
#include "lucie-input.h"
#include "lucie-stopwatch.h"

static void time_move(LucieShell *shell, const char *name)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(shell->engine, moves);
    if (moves->len == 0)
        return;
    LucieTime began = lucie_stopwatch_now();
    ck_assert(lucie_input_play(shell->engine, g_array_index(moves, LucieMove, 0)));
    lucie_stopwatch_report(shell, name, began);
    lucie_stopwatch_uncover(shell);
}

/* Until the answer shows, or word that it is on its way. */
static void time_hint(LucieShell *shell, const char *name)
{
    lucie_shell_dismiss_toast(shell);
    LucieTime began = lucie_stopwatch_now();
    lucie_page_request(shell, "hint", NULL);
    LUCIE_AWAIT(shell->toast != NULL);
    lucie_stopwatch_report(shell, name, began);
}

void lucie_stopwatch_scenario(LucieShell *shell)
{
    g_auto(GStrv) ids = g_strsplit(g_getenv("LUCIE_GAMES"), " ", -1);
    for (GStrv id = ids; *id != NULL; id++) {
        g_autofree char *change = g_strconcat("change of game:", *id, NULL);
        g_autofree char *move = g_strconcat("a move:", *id, NULL);
        g_autofree char *hint = g_strconcat("a hint:", *id, NULL);
        g_autofree char *rules = g_strconcat("rules opened:", *id, NULL);
        g_autofree char *deal = g_strconcat("new deal:", *id, NULL);
        lucie_stopwatch_change_game(shell, change, *id);
        time_move(shell, move);
        time_hint(shell, hint);
        lucie_stopwatch_request(shell, rules, "rules", NULL);
        lucie_stopwatch_uncover(shell);
        lucie_stopwatch_request(shell, deal, "new-deal", NULL);
    }
}
