#include "lucie-look.h"
#include "lucie-pages.h"
#include "lucie-preview.h"
#include "lucie-question.h"
#include "lucie-widgets.h"

#include <glib/gi18n-lib.h>

enum {
    PICTURE_WIDTH = 180,
    PICTURE_HEIGHT = 120,
};

static void init(LucieScreen *screen)
{
    LuciePage *page = (LuciePage *)screen;
    LucieShell *shell = page->shell;
    guint n_games = lucie_registry_games(lucie_engine_registry(shell->engine))->len;
    g_autofree char *games =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u game of patience, and one solver.",
                                    "%u games of patience, and one solver for them all.", n_games),
                        n_games);
    g_autofree char *text =
        g_strconcat(games, "\n\n",
                    _("Lucie is free software under the GNU General Public License, version 3 or "
                      "later, and comes with no warranty."),
                    NULL);

    LucieDeckStyle style = lucie_look_get(shell->settings).style;
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(shell->window));
    g_autoptr(GdkTexture) cards =
        lucie_preview_new(&style, PICTURE_WIDTH * scale, PICTURE_HEIGHT * scale);
    GtkWidget *picture = lucie_still_new(GDK_PAINTABLE(cards), PICTURE_WIDTH, PICTURE_HEIGHT);
    const LucieAnswer close = { .label = _("_Close") };
    lucie_question_build(page, "Lucie " LUCIE_VERSION, text, picture, &close, 1);
    gtk_box_reorder_child_after(GTK_BOX(gtk_widget_get_parent(picture)), picture, NULL);
}

LucieScreen *lucie_about_new(LucieShell *shell)
{
    static const LucieScreenClass class = LUCIE_SIMPLE_PAGE("about", init);
    return lucie_page_new(shell, &class, sizeof(LuciePage));
}
