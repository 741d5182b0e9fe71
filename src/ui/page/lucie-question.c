#include "lucie-question.h"

#include <glib/gi18n-lib.h>

enum {
    TEXT_CHARACTERS = 38,
    LONGEST_WHOLE_TEXT = 300,
    SCROLLED_HEIGHT = 180,
};

static void answer(gpointer page, GVariant *id)
{
    lucie_screen_stack_pop_with_result(((LucieScreen *)page)->stack, id);
}

static GtkWidget *paragraph_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "max-width-chars",
                        TEXT_CHARACTERS, NULL);
}

/* A scrolled window does not grow as its text wraps, so only a long text gets one. */
static GtkWidget *text_new(const char *text)
{
    if (g_utf8_strlen(text, -1) <= LONGEST_WHOLE_TEXT)
        return paragraph_new(text);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", paragraph_new(text), "hscrollbar-policy",
                        GTK_POLICY_NEVER, "overlay-scrolling", FALSE, "propagate-natural-width",
                        TRUE, "min-content-height", SCROLLED_HEIGHT, NULL);
}

static GtkWidget *button_new(const LucieAnswer *answer)
{
    GtkWidget *button = gtk_button_new_with_mnemonic(answer->label);
    if (answer->id != NULL)
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", answer->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button),
                                   answer->id != NULL ? "page.answer" : "page.back");
    gtk_widget_add_css_class(button, "answer");
    if (answer->style != NULL)
        gtk_widget_add_css_class(button, answer->style);
    return button;
}

void lucie_question_build(LuciePage *page, const char *title, const char *text, GtkWidget *extra,
                          const LucieAnswer *answers, gsize n_answers)
{
    static const LuciePageAction action = { "answer", answer, "s" };
    lucie_page_add_actions(page, &action, 1);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
    GtkWidget *heading = paragraph_new(title);
    gtk_widget_add_css_class(heading, "title-2");
    gtk_box_append(box, heading);
    if (text != NULL)
        gtk_box_append(box, text_new(text));
    if (extra != NULL)
        gtk_box_append(box, extra);

    GtkWidget *buttons = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_set_margin_top(buttons, 8);
    gtk_box_append(box, buttons);
    for (gsize i = 0; i < n_answers; i++) {
        GtkWidget *button = button_new(&answers[i]);
        gtk_box_append(GTK_BOX(buttons), button);
        /* Enter must never destroy anything by default. */
        if (g_strcmp0(answers[i].style, "suggested-action") == 0 ||
            (page->focus == NULL && answers[i].style == NULL))
            page->focus = button;
    }
    lucie_page_float(page, GTK_WIDGET(box));
    gtk_accessible_update_property(
        GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(box))), GTK_ACCESSIBLE_PROPERTY_LABEL,
        title, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "", -1);
}

LucieScreen *lucie_question_new(LucieShell *shell, const char *title, const char *text,
                                const LucieAnswer *answers, gsize n_answers)
{
    static const LucieScreenClass class = LUCIE_SIMPLE_PAGE("question", NULL);
    LuciePage *page = lucie_page_new(shell, &class, sizeof *page);
    lucie_question_build(page, title, text, NULL, answers, n_answers);
    return &page->screen;
}

void lucie_question_tell(LucieShell *shell, const char *title, const char *text)
{
    const LucieAnswer close = { .label = _("_Close") };
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* It may quote a file's name. */
    lucie_screen_stack_push(shell->stack, lucie_question_new(shell, title, valid, &close, 1));
}
