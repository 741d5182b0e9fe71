#include "lucie-waiting.h"

#include <glib/gi18n-lib.h>

/* A timer, since a window in the background gets no updates. */
enum {
    POLL_MS = 10
};

typedef struct {
    LuciePage page;
    LucieDealer *dealer;
    char *id;
    guint source;
} Waiting;

static gboolean poll_dealer(gpointer data)
{
    Waiting *self = data;
    if (lucie_dealer_is_searching(self->dealer))
        return G_SOURCE_CONTINUE;
    self->source = 0;
    lucie_screen_stack_pop_with_result(self->page.screen.stack, g_variant_new_string(self->id));
    return G_SOURCE_REMOVE;
}

static void init(LucieScreen *screen)
{
    LuciePage *page = (LuciePage *)screen;
    screen->covers_screen = FALSE;
    page->body = g_object_ref_sink(adw_bin_new());
    gtk_widget_set_cursor_from_name(page->body, "progress");
}

static gboolean enter(LucieScreen *screen, LucieScreen *from)
{
    Waiting *self = (Waiting *)screen;
    lucie_shell_toast(self->page.shell, _("Thinking…"));
    self->source = g_timeout_add(POLL_MS, poll_dealer, self);
    return TRUE;
}

static void leave(LucieScreen *screen, LucieScreen *to)
{
    g_clear_handle_id(&((Waiting *)screen)->source, g_source_remove);
}

static void destroy(LucieScreen *screen)
{
    lucie_page_destroy(screen);
    g_free(((Waiting *)screen)->id);
}

LucieScreen *lucie_waiting_new(LucieShell *shell, LucieDealer *dealer, const LucieGame *game)
{
    static const LucieScreenClass class = {
        .name = "waiting",
        .init = init,
        .enter = enter,
        .exit = leave,
        .input = lucie_page_input,
        .destroy = destroy,
    };
    Waiting *self = lucie_page_new(shell, &class, sizeof(Waiting));
    self->dealer = dealer;
    self->id = g_strdup(game->id);
    return &self->page.screen;
}
