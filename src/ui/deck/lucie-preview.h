/* lucie-preview.h: small pictures by which to choose a deck. */
#pragma once
#include "lucie-card-art.h"
#include <gtk/gtk.h>

/* Our own deck in @style, arranged as lucie_theme_preview_async() arranges a theme's cards. The
 * size is in device pixels. The caller owns the result. */
GdkTexture *lucie_preview_new(const LucieDeckStyle *style, int width, int height);

/* Wraps an ARGB32 image surface without copying it. The caller owns the result. */
GdkTexture *lucie_texture_new_for_surface(cairo_surface_t *surface);
