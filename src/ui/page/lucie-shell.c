/* AdwToast will not do for a card table. It swallows clicks meant for the cards beneath it, cuts
 * long text short and, in libadwaita 1.2, crashes if toasts replace each other quickly. */
#include "lucie-shell.h"
#include "lucie-widgets.h"

enum {
    LEAST_MS = 3000,
    MS_PER_CHARACTER = 45,
    MS_TO_DECIDE = 4000,
    LONGEST_LINE = 64,
};

void lucie_shell_dismiss_toast(LucieShell *shell)
{
    g_clear_handle_id(&shell->toast_source, g_source_remove);
    if (shell->toast != NULL)
        gtk_overlay_remove_overlay(shell->overlay, g_steal_pointer(&shell->toast));
}

static void on_time_up(gpointer data)
{
    LucieShell *shell = data;
    shell->toast_source = 0;
    lucie_shell_dismiss_toast(shell);
}

void lucie_shell_offer(LucieShell *shell, const char *text, const char *label, const char *action)
{
    lucie_shell_dismiss_toast(shell);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *message = lucie_paragraph_new(valid, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(message), LONGEST_LINE);
    shell->toast = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT,
                                "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "spacing", 12,
                                "can-target", action != NULL, NULL);
    gtk_widget_add_css_class(shell->toast, "notice");
    gtk_box_append(GTK_BOX(shell->toast), message);
    if (action != NULL)
        gtk_box_append(GTK_BOX(shell->toast),
                       g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                    "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL));
    gtk_overlay_add_overlay(shell->overlay, shell->toast);
    guint duration = LEAST_MS + MS_PER_CHARACTER * g_utf8_strlen(valid, -1);
    shell->toast_source =
        g_timeout_add_once(duration + (action != NULL ? MS_TO_DECIDE : 0), on_time_up, shell);
}

void lucie_shell_toast(LucieShell *shell, const char *text)
{
    lucie_shell_offer(shell, text, NULL, NULL);
}
