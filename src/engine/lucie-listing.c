/* lucie-listing.c: the legal moves: the module's own list, or else every input tried in turn. */
#include "lucie-engine-private.h"

/* Lists @move if it is accepted and changes something, unless it merely leads to @known. */
static void list_if_legal(LucieEngine *engine, LucieMove move, const LuciePosition *known,
                          GArray *moves)
{
    guint mark = engine->journal->len;
    if (!lucie_engine_try(engine, move))
        return;
    if (engine_changed_since(engine, mark) &&
        (known == NULL || !lucie_position_equal(known, engine->position)))
        g_array_append_val(moves, move);
    lucie_engine_untry(engine);
}

static void list_drops(LucieEngine *engine, guint pile, GArray *moves)
{
    for (int index = (int)lucie_length(engine, pile) - 1; index >= 0; index--) {
        LucieFragment fragment;
        if (!engine_try_pick_up(engine, (LucieSpot){ (int)pile, index }, &fragment, NULL))
            continue;
        for (guint target = 0; target < engine->board->n_piles; target++)
            list_if_legal(engine, engine_move_of(engine, &fragment, target), NULL, moves);
    }
}

static void list_clicks(LucieEngine *engine, guint pile, GArray *moves)
{
    LucieMove click = lucie_move_click(pile);
    list_if_legal(engine, click, NULL, moves);
    if (pile == LUCIE_STOCK || lucie_length(engine, pile) < 2)
        return;

    /* Most modules do not mind which card of a pile is clicked, and that is one move, not many. */
    g_autoptr(LuciePosition) after_top_click = NULL;
    if (lucie_engine_try(engine, click)) {
        after_top_click = lucie_position_copy(engine->position);
        lucie_engine_untry(engine);
    }
    for (click.depth = 1; click.depth < lucie_length(engine, pile); click.depth++)
        list_if_legal(engine, click, after_top_click, moves);
}

void engine_list_by_trial(LucieEngine *engine, GArray *moves)
{
    for (guint pile = 0; pile < engine->board->n_piles; pile++) {
        list_drops(engine, pile, moves);
        list_clicks(engine, pile, moves);
    }
    for (guint command = 0; command < engine->board->n_commands; command++)
        list_if_legal(engine, lucie_move_command(command), NULL, moves);
}

void lucie_engine_list_moves(LucieEngine *engine, GArray *moves)
{
    g_array_set_size(moves, 0);
    if (!engine_allows(engine, ACCESS_TRY, G_STRFUNC, NULL))
        return;
    /* A win that is only being tried does not show in the state. */
    if (engine->tries->len > 0 && lucie_engine_is_won(engine))
        return;

    if (engine->game->callbacks.list_moves == NULL) {
        engine_list_by_trial(engine, moves);
        return;
    }
    engine->n_questions++;
    engine->game->callbacks.list_moves(engine, moves);
    engine->n_questions--;
}

GArray *engine_legal_moves(LucieEngine *engine)
{
    GArray *moves = g_array_sized_new(FALSE, FALSE, sizeof(LucieMove), 32);
    lucie_engine_list_moves(engine, moves);
    return moves;
}

gboolean engine_goes_home(const LucieEngine *engine, LucieMove move)
{
    return move.kind == LUCIE_MOVE_CARDS && lucie_role(engine, move.to) == LUCIE_ROLE_FOUNDATION &&
           lucie_role(engine, move.from) != LUCIE_ROLE_FOUNDATION;
}
