/* lucie-saves.h: plays and their records as rows of the store. Changes are only noted; the caller
 * submits them. */
#pragma once
#include "lucie-saved-play.h"

/* The play with its rules and every turn. */
void lucie_saves_put(LucieStore *store, const LuciePlay *play);
/* How it stands, alone and with its last turn: neither costs more as the game grows. */
void lucie_saves_update(LucieStore *store, const LuciePlay *play);
void lucie_saves_add_turn(LucieStore *store, const LuciePlay *play);
void lucie_saves_remove(LucieStore *store, const LuciePlay *play);

/* Records the play as won or lost, with the turns that are done. */
void lucie_saves_record(LucieStore *store, const LuciePlay *play);
void lucie_saves_strike_loss(LucieStore *store, const LuciePlay *play);
/* Settles which record counts for each deal that has several. */
void lucie_saves_recount(LucieStore *store);

/* Appends the ids of games with a deal in progress, last played first. @touched is the latest. */
gboolean lucie_saves_list_games(LucieStore *store, GPtrArray *games, gint64 *touched,
                                GError **error);
/* The game's LuciePlays, least recently touched first. */
GPtrArray *lucie_saves_load(LucieStore *store, const char *game, GError **error);
/* The play of a record, with no turn done. */
LuciePlay *lucie_saves_load_record(LucieStore *store, gint64 id, GError **error);
