#include "lucie-shell.h"

enum {
    TOAST_SECONDS = 4,
    TOAST_CHARACTERS = 70,
};

static void on_dismissed(AdwToast *toast, gpointer data)
{
    LucieShell *shell = data;
    if (shell->toast == toast)
        shell->toast = NULL;
}

AdwToast *lucie_shell_toast(LucieShell *shell, const char *text)
{
    lucie_shell_dismiss_toast(shell);
    /* A toast's own title is markup, and is cut short in a narrow window. */
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkWidget *label = gtk_label_new(valid);
    gtk_label_set_wrap(GTK_LABEL(label), TRUE);
    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
    gtk_label_set_max_width_chars(GTK_LABEL(label), TOAST_CHARACTERS);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_widget_add_css_class(label, "toast-text");

    shell->toast = adw_toast_new("");
    adw_toast_set_custom_title(shell->toast, label);
    adw_toast_set_timeout(shell->toast, TOAST_SECONDS + g_utf8_strlen(valid, -1) / 30);
    g_signal_connect(shell->toast, "dismissed", G_CALLBACK(on_dismissed), shell);
    adw_toast_overlay_add_toast(shell->toasts, shell->toast);
    return shell->toast;
}

void lucie_shell_dismiss_toast(LucieShell *shell)
{
    if (shell->toast != NULL)
        adw_toast_dismiss(shell->toast);
}
