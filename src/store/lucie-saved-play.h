/* lucie-saved-play.h: one go at a deal, apart from any engine: its rules, its first position, its
 * turns and how it stands. */
#pragma once
#include "lucie-session.h"

/* A game as it was when it was dealt. */
typedef struct {
    gint64 id; /* a digest of the rest */
    char *game, *name, *rules;
    gboolean needs_module;
    char *shape;
} LucieEdition;

/* Where a turn's bytes end, and the totals up to there. */
typedef struct {
    guint end, moves, demo_turns;
} LucieMilestone;

typedef struct {
    gint64 id;
    LucieEdition edition;
    LucieGame *game;     /* NULL until it is needed */
    gboolean unplayable; /* when it was last tried */
    guint32 number;
    GByteArray *start;
    gboolean ranked; /* played from the deal itself, so its time and moves may be a best */

    GByteArray *turns;
    GArray *milestones; /* one before the first turn, and one after each */
    guint turns_done;
    gboolean damaged;

    gint64 touched;    /* orders plays by when each was last taken up or replaced */
    gboolean replaced; /* it is a previous deal */
    gboolean started, won;
    gint64 milliseconds;
    guint hints, undos;
    gint32 score;
    gint64 carried;
} LuciePlay;

LuciePlay *lucie_play_new(void);
/* The game that @engine holds, with its turns. */
LuciePlay *lucie_play_new_from_engine(const LucieEngine *engine);
void lucie_play_free(LuciePlay *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LuciePlay, lucie_play_free)

guint lucie_play_n_turns(const LuciePlay *play);
/* After the first @n_turns. */
LucieMilestone lucie_play_milestone(const LuciePlay *play, guint n_turns);
/* Drops all but the first @n_turns. */
void lucie_play_keep_turns(LuciePlay *play, guint n_turns);
/* Makes @turn number @index, and the last. */
void lucie_play_set_turn(LuciePlay *play, guint index, const LucieTurn *turn, gboolean by_demo);
/* Appends turns that were encoded before. Bytes that make no sense mark the play as damaged. */
void lucie_play_append_encoded(LuciePlay *play, gconstpointer bytes, gsize size);

/* The same for every play of one game from one position. */
gint64 lucie_play_deal(const LuciePlay *play);

/* Finds the game to play it with: @likely, which may be NULL, if that has the same rules. */
gboolean lucie_play_revive(LuciePlay *play, LucieGame *likely, const LucieRegistry *registry,
                           const LucieGameSource *source, GError **error);
/* Once it has a game. A failure may leave @engine with none. */
gboolean lucie_play_restore(const LuciePlay *play, LucieEngine *engine, GError **error);
