/* One game's totals, or all, as a headline, a few figures and the graphs. */
#include "lucie-records-private.h"

static char *word_streak(gint64 streak)
{
    gulong length = ABS(streak);
    if (streak > 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'lu win", "%'lu wins", length),
                               length);
    if (streak < 0)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'lu loss", "%'lu losses", length),
                               length);
    return NULL;
}

static GtkWidget *headline_new(const LucieTotals *totals)
{
    g_autofree char *percentage = lucie_records_percentage(totals->won, totals->played);
    GtkWidget *label = gtk_label_new(percentage);
    gtk_widget_add_css_class(label, "title-2");

    gulong won = totals->won;
    gulong played = totals->played;
    gulong imported = totals->imported;
    g_autofree char *title =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'lu won", "%'lu won", won), won);
    g_autofree char *detail = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%'lu deal played", "%'lu deals played", played), played);
    g_autofree char *note =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%'lu was played in another program",
                                    "%'lu were played in other programs", imported),
                        imported);
    GtkWidget *lines =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "hexpand",
                     TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(lines), lucie_paragraph_new(title, "title-1"));
    gtk_box_append(GTK_BOX(lines), lucie_paragraph_new(detail, NULL));
    if (imported > 0)
        gtk_box_append(GTK_BOX(lines), lucie_paragraph_new(note, "dim-label"));

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 22);
    gtk_box_append(GTK_BOX(box), lucie_ring_new((double)won / MAX(played, 1), label));
    gtk_box_append(GTK_BOX(box), lines);
    return box;
}

/* Takes @value, which is NULL if there is none yet. */
static GtkWidget *figure_new(const char *name, char *value)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(name, "dim-label"));
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(value != NULL ? value : "–", "title-3"));
    g_free(value);
    return box;
}

/* Pairs stay together, so a narrow window has two rows of two. */
static void append_pair(GtkWidget *figures, GtkWidget *first, GtkWidget *second)
{
    GtkWidget *pair = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
    gtk_box_append(GTK_BOX(pair), first);
    gtk_box_append(GTK_BOX(pair), second);
    gtk_flow_box_append(GTK_FLOW_BOX(figures), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", pair,
                                                            "focusable", FALSE, NULL));
}

static GtkWidget *figures_new(const LucieTotals *totals)
{
    GtkWidget *figures =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "max-children-per-line", 2, "row-spacing", 8, "column-spacing", 6, NULL);
    append_pair(figures, figure_new(_("Current streak"), word_streak(totals->streak)),
                figure_new(_("Best streak"), word_streak(totals->longest_winning_streak)));
    guint32 best = totals->best_milliseconds;
    guint32 fewest = totals->fewest_moves;
    append_pair(figures, figure_new(_("Best time"), best != 0 ? lucie_wording_of_time(best) : NULL),
                figure_new(_("Fewest moves"), fewest != 0 ? g_strdup_printf("%u", fewest) : NULL));
    return figures;
}

void lucie_summary_append(GtkBox *box, const LucieTotals *totals)
{
    GtkWidget *top = gtk_box_new(GTK_ORIENTATION_VERTICAL, 14);
    gtk_box_append(GTK_BOX(top), headline_new(totals));
    gtk_box_append(GTK_BOX(top), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(top), figures_new(totals));
    gtk_box_append(box, lucie_records_card_new(top));

    GtkWidget *graphs[] = { lucie_win_rate_graph_new(totals->results),
                            lucie_times_graph_new(totals->results) };
    for (gsize i = 0; i < G_N_ELEMENTS(graphs); i++)
        if (graphs[i] != NULL)
            gtk_box_append(box, graphs[i]);
}
