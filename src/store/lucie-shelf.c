/* Each game's deal in progress and those before it, and what replacing one does to the records. */
#include "lucie-saves.h"
#include "lucie-session-private.h"
#include "lucie-store-private.h"

enum {
    MOST_PREVIOUS_DEALS = 10
};

/* A fault that the store's watcher hears of needs no second message. */
static void pass_on(const LucieSession *session, GError *fault, GError **error)
{
    if (lucie_store_reports(session->store, fault))
        g_error_free(fault);
    else
        g_propagate_error(error, fault);
}

GPtrArray *lucie_shelf_of(LucieSession *session, const char *game, GError **error)
{
    GPtrArray *shelf = g_hash_table_lookup(session->shelves, game);
    if (shelf != NULL)
        return shelf;

    GError *fault = NULL;
    shelf = lucie_saves_load(session->store, game, &fault);
    if (shelf == NULL) {
        pass_on(session, fault, error);
        shelf = g_ptr_array_new_with_free_func((GDestroyNotify)lucie_play_free);
    }
    g_hash_table_insert(session->shelves, g_strdup(game), shelf);
    return shelf;
}

GPtrArray *lucie_shelf_recent_games(LucieSession *session, GError **error)
{
    if (session->recent == NULL) {
        GError *fault = NULL;
        session->recent = g_ptr_array_new_with_free_func(g_free);
        if (!lucie_saves_list_games(session->store, session->recent, &session->last_stamp, &fault))
            pass_on(session, fault, error);
    }
    return session->recent;
}

LuciePlay *lucie_shelf_previous(const GPtrArray *shelf)
{
    for (guint i = shelf->len; i > 0; i--) {
        LuciePlay *play = shelf->pdata[i - 1];
        if (play->replaced)
            return play;
    }
    return NULL;
}

/* Moves @play to the end of its shelf. Stamps rise even if the calendar is set back. */
static void touch(LucieSession *session, GPtrArray *shelf, LuciePlay *play)
{
    guint index = 0;
    if (g_ptr_array_find(shelf, play, &index))
        g_ptr_array_steal_index(shelf, index);
    g_ptr_array_add(shelf, play);
    session->last_stamp = MAX(session->last_stamp + 1, g_get_real_time());
    play->touched = session->last_stamp;
}

static void discard(LucieSession *session, GPtrArray *shelf, LuciePlay *play)
{
    lucie_saves_remove(session->store, play);
    g_ptr_array_remove(shelf, play);
}

/* A deal that cannot be played now, as when its module has changed, waits for the day it can. */
static gboolean must_be_kept(const LuciePlay *play, const LuciePlay *next)
{
    if (play->unplayable)
        return TRUE;
    return play->game == NULL && play->edition.needs_module &&
           !(next->edition.needs_module && g_str_equal(play->edition.shape, next->edition.shape));
}

static LuciePlay *find_replaced_by(const GPtrArray *shelf, const LuciePlay *next)
{
    for (guint i = shelf->len; i > 0; i--) {
        LuciePlay *play = shelf->pdata[i - 1];
        if (!play->replaced && !must_be_kept(play, next))
            return play;
    }
    return NULL;
}

static gboolean is_same_deal(const LuciePlay *a, const LuciePlay *b)
{
    return (a->number != 0 && a->number == b->number) || lucie_play_deal(a) == lucie_play_deal(b);
}

static void replace(LucieSession *session, GPtrArray *shelf, LuciePlay *old, LuciePlay *next)
{
    gboolean going_back = next->replaced;
    gboolean is_restart = !old->won && is_same_deal(old, next);
    if (is_restart) {
        next->started |= old->started;
        next->milliseconds = MAX(next->milliseconds, old->milliseconds);
        next->hints = MAX(next->hints, old->hints);
        next->undos = MAX(next->undos, old->undos);
    } else if (old->started && !old->won) {
        lucie_saves_record(session->store, old);
    }
    if (!going_back && next->game->carries_score)
        next->carried = old->carried + (old->started && !is_restart ? old->score : 0);

    if (going_back && !old->started) {
        discard(session, shelf, old);
        return;
    }
    old->replaced = TRUE;
    touch(session, shelf, old);
    lucie_saves_update(session->store, old);
}

static void discard_oldest(LucieSession *session, GPtrArray *shelf)
{
    guint n_previous = 0;
    for (guint i = shelf->len; i > 0; i--) {
        LuciePlay *play = shelf->pdata[i - 1];
        if (play->replaced && ++n_previous > MOST_PREVIOUS_DEALS)
            discard(session, shelf, play);
    }
}

void lucie_shelf_take_up(LucieSession *session, LuciePlay *play)
{
    GPtrArray *recent = lucie_shelf_recent_games(session, NULL);
    GPtrArray *shelf = lucie_shelf_of(session, play->edition.game, NULL);
    gboolean is_new = play->id == 0;
    LuciePlay *old = is_new || play->replaced ? find_replaced_by(shelf, play) : NULL;
    if (old != NULL)
        replace(session, shelf, old, play);
    if (play->replaced)
        lucie_saves_strike_loss(session->store, play);

    play->replaced = FALSE;
    touch(session, shelf, play);
    if (is_new) {
        play->id = play->touched;
        lucie_saves_put(session->store, play);
    } else {
        lucie_saves_update(session->store, play);
    }
    discard_oldest(session, shelf);

    guint index = 0;
    if (g_ptr_array_find_with_equal_func(recent, play->edition.game, g_str_equal, &index))
        g_ptr_array_remove_index(recent, index);
    g_ptr_array_insert(recent, 0, g_strdup(play->edition.game));
}

void lucie_shelf_resend(gboolean is_new, gpointer data)
{
    LucieSession *session = data;
    GHashTableIter iter;
    GPtrArray *shelf = NULL;
    g_hash_table_iter_init(&iter, session->shelves);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&shelf)) {
        for (guint i = 0; i < shelf->len; i++) {
            const LuciePlay *play = shelf->pdata[i];
            if (!play->damaged && (is_new || play == session->play))
                lucie_saves_put(session->store, play);
        }
    }
    lucie_store_submit(session->store);
}
