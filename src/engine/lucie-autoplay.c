/* lucie-autoplay.c: automatic play, by the module's callbacks or else from its legal moves. */
#include "lucie-engine-private.h"

#include <glib/gi18n-lib.h>

/* Far more than any real game needs; a module that gets this far would never have declined. */
enum {
    MAX_AUTOMATIC_MOVES = 4 * LUCIE_MAX_CARDS
};

/* Moves can only be listed and tried from ENG_IDLE. Between these two calls the engine is there,
 * unobserved, with the turn so far still in the journal. */
static void step_aside(LucieEngine *engine)
{
    engine->n_trials++;
    engine_set_state(engine, ENG_IDLE);
}

static void step_back(LucieEngine *engine)
{
    engine_keep_tries(engine);
    engine_set_state(engine, ENG_AUTOPLAY);
    engine->n_trials--;
}

/* Sends the card at @only home, or with NULL any card that is not held back. Safe plays first. */
static gboolean play_home(LucieEngine *engine, const LucieSpot *only, gboolean must_be_safe)
{
    step_aside(engine);
    g_autoptr(GArray) moves = engine_legal_moves(engine);
    const LucieMove *best = NULL;
    for (guint i = 0; i < moves->len; i++) {
        const LucieMove *move = &g_array_index(moves, LucieMove, i);
        if (!engine_goes_home(engine, *move))
            continue;
        if (only == NULL ? lucie_is_held_back(engine, move->from)
                         : move->from != only->pile ||
                               (int)engine_fragment_of(engine, *move).index != only->index)
            continue;
        if (engine_is_safe(engine, *move)) {
            best = move;
            break;
        }
        if (best == NULL && !must_be_safe)
            best = move;
    }
    gboolean played = best != NULL && lucie_engine_try(engine, *best);
    step_back(engine);
    return played;
}

static gboolean play_one(LucieEngine *engine)
{
    const LucieCallbacks *module = &engine->game->callbacks;
    guint mark = engine->journal->len;
    gboolean played = FALSE;

    if (module->autoplay != NULL)
        played = module->autoplay(engine, engine->autoplay, NULL);
    else if (engine->autoplay == LUCIE_AUTOPLAY_ALL)
        played = play_home(engine, NULL, FALSE);
    else if (engine->autoplay == LUCIE_AUTOPLAY_SAFE && module->is_safe != NULL)
        played = play_home(engine, NULL, TRUE);
    return engine_take_answer(engine, played, mark, NULL, NULL) && engine->journal->len > mark;
}

void engine_autoplay(LucieEngine *engine)
{
    if (engine->autoplay == LUCIE_AUTOPLAY_NONE || lucie_engine_is_won(engine))
        return;
    if (engine_state(engine) != ENG_AUTOPLAY)
        engine_set_state(engine, ENG_AUTOPLAY);

    guint mark = engine->journal->len;
    for (guint i = 0; i < MAX_AUTOMATIC_MOVES; i++)
        if (!play_one(engine) || lucie_engine_is_won(engine))
            return;
    engine_roll_back(engine, mark);
}

/* Finds the legal move that does what autoplay_card did, so the turn can be written and replayed.
 */
static gboolean name_move(LucieEngine *engine, LucieMove *named)
{
    g_autoptr(LuciePosition) result = lucie_position_copy(engine->position);
    g_autoptr(GArray) actions = g_array_copy(engine->journal);
    gboolean found = FALSE;

    engine_roll_back(engine, 0);
    step_aside(engine);
    g_autoptr(GArray) moves = engine_legal_moves(engine);
    for (guint i = 0; i < moves->len && !found; i++) {
        if (!lucie_engine_try(engine, g_array_index(moves, LucieMove, i)))
            continue;
        found = lucie_position_equal(engine->position, result);
        if (found)
            *named = g_array_index(moves, LucieMove, i);
        lucie_engine_untry(engine);
    }
    step_back(engine);
    for (guint i = 0; i < actions->len; i++)
        engine_perform(engine, &g_array_index(actions, LucieAction, i), FORWARDS);
    return found;
}

gboolean engine_autoplay_card(LucieEngine *engine, LucieSpot spot, GError **error)
{
    const LucieCallbacks *module = &engine->game->callbacks;

    engine_set_state(engine, ENG_AUTOPLAY);
    gboolean played = module->autoplay_card != NULL
                          ? module->autoplay_card(engine, spot.pile, spot.index, error)
                          : play_home(engine, &spot, FALSE);
    played = engine_take_answer(engine, played, 0, N_("That card cannot be played now"), error);

    LucieMove move = { 0 };
    gboolean named = played && name_move(engine, &move);
    engine_end_turn(engine, move, !named);
    return played;
}
