/* lucie-cli rules GAME */
#include "lucie-cli-commands.h"
#include "lucie-rules-page.h"

enum {
    PAGE_WIDTH = 78
};

static void append_wrapped_line(GString *out, const char *line, const char *indent)
{
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    glong column = 0;
    for (guint i = 0; words[i] != NULL; i++) {
        glong width = g_utf8_strlen(words[i], -1);
        if (column > 0 && column + 1 + width > PAGE_WIDTH) {
            g_string_append_c(out, '\n');
            column = 0;
        }
        const char *gap = column == 0 ? indent : " ";
        g_string_append(out, gap);
        lucie_cli_append_field(out, words[i]);
        column += (glong)strlen(gap) + width;
    }
    g_string_append_c(out, '\n');
}

static void append_wrapped(GString *out, const char *text, const char *indent)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    g_auto(GStrv) lines = g_strsplit(trimmed, "\n", -1);
    for (guint i = 0; lines[i] != NULL; i++)
        append_wrapped_line(out, lines[i], indent);
}

gboolean lucie_cli_rules(LucieCli *cli, GError **error)
{
    const char *const *arguments = lucie_cli_parse(cli, NULL, 1, 1, error);
    if (arguments == NULL)
        return FALSE;
    g_autoptr(LucieGame) game = lucie_cli_find_game(cli, arguments[0], error);
    if (game == NULL)
        return FALSE;

    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GPtrArray) sections = lucie_rules_page(game);
    for (guint i = 0; i < sections->len; i++) {
        const LucieSection *section = sections->pdata[i];
        if (i > 0)
            g_string_append_c(out, '\n');
        if (section->title != NULL)
            append_wrapped(out, section->title, "");
        append_wrapped(out, section->text, "  ");
    }
    return lucie_cli_print(out, error);
}
