/* lucie-state.c: the engine word, and the table of the changes that it may go through. */
#include "lucie-engine-private.h"

#define TO(name) STATE_BIT(ENG_##name)

static const struct {
    guint may_go_to;
    guint only_under_undo;
} transitions[LUCIE_N_ENGINE_STATES] = {
    [ENG_UNINIT] = { TO(INITTING) },
    [ENG_INITTING] = { TO(INACTIVE) | TO(UNINIT) },
    [ENG_INACTIVE] = { TO(STARTGAME) | TO(UNINIT) },
    [ENG_STARTGAME] = { TO(DEAL) | TO(STOPGAME) },
    [ENG_STOPGAME] = { TO(INACTIVE) },
    [ENG_IDLE] = { TO(PILECLICKED) | TO(SETUPFRAG) | TO(DROPFRAG) | TO(HANDLECOMMAND) |
                       TO(AUTOPLAY) | TO(DEAL) | TO(STOPGAME),
                   .only_under_undo = TO(GAMEWON) },
    [ENG_PILECLICKED] = { TO(IDLE) | TO(AUTOPLAY) | TO(GAMEWON) },
    [ENG_SETUPFRAG] = { TO(IDLE) },
    [ENG_DROPFRAG] = { TO(IDLE) | TO(AUTOPLAY) | TO(GAMEWON) },
    [ENG_HANDLECOMMAND] = { TO(IDLE) | TO(AUTOPLAY) | TO(GAMEWON) },
    [ENG_DEAL] = { TO(IDLE) | TO(GAMEWON) | TO(AUTOPLAY) | TO(STOPGAME) },
    [ENG_AUTOPLAY] = { TO(IDLE) | TO(GAMEWON) },
    [ENG_GAMEWON] = { TO(DEAL) | TO(STOPGAME), .only_under_undo = TO(IDLE) },
};

gboolean lucie_engine_state_may_go(guint32 word, LucieEngineState next)
{
    guint allowed = transitions[ENGSTATE(word)].may_go_to;
    if (word & ENG_UNDO)
        allowed |= transitions[ENGSTATE(word)].only_under_undo;
    return (allowed & STATE_BIT(next)) != 0;
}

static void set_word(LucieEngine *engine, guint32 word)
{
    guint32 old_word = engine->word;
    engine->word = word;
    if (word != old_word && engine->n_trials == 0)
        engine_tell_word(engine, old_word);
}

void engine_set_state(LucieEngine *engine, LucieEngineState next)
{
    g_return_if_fail(lucie_engine_state_may_go(engine->word, next));
    set_word(engine, (engine->word & (ENG_MOUSEDOWN | ENG_ANIM | ENG_UNDO)) | next);
}

void engine_set_flag(LucieEngine *engine, guint32 flag, gboolean set)
{
    set_word(engine, set ? engine->word | flag : engine->word & ~flag);
}

#define NAME(state) [state] = #state

const char *lucie_engine_state_name(LucieEngineState state)
{
    static const char *const names[LUCIE_N_ENGINE_STATES] = {
        NAME(ENG_UNINIT),   NAME(ENG_INITTING),      NAME(ENG_INACTIVE),    NAME(ENG_STARTGAME),
        NAME(ENG_STOPGAME), NAME(ENG_IDLE),          NAME(ENG_PILECLICKED), NAME(ENG_SETUPFRAG),
        NAME(ENG_DROPFRAG), NAME(ENG_HANDLECOMMAND), NAME(ENG_DEAL),        NAME(ENG_AUTOPLAY),
        NAME(ENG_GAMEWON),
    };
    g_return_val_if_fail(state < G_N_ELEMENTS(names), NULL);
    return names[state];
}

const char *lucie_mouse_state_name(LucieMouseState state)
{
    static const char *const names[LUCIE_N_MOUSE_STATES] = {
        NAME(MS_IDLE),     NAME(MS_WAITALL),       NAME(MS_PILE_LBD),       NAME(MS_PILE_CLICKED),
        NAME(MS_CARD_LBD), NAME(MS_DRAGGING),      NAME(MS_CARD_LBDNODRAG), NAME(MS_TRYDROP),
        NAME(MS_CARD_RBD), NAME(MS_CARD_AUTOPLAY),
    };
    g_return_val_if_fail(state < G_N_ELEMENTS(names), NULL);
    return names[state];
}
