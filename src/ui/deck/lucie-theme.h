/* lucie-theme.h: the Aisleriot and KDE card themes that the player has installed. */
#pragma once
#include <gtk/gtk.h>

typedef struct {
    char *id;         /* for settings: "aisleriot/FILE" or "kde/FOLDER" */
    char *name;       /* for people */
    char *path;       /* the SVG file */
    gboolean is_grid; /* laid out as Aisleriot's are */
} LucieTheme;

LucieTheme *lucie_theme_copy(const LucieTheme *theme);
void lucie_theme_free(LucieTheme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LucieTheme, lucie_theme_free)

/* Every LucieTheme in the XDG data folders, sorted by name. It opens no SVG. The caller owns it. */
GPtrArray *lucie_theme_list(void);

/* The caller owns the result; NULL sets @error. */
LucieTheme *lucie_theme_find(const char *id, GError **error);

/* Pictures a few of the theme's cards, @width by @height device pixels (3:2 suits them), off the
 * main thread and one theme at a time. Pictures are cached on disk. */
void lucie_theme_preview_async(const LucieTheme *theme, int width, int height,
                               GCancellable *cancellable, GAsyncReadyCallback callback,
                               gpointer data);
/* The caller owns the result; NULL sets @error. */
GdkTexture *lucie_theme_preview_finish(GAsyncResult *result, GError **error);
