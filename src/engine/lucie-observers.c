/* lucie-observers.c: telling observers. Any of them may come or go while it is being told. */
#include "lucie-engine-private.h"

static Listener *listener_at(const LucieEngine *engine, guint index)
{
    return &g_array_index(engine->listeners, Listener, index);
}

void lucie_engine_add_observer(LucieEngine *engine, const LucieObserver *observer, gpointer data)
{
    Listener listener = { observer, data, ++engine->last_listener };
    g_array_append_val(engine->listeners, listener);
}

void lucie_engine_remove_observer(LucieEngine *engine, const LucieObserver *observer, gpointer data)
{
    for (guint i = 0; i < engine->listeners->len; i++) {
        if (listener_at(engine, i)->observer == observer && listener_at(engine, i)->data == data) {
            g_array_remove_index(engine->listeners, i);
            return;
        }
    }
    g_return_if_reached();
}

/* Steps @listener, zeroed at first, to the next one added. An index would slip when one leaves. */
static gboolean next_listener(const LucieEngine *engine, Listener *listener)
{
    for (guint i = 0; i < engine->listeners->len; i++) {
        if (listener_at(engine, i)->number > listener->number) {
            *listener = *listener_at(engine, i);
            return TRUE;
        }
    }
    return FALSE;
}

/* Calls @callback of each observer that has one, with the arguments given and then its data. */
#define TELL_EACH(engine, callback, ...)                                                           \
    for (Listener listener = { 0 }; next_listener(engine, &listener);) {                           \
        if (listener.observer->callback != NULL)                                                   \
            listener.observer->callback(__VA_ARGS__ __VA_OPT__(, ) listener.data);                 \
    }

void engine_tell_word(LucieEngine *engine, guint32 old_word)
{
    guint32 new_word = engine->word;
    engine->n_reports++;
    TELL_EACH(engine, word_changed, old_word, new_word)
    engine->n_reports--;
}

void engine_tell_mouse(LucieEngine *engine, LucieMouseState old_state)
{
    engine->n_reports++;
    TELL_EACH(engine, mouse_changed, old_state, engine->mouse.state)
    engine->n_reports--;
}

void engine_tell_selection(LucieEngine *engine)
{
    engine->n_reports++;
    TELL_EACH(engine, selection_changed)
    engine->n_reports--;
}

gboolean engine_tell_refusal(LucieEngine *engine, const char *reason)
{
    TELL_EACH(engine, refused, reason)
    return FALSE;
}

void engine_tell_change(LucieEngine *engine, LucieChange change)
{
    engine_select(engine, NULL);
    engine->last_change = change;
    engine->last_told = 0;
    engine->last_to_tell = engine->last_listener;
    engine_finish_telling(engine);
}

void engine_finish_telling(LucieEngine *engine)
{
    for (;;) {
        Listener listener = { .number = engine->last_told };
        if (!next_listener(engine, &listener) || listener.number > engine->last_to_tell)
            return;
        engine->last_told = listener.number;
        if (listener.observer->changed != NULL)
            listener.observer->changed(engine->last_change, listener.data);
    }
}
