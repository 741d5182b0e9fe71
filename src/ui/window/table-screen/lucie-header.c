/* The table's header bar. Its menus are built each time they open, and never before. */
#include "lucie-icon.h"
#include "lucie-table-screen.h"
#include "lucie-widgets.h"
#include "lucie-wording.h"

#include <glib/gi18n-lib.h>

/* A NULL label starts a new section. */
typedef struct {
    const char *label, *action;
} Item;

static void append_item(GMenu *section, const LucieTableScreen *self, const Item *item)
{
    g_autofree char *action = g_strconcat("page.", item->action, NULL);
    g_autoptr(GMenuItem) entry = g_menu_item_new(_(item->label), action);
    const char *keys = lucie_page_find_action(&self->page, item->action)->keys;
    if (keys != NULL) {
        g_autofree char *first = g_strndup(keys, strcspn(keys, "|"));
        g_menu_item_set_attribute(entry, "accel", "s", first);
    }
    g_menu_append_item(section, entry);
}

static void append_items(GMenu *menu, const LucieTableScreen *self, const Item *items,
                         gsize n_items)
{
    for (gsize i = 0; i < n_items; i++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (; i < n_items && items[i].label != NULL; i++)
            append_item(section, self, &items[i]);
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
}

static const char *variant_label(const LucieGame *game)
{
    return lucie_wording_of_game(game, game->variant != NULL ? game->variant : game->name);
}

/* The usual rules come first. "One suit", "Two suits" and the like go by the number in their id. */
static gint64 variant_rank(const LucieGame *game)
{
    if (g_str_equal(game->id, game->variant_of))
        return -1;
    return g_ascii_strtoll(game->id + strcspn(game->id, "0123456789"), NULL, 10);
}

static int compare_variants(gconstpointer a, gconstpointer b)
{
    if (variant_rank(a) != variant_rank(b))
        return variant_rank(a) < variant_rank(b) ? -1 : 1;
    return g_utf8_collate(variant_label(a), variant_label(b));
}

static void append_variants(GMenu *menu, LucieTableScreen *self, const LucieGame *current)
{
    const GPtrArray *games = lucie_registry_games(lucie_engine_registry(self->page.shell->engine));
    g_autoptr(GSList) variants = NULL;
    for (guint i = 0; i < games->len && current->variant_of != NULL; i++)
        if (g_strcmp0(((const LucieGame *)games->pdata[i])->variant_of, current->variant_of) == 0)
            variants = g_slist_prepend(variants, games->pdata[i]);
    variants = g_slist_sort(variants, compare_variants);

    g_autoptr(GMenu) section = g_menu_new();
    for (const GSList *next = variants; next != NULL; next = next->next) {
        const LucieGame *game = next->data;
        g_autoptr(GString) label = g_string_new(variant_label(game));
        g_string_replace(label, "_", "__", 0); /* or it would be a mnemonic */
        g_autoptr(GMenuItem) entry = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(entry, "page.play", "s", game->id);
        g_menu_append_item(section, entry);
    }
    lucie_page_mark_choice(&self->page, "play", current->id);
    if (g_menu_model_get_n_items(G_MENU_MODEL(section)) > 1)
        g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
}

/* The menu's button would keep the focus, and the arrow keys with it. */
static void on_menu_closed(GtkPopover *menu, LucieTableScreen *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
}

static void set_menu(LucieTableScreen *self, GtkMenuButton *button, GMenu *menu)
{
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    g_signal_connect_after(popover, "closed", G_CALLBACK(on_menu_closed), self);
    gtk_popover_set_has_arrow(popover, FALSE);
    if (gtk_menu_button_get_primary(button))
        gtk_widget_set_halign(GTK_WIDGET(popover), GTK_ALIGN_END);
}

static void build_game_menu(GtkMenuButton *button, gpointer data)
{
    static const Item items[] = {
        { N_("_How to Play"), "rules" },
        { N_("_Choose Another Game"), "choose-game" },
        { NULL },
        { N_("Play Deal _Number…"), "ask-number" },
        { N_("Deal of the _Day"), "deal-of-the-day" },
        { NULL },
        { N_("Make a _Variant"), "make-variant" },
    };
    static const Item edit = { N_("_Edit the Rule File"), "edit-rules" };
    LucieTableScreen *self = data;
    const LucieGame *game = lucie_session_game(self->page.shell->session);
    g_autoptr(GMenu) menu = g_menu_new();
    append_variants(menu, self, game);
    append_items(menu, self, items, G_N_ELEMENTS(items));
    if (game->carries_score)
        append_item(menu, self, &(Item){ N_("Clear the Running _Score"), "clear-score" });
    if (game->path != NULL && game->module == NULL)
        append_item(menu, self, &edit);
    set_menu(self, button, menu);
}

static void build_main_menu(GtkMenuButton *button, gpointer data)
{
    static const Item deal_items[] = {
        { N_("_New Deal"), "new-deal" },
        { N_("_Restart"), "restart" },
        { N_("_Back to the Previous Deal"), "previous-deal" },
        { NULL },
        { N_("Can It Be _Won?"), "verdict" },
        { N_("Back to the _Last Winnable Position"), "last-winnable" },
        { N_("Show _Me"), "show-me" },
    };
    static const Item text_items[] = {
        { N_("_Copy the Position"), "copy" },
        { N_("_Paste a Position"), "paste" },
        { NULL },
        { N_("_Open…"), "open" },
        { N_("_Save the Game As…"), "save" },
    };
    static const Item screen_items[] = {
        { N_("_Statistics"), "statistics" },
        { N_("_History"), "history" },
        { NULL },
        { N_("_Preferences"), "preferences" },
        { N_("_Keyboard Shortcuts"), "shortcuts" },
        { N_("_About Lucie"), "about" },
    };
    LucieTableScreen *self = data;
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) text_menu = g_menu_new();
    append_items(menu, self, deal_items, G_N_ELEMENTS(deal_items));
    append_items(text_menu, self, text_items, G_N_ELEMENTS(text_items));
    g_menu_append_submenu(menu, _("_Copy, Open and Save"), G_MENU_MODEL(text_menu));
    append_items(menu, self, screen_items, G_N_ELEMENTS(screen_items));
    set_menu(self, button, menu);
}

static GtkWidget *menu_button_new(LucieTableScreen *self, GtkWidget *child, const char *name,
                                  GtkMenuButtonCreatePopupFunc build)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", child, "has-frame", FALSE, NULL);
    lucie_icon_button_name(button, name);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), build, self, NULL);
    return button;
}

static GtkWidget *title_new(LucieTableScreen *self)
{
    self->game_name = GTK_LABEL(lucie_caption_new("", NULL));
    self->deal_number = GTK_LABEL(lucie_caption_new("", "deal-number"));
    gtk_label_set_xalign(self->game_name, 0.5F);
    gtk_label_set_xalign(self->deal_number, 0.5F);
    GtkWidget *lines = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_valign(lines, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(lines), GTK_WIDGET(self->game_name));
    gtk_box_append(GTK_BOX(lines), GTK_WIDGET(self->deal_number));
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append(GTK_BOX(row), lines);
    gtk_box_append(GTK_BOX(row), lucie_icon_new(LUCIE_ICON_CHEVRON));
    GtkWidget *title = menu_button_new(self, row, _("This Game"), build_game_menu);
    gtk_widget_add_css_class(title, "game-title");
    return title;
}

GtkWidget *lucie_header_new(LucieTableScreen *self)
{
    AdwHeaderBar *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", title_new(self), NULL);
    gtk_widget_add_css_class(GTK_WIDGET(header), "felt");
    adw_header_bar_pack_start(
        header, lucie_icon_button_new(LUCIE_ICON_GAMES, _("Choose a Game"), "page.choose-game"));
    adw_header_bar_pack_start(header,
                              lucie_icon_button_new(LUCIE_ICON_UNDO, _("Undo"), "page.undo"));
    adw_header_bar_pack_start(header,
                              lucie_icon_button_new(LUCIE_ICON_REDO, _("Redo"), "page.redo"));
    GtkWidget *menu =
        menu_button_new(self, lucie_icon_new(LUCIE_ICON_MENU), _("Main Menu"), build_main_menu);
    gtk_menu_button_set_primary(GTK_MENU_BUTTON(menu), TRUE);
    adw_header_bar_pack_end(header, menu);
    return GTK_WIDGET(header);
}

void lucie_header_refresh(LucieTableScreen *self)
{
    LucieShell *shell = self->page.shell;
    const LucieGame *game = lucie_engine_game(shell->engine);
    const char *name = lucie_wording_of_game(game, game->name);
    guint32 number = lucie_engine_number(shell->engine);
    g_autofree char *deal =
        number != 0 ? g_strdup_printf(_("Deal %u"), number) : g_strdup(_("Opened position"));
    gtk_label_set_text(self->game_name, name);
    gtk_label_set_text(self->deal_number, deal);
    /* Translators: the window's title, as in “Golf, Deal 17 – Lucie”. */
    g_autofree char *title = g_strdup_printf(_("%s, %s – Lucie"), name, deal);
    gtk_window_set_title(shell->window, title);
    lucie_page_enable(&self->page, "previous-deal", lucie_session_can_go_back(shell->session));
}
