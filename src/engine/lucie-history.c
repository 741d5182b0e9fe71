/* lucie-history.c: actions, turns, undo and redo. */
#include "lucie-engine-private.h"

#include <glib/gi18n-lib.h>

/* ---- Actions ---- */

void engine_perform(LucieEngine *engine, const LucieAction *action, Direction direction)
{
    if (direction == FORWARDS)
        lucie_action_apply(action, engine->position);
    else
        lucie_action_revert(action, engine->position);

    if (!(engine->word & ENG_UNDO))
        g_array_append_vals(engine->journal, action, 1);
}

gboolean engine_action_fits(const LucieEngine *engine, const LucieAction *action)
{
    if (action->kind == LUCIE_ACTION_VARIABLE)
        return action->from < engine->board->n_variables;
    if (action->kind == LUCIE_ACTION_COMMAND)
        return action->from < engine->board->n_commands;
    return lucie_action_fits(action, engine->position);
}

static void revert_journal(const LucieEngine *engine, guint mark, LuciePosition *position)
{
    for (guint i = engine->journal->len; i > mark; i--)
        lucie_action_revert(&g_array_index(engine->journal, LucieAction, i - 1), position);
}

void engine_roll_back(LucieEngine *engine, guint mark)
{
    if (engine->journal->len == mark)
        return;
    revert_journal(engine, mark, engine->position);
    g_array_set_size(engine->journal, mark);
}

/* Actions may cancel out, so only the positions can tell. */
gboolean engine_changed_since(LucieEngine *engine, guint mark)
{
    if (engine->journal->len == mark)
        return FALSE;
    lucie_position_assign(engine->scratch, engine->position);
    revert_journal(engine, mark, engine->scratch);
    return !lucie_position_equal(engine->scratch, engine->position);
}

/* ---- Turns ---- */

static guint start_of_turn(const LucieEngine *engine, guint index)
{
    return index == 0 ? 0 : g_array_index(engine->turns, TurnRecord, index - 1).end;
}

void engine_record_turn(LucieEngine *engine, LucieMove move, gboolean automatic)
{
    g_array_set_size(engine->history, start_of_turn(engine, engine->turns_done));
    g_array_set_size(engine->turns, engine->turns_done);

    g_array_append_vals(engine->history, engine->journal->data, engine->journal->len);
    g_array_set_size(engine->journal, 0);
    TurnRecord turn = { move, automatic, engine->history->len };
    g_array_append_val(engine->turns, turn);
    engine->turns_done++;
}

void engine_clear_history(LucieEngine *engine)
{
    g_array_set_size(engine->journal, 0);
    g_array_set_size(engine->history, 0);
    g_array_set_size(engine->turns, 0);
    engine->turns_done = 0;
}

guint lucie_engine_n_turns(const LucieEngine *engine)
{
    return engine->turns->len;
}

guint lucie_engine_turns_done(const LucieEngine *engine)
{
    return engine->turns_done;
}

LucieTurn lucie_engine_turn(const LucieEngine *engine, guint index)
{
    g_return_val_if_fail(index < engine->turns->len, (LucieTurn){ 0 });
    const TurnRecord *turn = &g_array_index(engine->turns, TurnRecord, index);
    guint start = start_of_turn(engine, index);
    return (LucieTurn){ turn->move, turn->automatic,
                        &g_array_index(engine->history, LucieAction, start), turn->end - start };
}

/* The last action to move cards to or from @pile, or NULL. */
static const LucieAction *find_last_move(const GArray *actions, guint end, guint pile)
{
    while (end > 0) {
        const LucieAction *action = &g_array_index(actions, LucieAction, --end);
        if (action->kind == LUCIE_ACTION_MOVE && (action->from == pile || action->to == pile))
            return action;
    }
    return NULL;
}

/* This is read from the history, so it survives undo and saving with no state of its own. It lasts
 * until the card is moved or built on. */
gboolean lucie_is_held_back(const LucieEngine *engine, guint pile)
{
    const LucieAction *last = find_last_move(engine->journal, engine->journal->len, pile);
    if (last == NULL)
        last = find_last_move(engine->history, start_of_turn(engine, engine->turns_done), pile);
    return last != NULL && last->from != pile &&
           lucie_role(engine, last->from) == LUCIE_ROLE_FOUNDATION;
}

/* ---- Undo and redo ---- */

/* The caller has set ENG_UNDO. */
static void replay_to(LucieEngine *engine, guint turns_done)
{
    guint now = start_of_turn(engine, engine->turns_done);
    guint goal = start_of_turn(engine, turns_done);
    while (now > goal)
        engine_perform(engine, &g_array_index(engine->history, LucieAction, --now), BACKWARDS);
    while (now < goal)
        engine_perform(engine, &g_array_index(engine->history, LucieAction, now++), FORWARDS);
    engine->turns_done = turns_done;
}

static gboolean travel(LucieEngine *engine, guint turns_done, LucieChange change)
{
    engine_set_flag(engine, ENG_UNDO, TRUE);
    replay_to(engine, turns_done);
    LucieEngineState rest = lucie_engine_is_won(engine) ? ENG_GAMEWON : ENG_IDLE;
    if (rest != engine_state(engine))
        engine_set_state(engine, rest);
    engine_set_flag(engine, ENG_UNDO, FALSE);
    engine_tell_change(engine, change);
    return TRUE;
}

gboolean lucie_engine_undo(LucieEngine *engine, GError **error)
{
    gboolean was_dragging = engine->mouse.state == MS_DRAGGING;
    if (!engine_admit(engine, ACCESS_INPUT, G_STRFUNC, error))
        return FALSE;
    if (was_dragging)
        return TRUE;
    return engine->turns_done > 0 && travel(engine, engine->turns_done - 1, LUCIE_CHANGE_UNDO);
}

gboolean lucie_engine_redo(LucieEngine *engine, GError **error)
{
    return engine_admit(engine, ACCESS_INPUT, G_STRFUNC, error) &&
           engine->turns_done < engine->turns->len &&
           travel(engine, engine->turns_done + 1, LUCIE_CHANGE_REDO);
}

static gboolean check_turn_exists(guint turns_done, guint n_turns, GError **error)
{
    if (turns_done > n_turns)
        g_set_error(error, LUCIE_ERROR, LUCIE_ERROR_INVALID, _("The game has no turn %u"),
                    turns_done);
    return turns_done <= n_turns;
}

gboolean lucie_engine_seek(LucieEngine *engine, guint turns_done, GError **error)
{
    if (!engine_admit(engine, ACCESS_INPUT, G_STRFUNC, error) ||
        !check_turn_exists(turns_done, engine->turns->len, error))
        return FALSE;
    return turns_done == engine->turns_done || travel(engine, turns_done, LUCIE_CHANGE_SEEK);
}

/* ---- A saved game's turns ---- */

static gboolean restore_turn(LucieEngine *engine, const LucieTurn *turn)
{
    const LucieBoard *board = engine->board;
    guint n_sources = turn->move.kind == LUCIE_MOVE_COMMAND ? board->n_commands : board->n_piles;
    if (turn->move.kind > LUCIE_MOVE_COMMAND || turn->move.from >= n_sources ||
        turn->move.to >= board->n_piles)
        return FALSE;

    for (guint i = 0; i < turn->n_actions; i++) {
        if (!engine_action_fits(engine, &turn->actions[i]))
            return FALSE;
        engine_perform(engine, &turn->actions[i], FORWARDS);
    }
    engine_record_turn(engine, turn->move, turn->automatic);
    return TRUE;
}

gboolean engine_restore_history(LucieEngine *engine, const LucieRestore *restore, GError **error)
{
    if (!check_turn_exists(restore->turns_done, restore->n_turns, error))
        return FALSE;
    /* The undone turns are played too, so that redo never meets an action that does not fit. */
    for (guint i = 0; i < restore->n_turns; i++) {
        if (!restore_turn(engine, &restore->turns[i])) {
            g_set_error(error, LUCIE_ERROR, LUCIE_ERROR_INVALID,
                        _("Turn %u does not fit the position"), i + 1);
            return FALSE;
        }
    }
    if (restore->turns_done < restore->n_turns) {
        engine_set_flag(engine, ENG_UNDO, TRUE);
        replay_to(engine, restore->turns_done);
        engine_set_flag(engine, ENG_UNDO, FALSE);
    }
    return TRUE;
}
