/* lucie-engine-private.h: what the engine's own files share. */
#pragma once
#include "lucie-mouse.h"

typedef struct {
    LucieMove move;
    gboolean automatic;
    guint end; /* of its actions in the history; they start where the previous turn's end */
} TurnRecord;

typedef struct {
    const LucieObserver *observer;
    gpointer data;
    guint number; /* from 1, in the order added */
} Listener;

typedef struct MouseEvent MouseEvent;
struct MouseEvent {
    void (*handle)(LucieEngine *engine, const MouseEvent *event);
    guint detail; /* the button; for a cancel, why; for a hold, whether it is a finger */
    LuciePointer pointer;
};

typedef struct {
    LucieMouseState state;
    guint32 buttons;
    LuciePointer press;
    LucieFragment fragment;
    gboolean peeking;
    gboolean right_is_finger;
    /* The last click, if it could be the first of a double-click; else it is over nothing. */
    LuciePointer first_click;
    gboolean first_click_played;
    LucieView view;
    GArray *events; /* MouseEvents: the first is being dispatched, and the others wait for it */
} Mouse;

struct LucieEngine {
    guint32 word;
    LucieRegistry *registry;
    LucieAutoplay autoplay;

    LucieGame *game;
    gpointer module_data;
    LucieBoard *board;
    LuciePosition *position, *start, *scratch;
    guint32 number;

    /* The actions of the turn being made and of tried moves. They join the history only once a turn
     * is complete, so trying and declining leave undo and redo alone. */
    GArray *journal;
    GArray *tries; /* the journal's length before each tried move */
    GArray *history, *turns;
    guint turns_done;

    LucieFragment fragment;  /* the one being set up */
    LucieFragment selection; /* none if its count is 0 */
    gboolean click_selects;
    Mouse mouse;

    /* If set, it gets the first failed call that a module passes on in place of a refusal. */
    GError **misuse;

    GArray *listeners;
    guint last_listener;
    LucieChange last_change;
    guint last_told, last_to_tell; /* the listeners between have yet to hear of @last_change */

    /* How many calls are under way of the three kinds that have no state of their own. */
    guint n_trials;    /* moves being tried, of which observers hear nothing */
    guint n_questions; /* is_won, list_moves, is_safe and describe, which may only read */
    guint n_reports;   /* observers hearing of a step in the middle of an input */
};

static inline LucieEngineState engine_state(const LucieEngine *engine)
{
    return ENGSTATE(engine->word);
}

/* ---- lucie-state.c ---- */

#define STATE_BIT(state) (1U << (state))

/* The only function that changes the state. A change that the table lacks is a bug. */
void engine_set_state(LucieEngine *engine, LucieEngineState next);
void engine_set_flag(LucieEngine *engine, guint32 flag, gboolean set);

/* ---- lucie-access.c ---- */

typedef enum {
    ACCESS_INIT,
    ACCESS_SET_UP,
    ACCESS_CHANGE,
    ACCESS_NAME_FRAGMENT,
    ACCESS_TRY,
    ACCESS_START,
    ACCESS_INPUT,
} Access;

/* Whether @call, which needs @access, may be made now. */
gboolean engine_allows(const LucieEngine *engine, Access access, const char *call, GError **error);
/* The same for input that does not come from the pointer. If allowed, cancels any gesture. */
gboolean engine_admit(LucieEngine *engine, Access access, const char *call, GError **error);

/* ---- lucie-observers.c ---- */

void engine_tell_word(LucieEngine *engine, guint32 old_word);
void engine_tell_mouse(LucieEngine *engine, LucieMouseState old_state);
void engine_tell_selection(LucieEngine *engine);
/* Returns FALSE, for `return engine_tell_refusal(...)`. */
gboolean engine_tell_refusal(LucieEngine *engine, const char *reason);
/* Clears the selection first. */
void engine_tell_change(LucieEngine *engine, LucieChange change);
/* Tells those who have yet to hear of the last change, if an observer is about to make another. */
void engine_finish_telling(LucieEngine *engine);

/* ---- lucie-history.c ---- */

typedef enum {
    FORWARDS,
    BACKWARDS,
} Direction;

/* The only function that performs an action. It then records it, unless ENG_UNDO is set. */
void engine_perform(LucieEngine *engine, const LucieAction *action, Direction direction);
gboolean engine_action_fits(const LucieEngine *engine, const LucieAction *action);
/* A @mark is an earlier length of the journal. */
void engine_roll_back(LucieEngine *engine, guint mark);
gboolean engine_changed_since(LucieEngine *engine, guint mark);
/* Makes the journal the last turn, and drops the redo list. */
void engine_record_turn(LucieEngine *engine, LucieMove move, gboolean automatic);
void engine_clear_history(LucieEngine *engine);
gboolean engine_restore_history(LucieEngine *engine, const LucieRestore *restore, GError **error);

/* ---- lucie-play.c ---- */

/* What a declined click on any pile but the stock is told, if the module gives no reason. */
#define PLAIN_CLICK_REFUSAL N_("A click there does nothing")

/* Takes a callback's answer. If it declined, rolls back to @mark, and gives @plain_reason (to be
 * translated) unless it gave its own. */
gboolean engine_take_answer(LucieEngine *engine, gboolean accepted, guint mark,
                            const char *plain_reason, GError **error);
/* A stay in ENG_SETUPFRAG; the second is one of which observers hear nothing. */
gboolean engine_pick_up(LucieEngine *engine, LucieSpot spot, LucieFragment *fragment,
                        GError **error);
gboolean engine_try_pick_up(LucieEngine *engine, LucieSpot spot, LucieFragment *fragment,
                            GError **error);
/* lucie_engine_play(), leaving any gesture alone. */
gboolean engine_play(LucieEngine *engine, LucieMove move, GError **error);
/* One stay in ENG_DROPFRAG, and a turn if one of @offers is accepted. @error is the first's. */
gboolean engine_drop(LucieEngine *engine, const LucieMove *offers, guint n_offers, GError **error);
/* Makes the journal a turn if it changed anything, and comes to rest. TRUE if there is a turn. */
gboolean engine_close_turn(LucieEngine *engine, LucieMove move, gboolean automatic);
/* The same, with automatic play before it and word to observers after. */
void engine_end_turn(LucieEngine *engine, LucieMove move, gboolean automatic);
/* The actions of the last tried move. */
const LucieAction *engine_tried_actions(const LucieEngine *engine, guint *n_actions);
/* Leaves every tried move's actions in the journal, as part of the turn being made. */
void engine_keep_tries(LucieEngine *engine);
gboolean engine_is_legal(LucieEngine *engine, LucieMove move);
gboolean engine_is_safe(LucieEngine *engine, LucieMove move);

LucieMove engine_move_of(const LucieEngine *engine, const LucieFragment *fragment, guint target);
LucieFragment engine_fragment_of(const LucieEngine *engine, LucieMove move);
/* The move that puts the cards of @move straight back. */
static inline LucieMove engine_move_back(LucieMove move)
{
    return lucie_move_cards(move.to, move.from, move.count);
}

/* ---- lucie-listing.c ---- */

void engine_list_by_trial(LucieEngine *engine, GArray *moves);
/* A new array of the legal LucieMoves. */
GArray *engine_legal_moves(LucieEngine *engine);
/* Whether @move takes cards from elsewhere to a foundation. */
gboolean engine_goes_home(const LucieEngine *engine, LucieMove move);

/* ---- lucie-autoplay.c ---- */

/* Goes to ENG_AUTOPLAY and plays until the module declines, unless it is off or the game is won. */
void engine_autoplay(LucieEngine *engine);
/* A turn that starts with autoplay_card. */
gboolean engine_autoplay_card(LucieEngine *engine, LucieSpot spot, GError **error);

/* ---- lucie-destination.c ---- */

/* Sets @move to the legal move that a drop on @target means, or else to the drop as it is. */
gboolean engine_interpret_drop(LucieEngine *engine, const LucieFragment *fragment, guint target,
                               LucieMove *move);

typedef enum {
    DESTINATION_NONE,
    DESTINATION_FOUND,
    DESTINATION_PLAYERS_CHOICE,
} Destination;

Destination engine_find_destination(LucieEngine *engine, const LucieFragment *fragment,
                                    LucieMove *move);

/* ---- lucie-input.c: what the mouse machine's rows do. Refusals go to observers. ---- */

/* @spot itself if it exists, and otherwise nothing. */
LucieSpot engine_check_spot(const LucieEngine *engine, LucieSpot spot);
/* Each returns whether a move was made. */
gboolean engine_click(LucieEngine *engine, LucieSpot spot, gboolean is_second_click);
gboolean engine_right_click(LucieEngine *engine, LucieSpot spot);
gboolean engine_drop_on(LucieEngine *engine, const LucieFragment *fragment,
                        const LucieOverlap *overlaps, guint n_overlaps);
void engine_explain_no_drag(LucieEngine *engine, LucieSpot spot);
/* NULL clears the selection. */
void engine_select(LucieEngine *engine, const LucieFragment *fragment);
