#include "lucie-deal-picture.h"
#include "lucie-pages.h"
#include "lucie-rules-page.h"
#include "lucie-widgets.h"
#include "lucie-wording.h"

#include <glib/gi18n-lib.h>

static void add_fact(GtkWidget *facts, const char *text)
{
    if (text != NULL && text[0] != '\0')
        gtk_box_append(GTK_BOX(facts), lucie_caption_new(text, "fact"));
}

static GtkWidget *introduction_new(const LucieGame *game)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 10));
    gtk_box_append(box, lucie_paragraph_new(lucie_wording_of_game(game, game->name), "title-1"));
    if (game->about != NULL)
        gtk_box_append(box, lucie_paragraph_new(lucie_wording_of_game(game, game->about), "body"));
    if (game->other_names != NULL && game->other_names[0] != '\0') {
        g_autofree char *names = g_strdup_printf(_("Also known as: %s"), game->other_names);
        gtk_box_append(box, lucie_paragraph_new(names, "dim-label"));
    }
    GtkWidget *facts = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    g_autofree char *decks = lucie_wording_of_decks(game->decks);
    add_fact(facts, lucie_wording_of_game(game, game->family));
    add_fact(facts, decks);
    add_fact(facts, lucie_wording_of_luck(game->luck));
    gtk_box_append(box, facts);
    return GTK_WIDGET(box);
}

static GtkWidget *section_new(const LucieSection *section)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(section->title, "title-4"));
    gtk_box_append(GTK_BOX(box), lucie_paragraph_new(section->text, "body"));
    return box;
}

static void init(LucieScreen *screen)
{
    static const LuciePageAction close = { "back", lucie_page_go_back, NULL, "F1" };
    LuciePage *page = (LuciePage *)screen;
    lucie_page_add_actions(page, &close, 1);
    LucieGame *game = lucie_engine_game(page->shell->engine);
    g_autoptr(GPtrArray) sections = lucie_rules_page(game);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 20));
    gtk_box_append(box, introduction_new(game));
    GtkWidget *picture = lucie_deal_picture_new(NULL);
    LucieLook look = lucie_look_get(page->shell->settings);
    lucie_deal_picture_show(LUCIE_DEAL_PICTURE(picture), game, &look, sections);
    gtk_box_append(box, picture);
    for (guint i = 1; i < sections->len; i++) /* The first is the introduction again. */
        gtk_box_append(box, section_new(sections->pdata[i]));
    lucie_page_fill(page, lucie_page_header_new(_("How to Play")),
                    lucie_column_new(GTK_WIDGET(box), 660));
}

LucieScreen *lucie_how_to_play_new(LucieShell *shell)
{
    static const LucieScreenClass class = LUCIE_SIMPLE_PAGE("rules", init);
    return lucie_page_new(shell, &class, sizeof(LuciePage));
}
