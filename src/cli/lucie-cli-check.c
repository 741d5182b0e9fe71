/* lucie-cli check FILE… */
#include "lucie-cli-commands.h"
#include "lucie-exercise.h"

enum {
    SEED = 1, /* fixed, so that a fault stays until it is mended */
    N_EVENTS = 5000,
};

/* The faults are this command's results; a file that is not there to check is not one. */
static void report(const GError *fault, GString *out)
{
    if (fault->domain == G_FILE_ERROR ||
        g_error_matches(fault, LUCIE_ERROR, LUCIE_ERROR_NOT_FOUND)) {
        lucie_cli_warn("%s", fault->message);
        return;
    }
    g_string_append(out, fault->message);
    if (!g_str_has_suffix(fault->message, "\n"))
        g_string_append_c(out, '\n');
}

static gboolean check_game(LucieCli *cli, const char *name, GError **error)
{
    g_autoptr(LucieGame) game = lucie_cli_find_game(cli, name, error);
    if (game == NULL)
        return FALSE;
    if (lucie_exercise(game, SEED, N_EVENTS, error))
        return TRUE;
    g_prefix_error(error, "%s:1:1: ", name);
    return FALSE;
}

gboolean lucie_cli_check(LucieCli *cli, GError **error)
{
    const char *const *names = lucie_cli_parse(cli, NULL, 1, G_MAXUINT, error);
    if (names == NULL)
        return FALSE;

    g_autoptr(GString) out = g_string_new(NULL);
    gboolean all_sound = TRUE;
    for (; *names != NULL; names++) {
        g_autoptr(GError) fault = NULL;
        if (check_game(cli, *names, &fault))
            continue;
        all_sound = FALSE;
        report(fault, out);
        if (!lucie_cli_print(out, error))
            return FALSE;
    }
    return all_sound;
}
