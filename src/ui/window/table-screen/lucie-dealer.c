#include "lucie-dealer.h"
#include "lucie-deal-finder.h"

#include <glib/gi18n-lib.h>

enum {
    ANY_DEAL = 0, /* of the setting "deals", whose other values are a LucieGrade and one */
    RANDOM_DEALS = 999999,
    /* Only a game's first deal is waited for, and that is as a rule found in a few milliseconds. */
    PATIENCE_MS = 500,
    UNNOTICED_MS = 25,
};

struct LucieDealer {
    GSettings *settings;
    LucieDealFinder *finder;
    GMainContext *context; /* the finder's own, so that waiting for it lets nothing else run */
    GHashTable *excused;   /* ids of games that the player knows the solver cannot cope with */
    gint64 deadline;       /* of the wait for the next deal, or 0 if none has begun */
};

static void on_search_ended(LucieFinderState state, gpointer data)
{
    /* It has woken whoever waits in the context. */
}

LucieDealer *lucie_dealer_new(GSettings *settings)
{
    LucieDealer *dealer = g_new0(LucieDealer, 1);
    dealer->settings = settings;
    dealer->context = g_main_context_new();
    dealer->excused = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    G_GNUC_UNUSED g_autoptr(GMainContextPusher) inside = g_main_context_pusher_new(dealer->context);
    dealer->finder = lucie_deal_finder_new(g_random_int(), on_search_ended, NULL);
    return dealer;
}

void lucie_dealer_free(LucieDealer *dealer)
{
    lucie_deal_finder_free(dealer->finder);
    g_main_context_unref(dealer->context);
    g_hash_table_unref(dealer->excused);
    g_free(dealer);
}

void lucie_dealer_look_ahead(LucieDealer *dealer, LucieGame *game)
{
    G_GNUC_UNUSED g_autoptr(GMainContextPusher) inside = g_main_context_pusher_new(dealer->context);
    int wanted = g_settings_get_enum(dealer->settings, "deals");
    if (wanted != ANY_DEAL)
        lucie_deal_finder_prepare(dealer->finder, game, wanted - 1);
}

static gboolean give_up(gpointer waiting)
{
    *(gboolean *)waiting = FALSE;
    return G_SOURCE_REMOVE;
}

static gint64 now_ms(void)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static LucieFinderState await_finder(LucieDealer *dealer, gint64 until)
{
    G_GNUC_UNUSED g_autoptr(GMainContextPusher) inside = g_main_context_pusher_new(dealer->context);
    gboolean waiting = TRUE;
    g_autoptr(GSource) alarm = g_timeout_source_new((guint)MAX(until - now_ms(), 0));
    g_source_set_callback(alarm, give_up, &waiting, NULL);
    g_source_attach(alarm, dealer->context);
    while (waiting && lucie_deal_finder_state(dealer->finder) == LUCIE_FINDER_SEARCHING)
        g_main_context_iteration(dealer->context, TRUE);
    g_source_destroy(alarm);
    return lucie_deal_finder_state(dealer->finder);
}

gboolean lucie_dealer_needs_time(LucieDealer *dealer, LucieGame *game)
{
    if (g_settings_get_enum(dealer->settings, "deals") == ANY_DEAL)
        return FALSE;
    lucie_dealer_look_ahead(dealer, game);
    dealer->deadline = now_ms() + PATIENCE_MS;
    return await_finder(dealer, now_ms() + UNNOTICED_MS) == LUCIE_FINDER_SEARCHING;
}

gboolean lucie_dealer_is_searching(LucieDealer *dealer)
{
    return await_finder(dealer, 0) == LUCIE_FINDER_SEARCHING && now_ms() < dealer->deadline;
}

guint32 lucie_dealer_pick(LucieDealer *dealer, LucieGame *game, const char **excuse)
{
    *excuse = NULL;
    if (g_settings_get_enum(dealer->settings, "deals") != ANY_DEAL) {
        G_GNUC_UNUSED g_autoptr(GMainContextPusher) inside =
            g_main_context_pusher_new(dealer->context);
        lucie_dealer_look_ahead(dealer, game);
        LucieFinderState state =
            await_finder(dealer, dealer->deadline != 0 ? dealer->deadline : now_ms() + PATIENCE_MS);
        dealer->deadline = 0;
        if (state == LUCIE_FINDER_READY)
            return lucie_deal_finder_take(dealer->finder);
        if (state == LUCIE_FINDER_SEARCHING)
            *excuse = _("No winnable deal was found in time, so this one was picked at random.");
        else if (g_hash_table_add(dealer->excused, g_strdup(game->id)))
            *excuse = _("Winnable deals of this game are too hard to find, so its deals are picked "
                        "at random.");
    }
    return (guint32)g_random_int_range(1, RANDOM_DEALS + 1);
}
