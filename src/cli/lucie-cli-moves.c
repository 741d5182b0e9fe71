/* lucie-cli moves FILE */
#include "lucie-cli-commands.h"
#include "lucie-cli-positions.h"
#include "lucie-text.h"

/* Kept from one position to the next. */
typedef struct {
    GArray *moves;
    GString *line;
} Buffers;

static gboolean print_moves(const LucieCliPosition *position, gpointer data, GError **error)
{
    Buffers *buffers = data;
    LucieEngine *engine = position->engine;
    lucie_engine_list_moves(engine, buffers->moves);
    if (buffers->moves->len == 0 && lucie_engine_is_won(engine))
        g_string_append(buffers->line, "won");
    for (guint i = 0; i < buffers->moves->len; i++) {
        if (i > 0)
            g_string_append_c(buffers->line, ' ');
        lucie_move_append(buffers->line, g_array_index(buffers->moves, LucieMove, i),
                          lucie_engine_board(engine), lucie_engine_position(engine));
    }
    g_string_append_c(buffers->line, '\n');
    return lucie_cli_print(buffers->line, error);
}

gboolean lucie_cli_moves(LucieCli *cli, GError **error)
{
    const char *const *arguments = lucie_cli_parse(cli, NULL, 1, 1, error);
    if (arguments == NULL)
        return FALSE;
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    g_autoptr(GString) line = g_string_new(NULL);
    Buffers buffers = { moves, line };
    return lucie_cli_each_position(cli, arguments[0], print_moves, &buffers, error);
}
