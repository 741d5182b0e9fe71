#include "lucie-inspector.h"
#include "lucie-mouse.h"
#include "lucie-text.h"

#include <glib/gi18n-lib.h>

enum {
    TRAIL_LENGTH = 6,
    TURNS_SHOWN = 3,
    ACTIONS_SHOWN = 5,
};

/* Most states pass between two frames, so the last few are kept. */
typedef struct {
    const char *names[TRAIL_LENGTH]; /* the latest first */
} Trail;

struct LucieInspector {
    LucieShell *shell;
    GtkWidget *label;
    Trail engine, mouse;
    guint redraw_source;
};

static void append_heading(GString *out, const char *heading)
{
    g_autofree char *escaped = g_markup_escape_text(heading, -1);
    g_string_append_printf(out, "%s<span color='#f8d060'><b>%s</b></span>\n",
                           out->len > 0 ? "\n" : "", escaped);
}

static void append_trail(GString *out, const Trail *trail)
{
    for (guint i = 1; i < TRAIL_LENGTH && trail->names[i] != NULL; i++)
        g_string_append_printf(out, "<span alpha='60%%'>← %s</span>\n", trail->names[i]);
}

static void append_machines(GString *out, const LucieInspector *inspector)
{
    const LucieEngine *engine = inspector->shell->engine;
    guint32 word = lucie_engine_word(engine);
    append_heading(out, _("Engine"));
    g_string_append_printf(
        out, "<b>%s%s%s%s</b>  0x%08X\n", lucie_engine_state_name(ENGSTATE(word)),
        word & ENG_MOUSEDOWN ? " | ENG_MOUSEDOWN" : "", word & ENG_ANIM ? " | ENG_ANIM" : "",
        word & ENG_UNDO ? " | ENG_UNDO" : "", word);
    append_trail(out, &inspector->engine);
    append_heading(out, _("Mouse"));
    g_string_append_printf(out, "<b>%s</b>  0x%X\n",
                           lucie_mouse_state_name(lucie_mouse_state(engine)),
                           lucie_mouse_buttons(engine));
    append_trail(out, &inspector->mouse);
}

static void append_screens(GString *out, const LucieScreenStack *stack)
{
    append_heading(out, _("Screens"));
    for (guint i = 0; i < lucie_screen_stack_depth(stack); i++)
        g_string_append_printf(out, "%s%s", i > 0 ? " › " : "",
                               lucie_screen_stack_get(stack, i)->class->name);
    g_string_append_c(out, '\n');
}

static void append_turns(GString *out, const LucieEngine *engine)
{
    guint done = lucie_engine_turns_done(engine);
    g_autofree char *heading =
        g_strdup_printf(_("Turns: %u of %u"), done, lucie_engine_n_turns(engine));
    append_heading(out, heading);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint number = done; number > 0 && done - number < TURNS_SHOWN; number--) {
        LucieTurn turn = lucie_engine_turn(engine, number - 1);
        for (guint i = 0; i < MIN(turn.n_actions, ACTIONS_SHOWN); i++) {
            g_string_append_printf(text, i == 0 ? "%3u: " : "     ", number);
            lucie_action_append(text, &turn.actions[i], lucie_engine_board(engine));
            g_string_append_c(text, '\n');
        }
        if (turn.n_actions > ACTIONS_SHOWN)
            g_string_append_printf(text, "     … +%u\n", turn.n_actions - ACTIONS_SHOWN);
    }
    g_autofree char *escaped = g_markup_escape_text(text->str, -1);
    g_string_append(out, escaped);
}

static gboolean redraw(gpointer data)
{
    LucieInspector *inspector = data;
    inspector->redraw_source = 0;
    g_autoptr(GString) out = g_string_new(NULL);
    append_machines(out, inspector);
    append_screens(out, inspector->shell->stack);
    append_turns(out, inspector->shell->engine);
    gtk_label_set_markup(GTK_LABEL(inspector->label), g_strchomp(out->str));
    return G_SOURCE_REMOVE;
}

/* Not at once, since the engine's word may change in the middle of a frame. */
void lucie_inspector_refresh(LucieInspector *inspector)
{
    if (inspector->redraw_source == 0)
        inspector->redraw_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, redraw, inspector, NULL);
}

static void extend(Trail *trail, const char *name)
{
    if (trail->names[0] == name)
        return;
    memmove(trail->names + 1, trail->names, (TRAIL_LENGTH - 1) * sizeof *trail->names);
    trail->names[0] = name;
}

static void on_word_changed(guint32 old_word, guint32 new_word, gpointer data)
{
    LucieInspector *inspector = data;
    extend(&inspector->engine, lucie_engine_state_name(ENGSTATE(old_word)));
    extend(&inspector->engine, lucie_engine_state_name(ENGSTATE(new_word)));
    lucie_inspector_refresh(inspector);
}

static void on_mouse_changed(LucieMouseState old_state, LucieMouseState new_state, gpointer data)
{
    LucieInspector *inspector = data;
    extend(&inspector->mouse, lucie_mouse_state_name(old_state));
    extend(&inspector->mouse, lucie_mouse_state_name(new_state));
    lucie_inspector_refresh(inspector);
}

static const LucieObserver observer = {
    .word_changed = on_word_changed,
    .mouse_changed = on_mouse_changed,
};

LucieInspector *lucie_inspector_new(LucieShell *shell)
{
    LucieInspector *inspector = g_new0(LucieInspector, 1);
    inspector->shell = shell;
    inspector->label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "halign", GTK_ALIGN_END, "valign",
                     GTK_ALIGN_END, "can-target", FALSE, "wrap", TRUE, NULL);
    gtk_widget_set_css_classes(inspector->label,
                               (const char *[]){ "inspector", "monospace", NULL });
    gtk_overlay_add_overlay(shell->overlay, inspector->label);
    lucie_engine_add_observer(shell->engine, &observer, inspector);
    lucie_inspector_refresh(inspector);
    return inspector;
}

void lucie_inspector_free(LucieInspector *inspector)
{
    lucie_engine_remove_observer(inspector->shell->engine, &observer, inspector);
    g_clear_handle_id(&inspector->redraw_source, g_source_remove);
    gtk_overlay_remove_overlay(inspector->shell->overlay, inspector->label);
    g_free(inspector);
}
