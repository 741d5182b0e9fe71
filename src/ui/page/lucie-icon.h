/* lucie-icon.h: the window's own symbolic icons. They are drawn from paths, so they look the same
 * under every icon theme and load no image decoder at start-up. */
#pragma once
#include <gtk/gtk.h>

typedef enum {
    LUCIE_ICON_BACK,
    LUCIE_ICON_CHEVRON,
    LUCIE_ICON_GAMES,
    LUCIE_ICON_HIDE,
    LUCIE_ICON_MENU,
    LUCIE_ICON_REDO,
    LUCIE_ICON_STAR,
    LUCIE_ICON_STAR_FILLED,
    LUCIE_ICON_UNDO,
} LucieIconShape;

GtkWidget *lucie_icon_new(LucieIconShape shape);
void lucie_icon_set_shape(GtkWidget *icon, LucieIconShape shape);
/* A flat button. @name is its tooltip and what a screen reader says; @action may be NULL. */
GtkWidget *lucie_icon_button_new(LucieIconShape shape, const char *name, const char *action);
void lucie_icon_button_name(GtkWidget *button, const char *name);
