/* lucie-access.c: the table of what may be asked of the engine in each state. */
#include "lucie-engine-private.h"

#include <glib/gi18n-lib.h>

#define IN(name) STATE_BIT(ENG_##name)

/* Reading needs no row: with no game loaded there is nothing to read. No state in which a callback
 * runs is in the last three rows, so a module can never undo, deal, stop or feed input. */
static const guint allowed_states[] = {
    [ACCESS_INIT] = IN(UNINIT),
    [ACCESS_SET_UP] = IN(STARTGAME),
    [ACCESS_CHANGE] = IN(DEAL) | IN(PILECLICKED) | IN(DROPFRAG) | IN(HANDLECOMMAND) | IN(AUTOPLAY),
    [ACCESS_NAME_FRAGMENT] = IN(SETUPFRAG),
    [ACCESS_TRY] = IN(IDLE),
    [ACCESS_START] = IN(INACTIVE) | IN(IDLE) | IN(GAMEWON),
    [ACCESS_INPUT] = IN(IDLE) | IN(GAMEWON),
};

/* Whether the engine is in the middle of something that has no state of its own. */
static gboolean is_busy(const LucieEngine *engine, Access access)
{
    if (engine->n_questions > 0 || engine->word & ENG_UNDO)
        return TRUE;
    return (access == ACCESS_START || access == ACCESS_INPUT) &&
           (engine->n_reports > 0 || engine->tries->len > 0);
}

gboolean engine_allows(const LucieEngine *engine, Access access, const char *call, GError **error)
{
    gboolean state_allows = (allowed_states[access] & STATE_BIT(engine_state(engine))) != 0;
    if (G_LIKELY(state_allows && !is_busy(engine, access)))
        return TRUE;
    g_set_error(error, LUCIE_ERROR, LUCIE_ERROR_ACCESS_DENIED,
                state_allows ? _("%s is not allowed in %s while another call is under way")
                             : _("%s is not allowed in %s"),
                call, lucie_engine_state_name(engine_state(engine)));
    return FALSE;
}

gboolean engine_admit(LucieEngine *engine, Access access, const char *call, GError **error)
{
    if (!engine_allows(engine, access, call, error))
        return FALSE;
    engine_finish_telling(engine);
    lucie_mouse_cancel(engine, LUCIE_CANCEL_GESTURE);
    /* One of the observers that were still to be told may have stopped the game. */
    return engine_allows(engine, access, call, error);
}
