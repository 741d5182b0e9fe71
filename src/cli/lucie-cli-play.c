/* lucie-cli play [--trace] FILE */
#include "lucie-cli-commands.h"
#include "lucie-cli-positions.h"
#include "lucie-text.h"

/* The trace goes to standard error, so that the output still reads back as positions. */

static void trace_word(guint32 old_word, guint32 new_word, gpointer data)
{
    fprintf(stderr, "  %s -> %s\n", lucie_engine_state_name(ENGSTATE(old_word)),
            lucie_engine_state_name(ENGSTATE(new_word)));
}

static void trace_change(LucieChange change, gpointer engine)
{
    if (change != LUCIE_CHANGE_TURN)
        return;
    LucieTurn turn = lucie_engine_turn(engine, lucie_engine_turns_done(engine) - 1);
    for (guint i = 0; i < turn.n_actions; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        lucie_action_append(text, &turn.actions[i], lucie_engine_board(engine));
        fprintf(stderr, "  action: %s\n", text->str);
    }
    g_autofree char *status = lucie_engine_describe(engine);
    if (status != NULL)
        fprintf(stderr, "  status: %s\n", status);
}

static const LucieObserver tracer = { .word_changed = trace_word, .changed = trace_change };

static gboolean play_word(LucieEngine *engine, const char *word, guint index, GError **error)
{
    LucieMove move;
    if (lucie_move_parse(word, lucie_engine_board(engine), lucie_engine_position(engine), &move,
                         error) &&
        lucie_engine_play(engine, move, error))
        return TRUE;
    g_autofree char *valid = g_utf8_make_valid(word, (gssize)strnlen(word, LUCIE_MAX_NAME));
    /* Translators: a move's number and its text, such as "t3-t5". Why it failed follows. */
    g_prefix_error(error, _("Move %u, %s: "), index + 1, valid);
    return FALSE;
}

static gboolean play_position(const LucieCliPosition *position, gpointer data, GError **error)
{
    const gboolean *tracing = data;
    LucieEngine *engine = position->engine;
    const char *const *words = lucie_reader_moves(position->reader);
    for (guint i = 0; words[i] != NULL; i++) {
        if (*tracing)
            fprintf(stderr, "%s\n", words[i]);
        if (!play_word(engine, words[i], i, error))
            return lucie_reader_blame_move(position->reader, i, error);
    }

    g_autoptr(GString) out = g_string_new(position->index > 0 ? "\n" : "");
    lucie_position_append(out, lucie_engine_position(engine), lucie_engine_board(engine),
                          position->game, lucie_reader_label(position->reader));
    return lucie_cli_print(out, error);
}

gboolean lucie_cli_play(LucieCli *cli, GError **error)
{
    gboolean tracing = FALSE;
    const GOptionEntry options[] = {
        { "trace", 0, 0, G_OPTION_ARG_NONE, &tracing,
          N_("Show the engine’s states and each turn’s actions on standard error"), NULL },
        G_OPTION_ENTRY_NULL,
    };
    const char *const *arguments = lucie_cli_parse(cli, options, 1, 1, error);
    LucieEngine *engine = arguments != NULL ? lucie_cli_engine(cli, error) : NULL;
    if (engine == NULL)
        return FALSE;
    if (tracing)
        lucie_engine_add_observer(engine, &tracer, engine);
    return lucie_cli_each_position(cli, arguments[0], play_position, &tracing, error);
}
