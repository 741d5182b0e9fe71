/* lucie-session-private.h: what the session's own files share. */
#pragma once
#include "lucie-saved-play.h"

struct LucieSession {
    LucieEngine *engine;
    LucieStore *store;
    LucieGameSource source;

    /* By game id, an array of its LuciePlays, least recently touched first. A shelf is read from
     * the file once, so what is still waiting to be written is never missed. */
    GHashTable *shelves;
    GPtrArray *recent; /* NULL until it is read */
    gint64 last_stamp;

    LuciePlay *play;     /* the engine's, on its shelf; or NULL */
    LuciePlay *arriving; /* the one that is being restored */
    LucieGame *chosen;   /* the game as the player named it, which may have newer rules */
    gboolean attended, demo;

    gint64 (*now)(void); /* monotonic microseconds; tests put their own clock here */
    gint64 counted_to;   /* the moment that the play's time runs up to, while the timer runs */
    guint timer;
};

/* lucie-shelf.c */

/* Borrowed. If the file cannot be read, it sets @error and gives an empty shelf. */
GPtrArray *lucie_shelf_of(LucieSession *session, const char *game, GError **error);
GPtrArray *lucie_shelf_recent_games(LucieSession *session, GError **error);
/* Makes @play its game's deal in progress, and settles the one that it replaces. The shelf takes
 * over a play that has no id yet. */
void lucie_shelf_take_up(LucieSession *session, LuciePlay *play);
/* The deal before the one in progress, or NULL. */
LuciePlay *lucie_shelf_previous(const GPtrArray *shelf);
/* A LucieResendFunc. */
void lucie_shelf_resend(gboolean is_new, gpointer data);

/* lucie-session.c */

/* Makes a play that is on no shelf the one in play, and owns it from then on. */
gboolean lucie_session_begin(LucieSession *session, LuciePlay *play, GError **error);
