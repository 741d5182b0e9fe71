#include "lucie-rules-page.h"

static void free_section(gpointer data)
{
    LucieSection *section = data;
    g_free(section->title);
    g_free(section->text);
    g_free(section);
}

GPtrArray *lucie_rules_page(LucieGame *game)
{
    GPtrArray *sections = g_ptr_array_new_with_free_func(free_section);
    LucieSection section = { g_strdup(game->name), g_strdup(game->about != NULL ? game->about : "") };
    g_ptr_array_add(sections, g_memdup2(&section, sizeof section));
    return sections;
}
