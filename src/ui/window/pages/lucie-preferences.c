#include "lucie-pages.h"
#include "lucie-swatches.h"
#include "lucie-widgets.h"

#include <glib/gi18n-lib.h>

/* With a @key it is a switch or, given @choices, a list in the order of the key's own values.
 * Without one it starts a group, which may show @swatches. */
typedef struct {
    const char *key, *title, *subtitle;
    const char *choices[6];
    GtkWidget *(*swatches)(LucieShell *shell);
} Row;

static const Row play_rows[] = {
    { NULL, N_("Deals") },
    { "deals",
      N_("New deals"),
      N_("A deal asked for by number is never passed over"),
      { N_("Any"), N_("Winnable"), N_("Easy"), N_("Medium"), N_("Hard") } },
    { NULL, N_("Moves") },
    { "autoplay",
      N_("Automatic play"),
      N_("Which cards go to the foundations by themselves"),
      { N_("Off"), N_("Safe"), N_("All") } },
    { "auto-finish", N_("Finish automatically"), N_("Once nothing can go wrong") },
    { "click-selects", N_("Click to select"),
      N_("One click picks a card up and the next places it") },
    { "left-handed", N_("Left-handed table") },
    { "sounds", N_("Sounds") },
    { NULL, N_("Advice") },
    { "always-verdict", N_("Always show whether the game can be won") },
    { "fair-hints", N_("Hints never use face-down cards"), N_("They will more often be guesses") },
    { NULL, N_("Show") },
    { "show-clock", N_("Clock") },
    { "show-moves", N_("Moves") },
    { "show-score", N_("Score") },
};

static const Row look_rows[] = {
    { NULL, N_("Felt"), .swatches = lucie_swatches_of_felts },
    { NULL, N_("Card Back"), .swatches = lucie_swatches_of_backs },
    { NULL, N_("Seeing") },
    { "style", N_("Style"), NULL, { N_("Like the desktop"), N_("Light"), N_("Dark") } },
    { "high-contrast", N_("High contrast") },
    { "large-index", N_("Large ranks and suits") },
    { "four-colors", N_("A colour for each suit") },
    { NULL, N_("Deck"),
      N_("Card themes installed for Aisleriot or KDE appear here, with their own backs."),
      .swatches = lucie_swatches_of_decks },
};

static gboolean nick_to_index(GValue *index, GVariant *nick, gpointer nicks)
{
    guint found = 0;
    while (!g_str_equal(((GStrv)nicks)[found], g_variant_get_string(nick, NULL)))
        found++;
    g_value_set_uint(index, found);
    return TRUE;
}

static GVariant *index_to_nick(const GValue *index, const GVariantType *type, gpointer nicks)
{
    return g_variant_new_string(((GStrv)nicks)[g_value_get_uint(index)]);
}

static GStrv nicks_of(GSettings *settings, const char *name)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(settings, "settings-schema", &schema, NULL);
    g_autoptr(GSettingsSchemaKey) key = g_settings_schema_get_key(schema, name);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(key);
    g_autoptr(GVariant) nicks = NULL;
    g_variant_get(range, "(&sv)", NULL, &nicks);
    return g_variant_dup_strv(nicks, NULL);
}

static GtkWidget *choice_new(GSettings *settings, const Row *row)
{
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    for (guint i = 0; row->choices[i] != NULL; i++)
        gtk_string_list_append(labels, _(row->choices[i]));
    GtkWidget *choice = g_object_new(ADW_TYPE_COMBO_ROW, "model", labels, NULL);
    g_settings_bind_with_mapping(settings, row->key, choice, "selected", G_SETTINGS_BIND_DEFAULT,
                                 nick_to_index, index_to_nick, nicks_of(settings, row->key),
                                 (GDestroyNotify)g_strfreev);
    return choice;
}

static GtkWidget *switch_new(GSettings *settings, const Row *row)
{
    GtkWidget *toggle = g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
    g_settings_bind(settings, row->key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
    GtkWidget *line = g_object_new(ADW_TYPE_ACTION_ROW, "activatable-widget", toggle, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(line), toggle);
    return line;
}

static GtkWidget *tab_new(LucieShell *shell, const Row *rows, gsize n_rows)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 22);
    AdwPreferencesGroup *group = NULL;
    for (const Row *row = rows; row < rows + n_rows; row++) {
        g_autofree char *title = g_markup_escape_text(_(row->title), -1);
        g_autofree char *subtitle =
            g_markup_escape_text(row->subtitle != NULL ? _(row->subtitle) : "", -1);
        if (row->key != NULL) {
            GtkWidget *line = row->choices[0] != NULL ? choice_new(shell->settings, row)
                                                      : switch_new(shell->settings, row);
            g_object_set(line, "title", title, "subtitle", subtitle, NULL);
            adw_preferences_group_add(group, line);
            continue;
        }
        group =
            g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", subtitle, NULL);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(group));
        if (row->swatches != NULL)
            adw_preferences_group_add(group, row->swatches(shell));
    }
    return lucie_column_new(box, 660);
}

static void init(LucieScreen *screen)
{
    LuciePage *page = (LuciePage *)screen;
    GtkStack *tabs = GTK_STACK(gtk_stack_new());
    gtk_stack_add_titled(tabs, tab_new(page->shell, play_rows, G_N_ELEMENTS(play_rows)), "play",
                         _("Play"));
    gtk_stack_add_titled(tabs, tab_new(page->shell, look_rows, G_N_ELEMENTS(look_rows)), "look",
                         _("Look"));
    GtkWidget *header = lucie_page_header_new("");
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header),
                                    g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", tabs, NULL));
    lucie_page_fill(page, header, GTK_WIDGET(tabs));
}

LucieScreen *lucie_preferences_new(LucieShell *shell)
{
    static const LucieScreenClass class = LUCIE_SIMPLE_PAGE("preferences", init);
    return lucie_page_new(shell, &class, sizeof(LuciePage));
}
