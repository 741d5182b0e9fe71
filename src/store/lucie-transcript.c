/* The deal in play as text, and back. The work is done in a second engine with no automatic play,
 * so bad text disturbs nothing, and good text means the same whatever the player's settings. */
#include "lucie-reader.h"
#include "lucie-session-private.h"
#include "lucie-text.h"

#include <glib/gi18n-lib.h>

enum {
    LINE_WIDTH = 72
};

static LucieEngine *new_scratch_engine(void)
{
    LucieEngine *engine = lucie_engine_new();
    lucie_engine_init(engine, NULL, NULL);
    return engine;
}

/* ---- Reading ---- */

/* The label is free text, so it is a deal number only if that deal has these very cards. */
static guint32 number_of_deal(const LucieEngine *loaded, const char *label)
{
    guint64 number = 0;
    if (label == NULL || !g_ascii_string_to_unsigned(label, 10, 1, G_MAXUINT32, &number, NULL))
        return 0;
    g_autoptr(LucieEngine) dealer = new_scratch_engine();
    return lucie_engine_deal(dealer, lucie_engine_game(loaded), number, NULL) &&
                   lucie_position_equal(lucie_engine_start(dealer), lucie_engine_start(loaded))
               ? number
               : 0;
}

static gboolean play_moves(LucieEngine *engine, const LucieReader *reader, GError **error)
{
    const char *const *words = lucie_reader_moves(reader);
    for (guint i = 0; words[i] != NULL; i++) {
        LucieMove move;
        if (!lucie_move_parse(words[i], lucie_engine_board(engine), lucie_engine_position(engine),
                              &move, error) ||
            !lucie_engine_play(engine, move, error))
            return lucie_reader_blame_move(reader, i, error);
    }
    return TRUE;
}

gboolean lucie_session_open_text(LucieSession *session, const char *text, const char *name,
                                 GError **error)
{
    g_autoptr(LucieReader) reader = lucie_reader_new_for_text(text, name);
    if (session->source.board_game != NULL)
        lucie_reader_accept_boards(reader, session->source.board_game());
    GError *fault = NULL;
    const char *id = lucie_reader_next(reader, &fault);
    if (id == NULL) {
        if (fault == NULL)
            fault = g_error_new(LUCIE_ERROR, LUCIE_ERROR_INVALID, _("%s holds no position."), name);
        g_propagate_error(error, fault);
        return FALSE;
    }
    g_autoptr(LucieGame) game =
        session->source.resolve(lucie_engine_registry(session->engine), id, error);
    if (game == NULL)
        return lucie_reader_blame_game(reader, error);

    g_autoptr(LucieEngine) engine = new_scratch_engine();
    if (!lucie_engine_read(engine, game, reader, error) || !play_moves(engine, reader, error))
        return FALSE;

    LuciePlay *play = lucie_play_new_from_engine(engine);
    play->number = number_of_deal(engine, lucie_reader_label(reader));
    play->ranked = play->number != 0 && play->turns_done == 0;
    return lucie_session_begin(session, play, error);
}

/* ---- Writing ---- */

static GString *write_position(const LucieSession *session, const LuciePosition *position)
{
    const LucieGame *game = lucie_session_game(session);
    gboolean is_offered =
        game == lucie_registry_find(lucie_engine_registry(session->engine), game->id, NULL);
    guint32 number = lucie_engine_number(session->engine);
    g_autofree char *label = number != 0 ? g_strdup_printf("%u", number) : NULL;
    /* A position never loads code, so a module is known only by its id. */
    gboolean by_path = !is_offered && game->path != NULL && game->module == NULL;
    GString *out = g_string_new(NULL);
    lucie_position_append(out, position, lucie_engine_board(session->engine),
                          by_path ? game->path : game->id, label);
    return out;
}

char *lucie_session_position_text(const LucieSession *session)
{
    g_return_val_if_fail(session->play != NULL, NULL);
    return g_string_free(write_position(session, lucie_engine_position(session->engine)), FALSE);
}

typedef struct {
    LucieEngine *engine;
    GString *out;
    gsize line_start;
    const LucieAction *next, *end; /* the part of a turn that has yet to be written */
} Writer;

/* Automatic play may score differently, so turns are matched by what they do to the cards. */
static const LucieAction *skip_bookkeeping(const LucieAction *action, const LucieAction *end)
{
    while (action < end && action->kind != LUCIE_ACTION_MOVE && action->kind != LUCIE_ACTION_FLIP &&
           action->kind != LUCIE_ACTION_SHUFFLE)
        action++;
    return action;
}

/* What is left once @made has been matched with the start of it; NULL if they differ. */
static const LucieAction *match(const Writer *writer, const LucieTurn *made)
{
    const LucieAction *next = writer->next;
    const LucieAction *end = made->actions + made->n_actions;
    for (const LucieAction *action = skip_bookkeeping(made->actions, end); action < end;
         action = skip_bookkeeping(action + 1, end)) {
        if (next == writer->end || memcmp(action, next, sizeof *action) != 0)
            return NULL;
        next = skip_bookkeeping(next + 1, writer->end);
    }
    return next;
}

static void write_word(Writer *writer, const char *word)
{
    if (writer->line_start == 0 || writer->out->len - writer->line_start > LINE_WIDTH) {
        g_string_append(writer->out, writer->line_start == 0 ? "moves:" : "\nmoves:");
        writer->line_start = writer->out->len;
    }
    g_string_append_printf(writer->out, " %s", word);
}

/* Makes and writes @move if it does what comes next. Only the player's own @is_input may leave the
 * cards as they are. */
static gboolean try_move(Writer *writer, LucieMove move, gboolean is_input)
{
    LucieEngine *engine = writer->engine;
    guint index = lucie_engine_turns_done(engine);
    if (!lucie_engine_play(engine, move, NULL) || lucie_engine_turns_done(engine) == index)
        return FALSE;
    LucieTurn made = lucie_engine_turn(engine, index);
    const LucieAction *rest = match(writer, &made);
    lucie_engine_undo(engine, NULL);
    if (rest == NULL || (rest == writer->next && !is_input))
        return FALSE;

    g_autoptr(GString) word = g_string_new(NULL);
    lucie_move_append(word, move, lucie_engine_board(engine), lucie_engine_position(engine));
    write_word(writer, word->str);
    writer->next = rest;
    return lucie_engine_redo(engine, NULL);
}

static gboolean write_automatic_move(Writer *writer)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(writer->engine, moves);
    /* The list may name only one of several equal places. */
    LucieMove literal = lucie_move_cards(writer->next->from, writer->next->to, writer->next->count);
    literal.depth = writer->next->depth;
    if (writer->next->kind == LUCIE_ACTION_MOVE)
        g_array_prepend_val(moves, literal);

    for (guint i = 0; i < moves->len; i++)
        if (try_move(writer, g_array_index(moves, LucieMove, i), FALSE))
            return TRUE;
    return FALSE;
}

static gboolean write_turn(Writer *writer, const LucieTurn *turn)
{
    writer->end = turn->actions + turn->n_actions;
    writer->next = skip_bookkeeping(turn->actions, writer->end);
    if (!turn->automatic)
        try_move(writer, turn->move, TRUE);
    while (writer->next < writer->end)
        if (!write_automatic_move(writer))
            return FALSE;
    return TRUE;
}

char *lucie_session_game_text(const LucieSession *session, GError **error)
{
    g_return_val_if_fail(session->play != NULL, NULL);
    LucieEngine *played = session->engine;
    g_autoptr(LucieEngine) engine = new_scratch_engine();
    if (!lucie_engine_load_position(engine, lucie_engine_game(played), lucie_engine_start(played),
                                    error))
        return NULL;

    g_autoptr(GString) out = write_position(session, lucie_engine_start(played));
    Writer writer = { engine, out };
    for (guint i = 0; i < lucie_engine_turns_done(played); i++) {
        LucieTurn turn = lucie_engine_turn(played, i);
        if (!write_turn(&writer, &turn)) {
            g_set_error(error, LUCIE_ERROR, LUCIE_ERROR_INVALID,
                        _("Turn %u cannot be written as moves that a player could make."), i + 1);
            return NULL;
        }
    }
    if (writer.line_start != 0)
        g_string_append_c(out, '\n');
    return g_string_free(g_steal_pointer(&out), FALSE);
}
