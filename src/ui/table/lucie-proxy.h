/* lucie-proxy.h: a widget that draws nothing and stands for a pile or a card, since only widgets
 * are accessible. Its actions "card.pick" and "card.play" emit "used" (gboolean plays). */
#pragma once
#include "lucie-input.h"

#include <gtk/gtk.h>

#define LUCIE_TYPE_PROXY (lucie_proxy_get_type())
G_DECLARE_FINAL_TYPE(LucieProxy, lucie_proxy, LUCIE, PROXY, GtkWidget)

/* Becomes the last child of @parent, which owns it. */
LucieProxy *lucie_proxy_new(GtkWidget *parent, GtkAccessibleRole role);

/* Shows it. @bounds are in the table's coordinates. */
void lucie_proxy_update(LucieProxy *proxy, LucieSpot spot, const char *label,
                        graphene_rect_t bounds);
LucieSpot lucie_proxy_spot(const LucieProxy *proxy);

/* For the size_allocate of a widget at @origin whose children are all proxies. */
void lucie_proxy_allocate_children(GtkWidget *parent, graphene_point_t origin);
void lucie_proxy_remove_children(GtkWidget *parent);
