#include "lucie-rules-page.h"

#include "lucie-prose.h"

#include <glib/gi18n-lib.h>

static void free_section(gpointer data)
{
    LucieSection *section = data;
    g_free(section->title);
    g_free(section->text);
    g_free(section);
}

static void add_section(const char *title, const char *text, const LucieGroup *group,
                        gpointer sections)
{
    LucieSection *section = g_new(LucieSection, 1);
    *section = (LucieSection){ g_strdup(title), g_strdup(text), group ? group->first_pile : 0,
                               group ? group->n_piles : 0 };
    g_ptr_array_add(sections, section);
}

/* gettext would give its catalogue's header for an empty text. */
static const char *translated(const char *text)
{
    return text != NULL && *text != '\0' ? _(text) : "";
}

GPtrArray *lucie_rules_page(LucieGame *game)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(free_section);

    add_section(translated(game->name), translated(game->about), NULL, sections);
    g_autoptr(LucieRules) rules =
        game->rules != NULL ? lucie_rules_load_text(game->rules, game->id, NULL) : NULL;
    if (rules != NULL)
        lucie_prose_write(rules, add_section, sections);
    if (game->how_to_play != NULL)
        add_section(rules != NULL ? _("Special rules") : _("Rules"), translated(game->how_to_play),
                    NULL, sections);
    return sections;
}
