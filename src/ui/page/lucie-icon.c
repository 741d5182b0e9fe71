#include "lucie-icon.h"

enum {
    SIZE = 16
};

/* On a 16 by 16 grid: Move, Line, Curve, Arc (centre, radius, from and to in degrees), Z closes. */
#define STAR                                                                                       \
    "M8 1.6 L10 5.9 L14.6 6.4 L11.2 9.6 L12.1 14.2 L8 11.9 L3.9 14.2 L4.8 9.6 L1.4 6.4 L6 5.9 Z"
#define HOOK "M5.5 2.5 L2 6 L5.5 9.5 M2.5 6 L10 6 A10 10 4 -90 90 L8 14"

static const struct {
    const char *path;
    double line_width;
    gboolean filled;
    int heading; /* 1 or -1 for an arrow, which turns round in right-to-left languages */
} shapes[] = {
    [LUCIE_ICON_BACK] = { "M11 2 L5 8 L11 14", 2, .heading = 1 },
    [LUCIE_ICON_CHEVRON] = { "M4.5 6.5 L8 10 L11.5 6.5", 1.6 },
    [LUCIE_ICON_GAMES] = { "M3 2 L6 2 L6 6 L3 6 Z M10 2 L13 2 L13 6 L10 6 Z "
                           "M3 10 L6 10 L6 14 L3 14 Z M10 10 L13 10 L13 14 L10 14 Z",
                           2, TRUE },
    [LUCIE_ICON_HIDE] = { "M1.5 8 C5 2.5 11 2.5 14.5 8 C11 13.5 5 13.5 1.5 8 Z M2.5 2.5 L13.5 13.5",
                          1.4 },
    [LUCIE_ICON_MENU] = { "M2 3 L14 3 M2 8 L14 8 M2 13 L14 13", 2 },
    [LUCIE_ICON_REDO] = { HOOK, 2, .heading = -1 },
    [LUCIE_ICON_STAR] = { STAR, 1.4 },
    [LUCIE_ICON_STAR_FILLED] = { STAR, 1.4, TRUE },
    [LUCIE_ICON_UNDO] = { HOOK, 2, .heading = 1 },
};

G_DECLARE_FINAL_TYPE(LucieIcon, lucie_icon, LUCIE, ICON, GObject)

struct _LucieIcon {
    GObject parent;
    LucieIconShape shape;
};

static void trace(cairo_t *cr, const char *path)
{
    for (char *next = (char *)path; *next != '\0'; next += strspn(next, " ")) {
        char verb = *next++;
        double n[6];
        for (gsize i = 0; i < G_N_ELEMENTS(n); i++)
            n[i] = g_ascii_strtod(next, &next);
        if (verb == 'M')
            cairo_move_to(cr, n[0], n[1]);
        else if (verb == 'L')
            cairo_line_to(cr, n[0], n[1]);
        else if (verb == 'C')
            cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
        else if (verb == 'A')
            cairo_arc(cr, n[0], n[1], n[2], n[3] * G_PI / 180, n[4] * G_PI / 180);
        else
            cairo_close_path(cr);
    }
}

static void snapshot_symbolic(GtkSymbolicPaintable *paintable, GdkSnapshot *snapshot, double width,
                              double height, const GdkRGBA *colors, gsize n_colors)
{
    LucieIconShape shape = LUCIE_ICON(paintable)->shape;
    cairo_t *cr =
        gtk_snapshot_append_cairo(GTK_SNAPSHOT(snapshot), &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_scale(cr, width / SIZE, height / SIZE);
    int reading = gtk_widget_get_default_direction() == GTK_TEXT_DIR_RTL ? -1 : 1;
    if (shapes[shape].heading * reading < 0) {
        cairo_translate(cr, SIZE, 0);
        cairo_scale(cr, -1, 1);
    }
    trace(cr, shapes[shape].path);
    gdk_cairo_set_source_rgba(cr, &colors[GTK_SYMBOLIC_COLOR_FOREGROUND]);
    if (shapes[shape].filled)
        cairo_fill_preserve(cr);
    cairo_set_line_width(cr, shapes[shape].line_width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
    cairo_destroy(cr);
}

static void paintable_init(GdkPaintableInterface *interface)
{
}

static void symbolic_init(GtkSymbolicPaintableInterface *interface)
{
    interface->snapshot_symbolic = snapshot_symbolic;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(LucieIcon, lucie_icon, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GDK_TYPE_PAINTABLE, paintable_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SYMBOLIC_PAINTABLE, symbolic_init))

static void lucie_icon_class_init(LucieIconClass *class)
{
}

static void lucie_icon_init(LucieIcon *icon)
{
}

GtkWidget *lucie_icon_new(LucieIconShape shape)
{
    g_autoptr(LucieIcon) icon = g_object_new(lucie_icon_get_type(), NULL);
    icon->shape = shape;
    return g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                        "paintable", icon, NULL);
}

void lucie_icon_set_shape(GtkWidget *icon, LucieIconShape shape)
{
    LUCIE_ICON(gtk_image_get_paintable(GTK_IMAGE(icon)))->shape = shape;
    gtk_widget_queue_draw(icon);
}

void lucie_icon_button_name(GtkWidget *button, const char *name)
{
    gtk_widget_set_tooltip_text(button, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

GtkWidget *lucie_icon_button_new(LucieIconShape shape, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", lucie_icon_new(shape), "has-frame",
                                     FALSE, "focus-on-click", FALSE, "action-name", action, NULL);
    gtk_widget_add_css_class(button, "image-button");
    lucie_icon_button_name(button, name);
    return button;
}
