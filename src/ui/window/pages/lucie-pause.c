#include "lucie-pages.h"

#include <glib/gi18n-lib.h>

static void init(LucieScreen *screen)
{
    static const LuciePageAction resume = { "back", lucie_page_go_back, NULL, "p|Pause" };
    LuciePage *page = (LuciePage *)screen;
    lucie_page_add_actions(page, &resume, 1);

    page->focus = g_object_new(GTK_TYPE_BUTTON, "label", _("_Resume"), "use-underline", TRUE,
                               "halign", GTK_ALIGN_CENTER, "action-name", "page.back", NULL);
    gtk_widget_add_css_class(page->focus, "pill");
    GtkWidget *body = g_object_new(ADW_TYPE_STATUS_PAGE, "title", _("Paused"), "description",
                                   _("The clock is stopped."), "child", page->focus, NULL);
    gtk_widget_add_css_class(body, "felt-page");
    GtkWidget *header = lucie_page_header_new("");
    gtk_widget_add_css_class(header, "felt");
    lucie_page_fill(page, header, body);
}

LucieScreen *lucie_pause_new(LucieShell *shell)
{
    static const LucieScreenClass class = LUCIE_SIMPLE_PAGE("pause", init);
    return lucie_page_new(shell, &class, sizeof(LuciePage));
}
