#include "lucie-page.h"
#include "lucie-icon.h"

#include <glib/gi18n-lib.h>

void lucie_page_go_back(gpointer page, GVariant *value)
{
    lucie_screen_stack_pop(((LucieScreen *)page)->stack);
}

gpointer lucie_page_new(LucieShell *shell, const LucieScreenClass *class, gsize size)
{
    static const LuciePageAction back = { "back", lucie_page_go_back, .keys = "Escape|<Alt>Left" };
    LuciePage *page = lucie_screen_new(shell->stack, class, size);
    page->shell = shell;
    page->group = g_simple_action_group_new();
    page->actions = g_ptr_array_new();
    lucie_page_add_actions(page, &back, 1);
    return page;
}

void lucie_page_destroy(LucieScreen *screen)
{
    LuciePage *page = (LuciePage *)screen;
    g_clear_object(&page->header);
    g_clear_object(&page->body);
    g_clear_object(&page->group);
    g_clear_pointer(&page->actions, g_ptr_array_unref);
}

/* ---- Requests ---- */

const LuciePageAction *lucie_page_find_action(const LuciePage *page, const char *name)
{
    for (guint i = page->actions->len; i-- > 0;) {
        const LuciePageAction *action = page->actions->pdata[i];
        if (g_str_equal(action->name, name))
            return action;
    }
    return NULL;
}

static gboolean is_enabled(const LuciePage *page, const LuciePageAction *action)
{
    return g_action_group_get_action_enabled(G_ACTION_GROUP(page->group), action->name);
}

gboolean lucie_page_input(LucieScreen *screen, const LucieRequest *request)
{
    LuciePage *page = (LuciePage *)screen;
    const LuciePageAction *action = lucie_page_find_action(page, request->name);
    if (action == NULL || !is_enabled(page, action))
        return FALSE;
    action->run(page, request->value);
    return TRUE;
}

gboolean lucie_page_request(LucieShell *shell, const char *name, GVariant *value)
{
    g_autoptr(GVariant) held = value != NULL ? g_variant_ref_sink(value) : NULL;
    return lucie_screen_stack_input(shell->stack, &(LucieRequest){ name, held });
}

static void on_activate(GAction *action, GVariant *value, gpointer shell)
{
    lucie_page_request(shell, g_action_get_name(action), value);
}

void lucie_page_add_actions(LuciePage *page, const LuciePageAction *actions, gsize n_actions)
{
    for (gsize i = 0; i < n_actions; i++) {
        g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
            actions[i].name, (const GVariantType *)actions[i].value_type,
            actions[i].is_choice ? g_variant_new_string("") : NULL);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), page->shell);
        g_action_map_add_action(G_ACTION_MAP(page->group), G_ACTION(action));
        g_ptr_array_add(page->actions, (gpointer)&actions[i]);
    }
}

void lucie_page_enable(LuciePage *page, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(page->group), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

void lucie_page_mark_choice(LuciePage *page, const char *name, const char *choice)
{
    g_action_group_change_action_state(G_ACTION_GROUP(page->group), name,
                                       g_variant_new_string(choice));
}

GdkKeyMatch lucie_page_match_key(const LuciePageAction *action, GdkEvent *event)
{
    g_autoptr(GtkShortcutTrigger) trigger = gtk_shortcut_trigger_parse_string(action->keys);
    return gtk_shortcut_trigger_trigger(trigger, event, FALSE);
}

const LuciePageAction *lucie_page_action_for_key(const LuciePage *page, GdkEvent *event)
{
    const LuciePageAction *found = NULL;
    for (guint i = 0; i < page->actions->len; i++) {
        const LuciePageAction *action = page->actions->pdata[i];
        if (action->keys == NULL || !is_enabled(page, action))
            continue;
        GdkKeyMatch match = lucie_page_match_key(action, event);
        if (match == GDK_KEY_MATCH_EXACT)
            return action;
        /* The same key in another layout, as when the keyboard is set to Greek. */
        if (match == GDK_KEY_MATCH_PARTIAL && found == NULL)
            found = action;
    }
    return found;
}

/* ---- Widgets ---- */

static GtkWidget *adopt(LuciePage *page, GtkWidget *widget)
{
    gtk_widget_insert_action_group(widget, "page", G_ACTION_GROUP(page->group));
    return g_object_ref_sink(widget);
}

void lucie_page_fill(LuciePage *page, GtkWidget *header, GtkWidget *body)
{
    page->header = adopt(page, header);
    page->body = adopt(page, body);
}

static void on_scrim_released(GtkGesture *click, int presses, double x, double y, LuciePage *page)
{
    GtkWidget *scrim = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    /* The second half of a double click was meant for whatever lay there before. */
    if (presses == 1 && g_get_monotonic_time() >= page->unseen_until &&
        gtk_widget_pick(scrim, x, y, GTK_PICK_DEFAULT) == scrim)
        lucie_page_request(page->shell, "back", NULL);
}

void lucie_page_float(LuciePage *page, GtkWidget *content)
{
    GtkWidget *panel =
        g_object_new(ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "child", content, NULL);
    gtk_widget_add_css_class(panel, "panel");
    GtkWidget *scrim = g_object_new(ADW_TYPE_BIN, "child", panel, NULL);
    gtk_widget_add_css_class(scrim, "scrim");
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect(click, "released", G_CALLBACK(on_scrim_released), page);
    gtk_widget_add_controller(scrim, GTK_EVENT_CONTROLLER(click));
    page->screen.covers_screen = FALSE;
    page->body = adopt(page, scrim);
}

GtkWidget *lucie_page_header_new(const char *title)
{
    GtkWidget *back = lucie_icon_button_new(LUCIE_ICON_BACK, _("Back"), "page.back");
    GtkWidget *header = adw_header_bar_new();
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), back);
    adw_header_bar_set_title_widget(ADW_HEADER_BAR(header), adw_window_title_new(title, NULL));
    return header;
}
