#include "lucie-toolkit.h"

typedef struct {
    LucieFileChosen chosen;
    gpointer data;
    gboolean saving;
    GCancellable *cancellable;
} Choice;

/* Frees @choice. @file is NULL if none was chosen. */
static void conclude(Choice *choice, GFile *file)
{
    if (file != NULL && !g_cancellable_is_cancelled(choice->cancellable))
        choice->chosen(file, choice->data);
    g_object_unref(choice->cancellable);
    g_free(choice);
}

#if GTK_CHECK_VERSION(4, 12, 0)

static void on_finished(GObject *dialog, GAsyncResult *result, gpointer data)
{
    Choice *choice = data;
    g_autoptr(GFile) file =
        choice->saving ? gtk_file_dialog_save_finish(GTK_FILE_DIALOG(dialog), result, NULL)
                       : gtk_file_dialog_open_finish(GTK_FILE_DIALOG(dialog), result, NULL);
    conclude(choice, file);
}

static void ask(GtkWindow *parent, const char *title, const char *suggested_name, Choice *choice)
{
    g_autoptr(GtkFileDialog) dialog =
        g_object_new(GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", suggested_name, NULL);
    if (choice->saving)
        gtk_file_dialog_save(dialog, parent, NULL, on_finished, choice);
    else
        gtk_file_dialog_open(dialog, parent, NULL, on_finished, choice);
}

void lucie_toolkit_load_css(GtkCssProvider *provider, const char *css)
{
    gtk_css_provider_load_from_string(provider, css);
}

#else

static void on_response(GtkFileChooser *dialog, int response, gpointer data)
{
    Choice *choice = data;
    g_autoptr(GFile) file = gtk_file_chooser_get_file(dialog);
    g_object_unref(dialog);
    conclude(choice, response == GTK_RESPONSE_ACCEPT ? file : NULL);
}

static void ask(GtkWindow *parent, const char *title, const char *suggested_name, Choice *choice)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        title, parent, choice->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
        NULL, NULL);
    if (choice->saving)
        gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(dialog), suggested_name);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), choice);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

void lucie_toolkit_load_css(GtkCssProvider *provider, const char *css)
{
    gtk_css_provider_load_from_data(provider, css, -1);
}

#endif

void lucie_toolkit_choose_file(GtkWindow *parent, const char *title, const char *suggested_name,
                               GCancellable *cancellable, LucieFileChosen chosen, gpointer data)
{
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){ chosen, data, suggested_name != NULL, g_object_ref(cancellable) };
    ask(parent, title, suggested_name, choice);
}
