/* The statistics of one game or of all, with the reset and the offer to import. */
#include "lucie-import.h"
#include "lucie-records-private.h"

enum {
    MOST_LISTED = 10
};

typedef struct {
    LuciePage page;
    LucieStatistics *statistics; /* NULL if they cannot be read */
    char *fault;
    LucieImport *import;
    gboolean offers_import;

    GPtrArray *choices; /* the id for each line of @chooser; NULL is all games */
    GtkDropDown *chooser;
    AdwBin *offer, *content;
    GtkWidget *undo_reset, *import_again;
} Statistics;

static LucieStore *store_of(const Statistics *screen)
{
    return lucie_session_store(screen->page.shell->session);
}

static const char *chosen_game(const Statistics *screen)
{
    return screen->choices->pdata[gtk_drop_down_get_selected(screen->chooser)];
}

/* ---- What is shown ---- */

static void append_games(const Statistics *screen, GtkBox *box)
{
    const GPtrArray *games = screen->statistics->games;
    GtkWidget *list = lucie_records_list_new();
    for (guint i = 0; i < MIN(games->len, MOST_LISTED); i++) {
        const LucieTotals *totals = games->pdata[i];
        g_autofree char *detail =
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Won %'lu of %'lu deal",
                                        "Won %'lu of %'lu deals", totals->played),
                            (gulong)totals->won, (gulong)totals->played);
        g_autofree char *percentage = lucie_records_percentage(totals->won, totals->played);
        GtkWidget *share = gtk_label_new(percentage);
        gtk_widget_add_css_class(share, "numeric");
        lucie_records_list_append(
            list, lucie_records_name(screen->page.shell, totals->game, totals->name), detail, share,
            "page.choose", g_variant_new_string(totals->game));
    }
    GtkWidget *heading = lucie_paragraph_new(_("Most Played"), "heading");
    gtk_widget_set_margin_top(heading, 8);
    gtk_box_append(box, heading);
    gtk_box_append(box, list);
}

static void show_choice(Statistics *screen)
{
    const char *game = chosen_game(screen);
    const LucieStatistics *statistics = screen->statistics;
    const LucieTotals *totals = NULL;
    if (statistics != NULL && statistics->games->len > 0)
        totals = game != NULL ? lucie_statistics_find(statistics, game) : statistics->overall;

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 14));
    if (statistics == NULL)
        gtk_box_append(box, lucie_records_blank_new(_("No Statistics"), screen->fault));
    else if (totals == NULL)
        gtk_box_append(box, lucie_records_blank_new(
                                _("No Finished Deals"),
                                _("A deal counts once you win it, or leave it for a new one. "
                                  "Closing Lucie or changing game is never a loss.")));
    else
        lucie_summary_append(box, totals);
    if (totals != NULL && game == NULL)
        append_games(screen, box);
    adw_bin_set_child(screen->content, GTK_WIDGET(box));
    lucie_page_enable(&screen->page, "reset", totals != NULL);
}

static GtkWidget *offer_new(const LucieImport *import)
{
    g_autoptr(GPtrArray) programs = g_ptr_array_new();
    for (guint i = 0; i < import->totals->len; i++) {
        const LuciePeerTotals *totals = &g_array_index(import->totals, LuciePeerTotals, i);
        if (totals->game != NULL && !g_ptr_array_find(programs, totals->program, NULL))
            g_ptr_array_add(programs, (gpointer)totals->program);
    }
    const char *const *names = (const char *const *)programs->pdata;
    g_autofree char *title =
        programs->len == 1
            ? g_strdup_printf(_("Bring Your Statistics from %s?"), names[0])
            : g_strdup_printf(_("Bring Your Statistics from %s and %s?"), names[0], names[1]);
    gulong deals = lucie_import_count_deals(import);
    g_autofree char *text = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%'lu deal can be counted here too. Nothing changes there.",
                    "%'lu deals can be counted here too. Nothing changes there.", deals),
        deals);

    GtkWidget *accept = lucie_records_button_new(_("_Import"), "page.import");
    gtk_widget_add_css_class(accept, "suggested-action");
    GtkWidget *buttons =
        g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, "margin-top", 8, NULL);
    gtk_box_append(GTK_BOX(buttons), lucie_records_button_new(_("_No Thanks"), "page.decline"));
    gtk_box_append(GTK_BOX(buttons), accept);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(title, "heading"));
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(text, NULL));
    gtk_box_append(GTK_BOX(box), buttons);
    return lucie_records_card_new(box);
}

/* ---- Choosing a game ---- */

static gboolean find_choice(const Statistics *screen, const char *game, guint *index)
{
    for (*index = 0; *index < screen->choices->len; ++*index)
        if (g_strcmp0(screen->choices->pdata[*index], game) == 0)
            return TRUE;
    return FALSE;
}

static void add_choice(Statistics *screen, const char *game, const char *name)
{
    guint index = 0;
    if (find_choice(screen, game, &index))
        return;
    g_ptr_array_add(screen->choices, g_strdup(game));
    gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(screen->chooser)), name);
}

static void read_statistics(Statistics *screen)
{
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&screen->statistics, lucie_statistics_free);
    screen->statistics = lucie_statistics_read(store_of(screen), &error);
    g_free(screen->fault);
    screen->fault = error != NULL ? g_strdup(error->message) : NULL;
    for (guint i = 0; screen->statistics != NULL && i < screen->statistics->games->len; i++) {
        const LucieTotals *totals = screen->statistics->games->pdata[i];
        add_choice(screen, totals->game,
                   lucie_records_name(screen->page.shell, totals->game, totals->name));
    }

    gboolean can_import = lucie_import_count_deals(screen->import) > 0;
    gboolean offers = can_import && screen->offers_import;
    adw_bin_set_child(screen->offer, offers ? offer_new(screen->import) : NULL);
    gtk_widget_set_visible(GTK_WIDGET(screen->offer), offers);
    gtk_widget_set_visible(screen->import_again, can_import && !offers);
    gtk_widget_set_visible(screen->undo_reset,
                           screen->statistics != NULL && screen->statistics->can_take_back);
}

/* After a change, which may remove the button that has the focus. */
static void refresh(Statistics *screen, const char *toast)
{
    gtk_widget_grab_focus(GTK_WIDGET(screen->chooser));
    read_statistics(screen);
    show_choice(screen);
    g_autoptr(GError) error = NULL;
    if (!lucie_store_flush(store_of(screen), &error))
        toast = error->message;
    if (toast != NULL)
        lucie_shell_toast(screen->page.shell, toast);
}

/* ---- Actions ---- */

static void choose(gpointer page, GVariant *game)
{
    Statistics *screen = page;
    guint index = 0;
    gtk_widget_grab_focus(GTK_WIDGET(screen->chooser));
    if (find_choice(screen, g_variant_get_string(game, NULL), &index))
        gtk_drop_down_set_selected(screen->chooser, index);
}

static void show_history(gpointer page, GVariant *value)
{
    LucieShell *shell = ((LuciePage *)page)->shell;
    lucie_screen_stack_push(shell->stack, lucie_history_screen_new(shell, chosen_game(page)));
}

static void reset(gpointer page, GVariant *value)
{
    Statistics *screen = page;
    lucie_statistics_reset(store_of(screen), chosen_game(screen));
    refresh(screen, _("The statistics were reset. You can take that back at any time."));
}

static void undo_reset(gpointer page, GVariant *value)
{
    lucie_statistics_take_back_reset(store_of(page));
    refresh(page, _("The last reset was taken back."));
}

static void import(gpointer page, GVariant *value)
{
    Statistics *screen = page;
    lucie_import_accept(screen->import, store_of(screen));
    screen->offers_import = FALSE;
    gtk_drop_down_set_selected(screen->chooser, 0);
    const GPtrArray *faults = screen->import->faults;
    refresh(screen, faults->len > 0 ? faults->pdata[0] : _("Your statistics were imported."));
}

static void decline(gpointer page, GVariant *value)
{
    Statistics *screen = page;
    lucie_import_decline(store_of(screen));
    screen->offers_import = FALSE;
    refresh(screen, NULL);
}

/* ---- The screen ---- */

/* The usual label would let a long name widen the window. */
static void show_name(GtkListItemFactory *factory, GtkListItem *item)
{
    const char *name = gtk_string_object_get_string(gtk_list_item_get_item(item));
    gtk_list_item_set_child(item, lucie_caption_new(name, NULL));
}

static GtkWidget *build_choice(Statistics *screen)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "bind", G_CALLBACK(show_name), NULL);
    GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
    g_object_set(chooser, "factory", factory, "hexpand", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(chooser), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Game"), -1);
    screen->chooser = GTK_DROP_DOWN(chooser);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(row), chooser);
    gtk_box_append(GTK_BOX(row), lucie_records_button_new(_("_History"), "page.history"));
    return row;
}

static GtkWidget *build_body(Statistics *screen)
{
    screen->offer = ADW_BIN(adw_bin_new());
    screen->content = ADW_BIN(adw_bin_new());
    screen->undo_reset = lucie_records_button_new(_("_Undo Reset"), "page.undo-reset");
    screen->import_again = lucie_records_button_new(_("_Import"), "page.import");
    gtk_widget_set_tooltip_text(screen->import_again,
                                _("Take over statistics from Aisleriot and KPat"));

    GtkWidget *buttons =
        g_object_new(GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, "margin-top", 8, NULL);
    gtk_box_append(GTK_BOX(buttons), screen->import_again);
    gtk_box_append(GTK_BOX(buttons), lucie_records_button_new(_("_Reset"), "page.reset"));
    gtk_box_append(GTK_BOX(buttons), screen->undo_reset);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 14));
    gtk_box_append(box, GTK_WIDGET(screen->offer));
    gtk_box_append(box, build_choice(screen));
    gtk_box_append(box, GTK_WIDGET(screen->content));
    gtk_box_append(box, buttons);
    return lucie_column_new(GTK_WIDGET(box), LUCIE_RECORDS_WIDTH);
}

static void init(LucieScreen *base)
{
    static const LuciePageAction actions[] = {
        { "choose", choose, "s" },    { "history", show_history }, { "reset", reset },
        { "undo-reset", undo_reset }, { "import", import },        { "decline", decline },
    };
    Statistics *screen = (Statistics *)base;
    LucieShell *shell = screen->page.shell;
    lucie_page_add_actions(&screen->page, actions, G_N_ELEMENTS(actions));
    lucie_page_fill(&screen->page, lucie_page_header_new(_("Statistics")), build_body(screen));
    screen->page.focus = GTK_WIDGET(screen->chooser);

    screen->choices = g_ptr_array_new_with_free_func(g_free);
    add_choice(screen, NULL, _("All Games"));
    const LucieGame *game = lucie_session_game(shell->session);
    if (game != NULL)
        add_choice(screen, game->id, lucie_wording_of_game(game, game->name));
    screen->import =
        lucie_import_find(lucie_engine_registry(shell->engine), g_get_user_config_dir());
    screen->offers_import = !lucie_import_was_answered(store_of(screen));
    read_statistics(screen);

    if (game != NULL && screen->statistics != NULL &&
        lucie_statistics_find(screen->statistics, game->id) != NULL)
        gtk_drop_down_set_selected(screen->chooser, 1);
    show_choice(screen);
    g_signal_connect_swapped(screen->chooser, "notify::selected", G_CALLBACK(show_choice), screen);
}

static void destroy(LucieScreen *base)
{
    Statistics *screen = (Statistics *)base;
    if (screen->chooser != NULL)
        g_signal_handlers_disconnect_by_data(screen->chooser, screen);
    lucie_page_destroy(base);
    g_clear_pointer(&screen->statistics, lucie_statistics_free);
    g_clear_pointer(&screen->import, lucie_import_free);
    g_clear_pointer(&screen->choices, g_ptr_array_unref);
    g_free(screen->fault);
}

LucieScreen *lucie_statistics_screen_new(LucieShell *shell)
{
    static const LucieScreenClass class = {
        .name = "statistics",
        .init = init,
        .input = lucie_page_input,
        .destroy = destroy,
    };
    return lucie_page_new(shell, &class, sizeof(Statistics));
}
