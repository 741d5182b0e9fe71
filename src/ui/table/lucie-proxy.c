#include "lucie-proxy.h"

struct _LucieProxy {
    GtkWidget parent_instance;
    LucieSpot spot;
    graphene_rect_t bounds;
    char *label;
};

G_DEFINE_FINAL_TYPE(LucieProxy, lucie_proxy, GTK_TYPE_WIDGET)

void lucie_proxy_allocate_children(GtkWidget *parent, graphene_point_t origin)
{
    for (GtkWidget *child = gtk_widget_get_first_child(parent); child != NULL;
         child = gtk_widget_get_next_sibling(child)) {
        graphene_rect_t bounds = LUCIE_PROXY(child)->bounds;
        GtkAllocation place = { (int)(bounds.origin.x - origin.x),
                                (int)(bounds.origin.y - origin.y), (int)bounds.size.width,
                                (int)bounds.size.height };
        /* GTK insists on measuring before it allocates. */
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
        gtk_widget_size_allocate(child, &place, -1);
    }
}

void lucie_proxy_remove_children(GtkWidget *parent)
{
    while (gtk_widget_get_first_child(parent) != NULL)
        gtk_widget_unparent(gtk_widget_get_first_child(parent));
}

static void lucie_proxy_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    lucie_proxy_allocate_children(widget, LUCIE_PROXY(widget)->bounds.origin);
}

static void on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
    g_signal_emit_by_name(widget, "used", g_str_equal(name, "card.play"));
}

static void lucie_proxy_dispose(GObject *object)
{
    lucie_proxy_remove_children(GTK_WIDGET(object));
    g_clear_pointer(&LUCIE_PROXY(object)->label, g_free);
    G_OBJECT_CLASS(lucie_proxy_parent_class)->dispose(object);
}

static void lucie_proxy_class_init(LucieProxyClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = lucie_proxy_dispose;
    widget_class->size_allocate = lucie_proxy_size_allocate;
    gtk_widget_class_install_action(widget_class, "card.play", NULL, on_action);
    gtk_widget_class_install_action(widget_class, "card.pick", NULL, on_action);
    g_signal_new("used", LUCIE_TYPE_PROXY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_BOOLEAN);
}

static void lucie_proxy_init(LucieProxy *proxy)
{
    gtk_widget_set_can_target(GTK_WIDGET(proxy), FALSE);
    gtk_widget_set_focusable(GTK_WIDGET(proxy), TRUE);
}

LucieProxy *lucie_proxy_new(GtkWidget *parent, GtkAccessibleRole role)
{
    LucieProxy *proxy = g_object_new(LUCIE_TYPE_PROXY, "accessible-role", role, NULL);
    gtk_widget_set_parent(GTK_WIDGET(proxy), parent);
    return proxy;
}

void lucie_proxy_update(LucieProxy *proxy, LucieSpot spot, const char *label,
                        graphene_rect_t bounds)
{
    GtkWidget *widget = GTK_WIDGET(proxy);
    proxy->spot = spot;
    if (g_strcmp0(label, proxy->label) != 0) {
        g_free(proxy->label);
        proxy->label = g_strdup(label);
        gtk_accessible_update_property(GTK_ACCESSIBLE(proxy), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
    }
    if (!graphene_rect_equal(&bounds, &proxy->bounds)) {
        proxy->bounds = bounds;
        gtk_widget_queue_allocate(gtk_widget_get_parent(widget));
    }
    gtk_widget_set_visible(widget, TRUE);
}

LucieSpot lucie_proxy_spot(const LucieProxy *proxy)
{
    return proxy->spot;
}
