/* lucie-toolkit.h: the few things that GTK 4.8 can do only by calls that later versions deprecate.
 */
#pragma once
#include <gtk/gtk.h>

typedef void (*LucieFileChosen)(GFile *file, gpointer data);

/* Asks for a file to open or, given a @suggested_name, to write. @chosen is not called if the
 * player gives up or @cancellable is cancelled. */
void lucie_toolkit_choose_file(GtkWindow *parent, const char *title, const char *suggested_name,
                               GCancellable *cancellable, LucieFileChosen chosen, gpointer data);
void lucie_toolkit_load_css(GtkCssProvider *provider, const char *css);
