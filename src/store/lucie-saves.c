#include "lucie-saves.h"

#include "lucie-store-private.h"

#include <glib/gi18n-lib.h>

/* However often a deal is played, one record counts: its first win, or else its first loss. */
#define RECOUNT_WHERE                                                                              \
    "UPDATE records SET counts = (id = (SELECT id FROM records AS rival"                           \
    "  WHERE rival.deal = records.deal AND NOT rival.reset ORDER BY won DESC, id LIMIT 1))"        \
    " WHERE NOT reset AND "

/* What read_play() expects first in a row. */
#define PLAY_COLUMNS "editions.id, editions.game, name, rules, needs_module, shape, number, start"

/* ---- Writing ---- */

static GVariant *start_of(const LuciePlay *play)
{
    return lucie_sql_blob(play->start->data, play->start->len);
}

void lucie_saves_update(LucieStore *store, const LuciePlay *play)
{
    lucie_store_change(store, "REPLACE INTO plays VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                       g_variant_new("(xsxu@aybxbbbuxuuxx)", play->id, play->edition.game,
                                     play->edition.id, play->number, start_of(play), play->ranked,
                                     play->touched, play->replaced, play->started, play->won,
                                     play->turns_done, play->milliseconds, play->hints, play->undos,
                                     (gint64)play->score, play->carried));
}

static void put_turns_from(LucieStore *store, const LuciePlay *play, guint first)
{
    lucie_store_change(store, "DELETE FROM turns WHERE play = ? AND n >= ?",
                       g_variant_new("(xu)", play->id, first));
    for (guint n = first; n < lucie_play_n_turns(play); n++) {
        guint begin = lucie_play_milestone(play, n).end;
        guint end = lucie_play_milestone(play, n + 1).end;
        lucie_store_change(store, "INSERT INTO turns VALUES (?,?,?)",
                           g_variant_new("(xu@ay)", play->id, n,
                                         lucie_sql_blob(play->turns->data + begin, end - begin)));
    }
}

static void put_edition(LucieStore *store, const LucieEdition *edition)
{
    lucie_store_change(store, "INSERT OR IGNORE INTO editions VALUES (?,?,?,?,?,?)",
                       g_variant_new("(xssmsbs)", edition->id, edition->game, edition->name,
                                     edition->rules, edition->needs_module, edition->shape));
}

void lucie_saves_put(LucieStore *store, const LuciePlay *play)
{
    put_edition(store, &play->edition);
    put_turns_from(store, play, 0);
    lucie_saves_update(store, play);
}

void lucie_saves_add_turn(LucieStore *store, const LuciePlay *play)
{
    put_turns_from(store, play, lucie_play_n_turns(play) - 1);
    lucie_saves_update(store, play);
}

void lucie_saves_remove(LucieStore *store, const LuciePlay *play)
{
    lucie_store_change(store, "DELETE FROM turns WHERE play = ?", g_variant_new("(x)", play->id));
    lucie_store_change(store, "DELETE FROM plays WHERE id = ?", g_variant_new("(x)", play->id));
}

static void recount_deal(LucieStore *store, gint64 deal)
{
    lucie_store_change(store, RECOUNT_WHERE "deal = ?", g_variant_new("(x)", deal));
}

void lucie_saves_recount(LucieStore *store)
{
    lucie_store_change(
        store, RECOUNT_WHERE "deal IN (SELECT deal FROM records GROUP BY deal HAVING count(*) > 1)",
        NULL);
}

void lucie_saves_record(LucieStore *store, const LuciePlay *play)
{
    LucieMilestone done = lucie_play_milestone(play, play->turns_done);
    gint64 deal = lucie_play_deal(play);
    put_edition(store, &play->edition);
    lucie_store_change(store,
                       "INSERT INTO records (game, won, ranked, milliseconds, moves, edition,"
                       "  hints, undos, score, finished, number, deal, play)"
                       " VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)",
                       g_variant_new("(sbbxuxuuxxuxx)", play->edition.game, play->won, play->ranked,
                                     play->milliseconds, done.moves, play->edition.id, play->hints,
                                     play->undos, (gint64)play->score,
                                     g_get_real_time() / G_USEC_PER_SEC, play->number, deal,
                                     play->id));
    lucie_store_change(
        store, "REPLACE INTO replays VALUES (last_insert_rowid(),?,?)",
        g_variant_new("(@ay@ay)", start_of(play), lucie_sql_blob(play->turns->data, done.end)));
    recount_deal(store, deal);
}

void lucie_saves_strike_loss(LucieStore *store, const LuciePlay *play)
{
#define ITS_LOSS "records WHERE deal = ? AND play = ? AND NOT won"
    gint64 deal = lucie_play_deal(play);
    lucie_store_change(store, "DELETE FROM replays WHERE record IN (SELECT id FROM " ITS_LOSS ")",
                       g_variant_new("(xx)", deal, play->id));
    lucie_store_change(store, "DELETE FROM " ITS_LOSS, g_variant_new("(xx)", deal, play->id));
    recount_deal(store, deal);
}

/* ---- Reading ---- */

typedef struct {
    GPtrArray *games;
    gint64 *touched;
} GameList;

/* A number that will be added to, so a damaged one must leave room. */
static gint64 read_total(sqlite3_stmt *row, int column)
{
    gint64 total = sqlite3_column_int64(row, column);
    return CLAMP(total, G_MININT64 / 2, G_MAXINT64 / 2);
}

static void read_game(sqlite3_stmt *row, gpointer data)
{
    const GameList *list = data;
    g_ptr_array_add(list->games, g_strdup(lucie_sql_text(row, 0)));
    *list->touched = MAX(*list->touched, read_total(row, 1));
}

gboolean lucie_saves_list_games(LucieStore *store, GPtrArray *games, gint64 *touched,
                                GError **error)
{
    return lucie_store_select(store,
                              "SELECT game, max(touched) FROM plays WHERE NOT replaced"
                              " GROUP BY game ORDER BY 2 DESC",
                              NULL, read_game, &(GameList){ games, touched }, error);
}

static LuciePlay *read_play(sqlite3_stmt *row)
{
    LuciePlay *play = lucie_play_new();
    play->edition = (LucieEdition){
        .id = sqlite3_column_int64(row, 0),
        .game = g_strdup(lucie_sql_text(row, 1)),
        .name = g_strdup(lucie_sql_text(row, 2)),
        .rules =
            sqlite3_column_type(row, 3) == SQLITE_NULL ? NULL : g_strdup(lucie_sql_text(row, 3)),
        .needs_module = sqlite3_column_int(row, 4) != 0,
        .shape = g_strdup(lucie_sql_text(row, 5)),
    };
    play->number = sqlite3_column_int64(row, 6);
    const guint8 *start = sqlite3_column_blob(row, 7);
    g_byte_array_append(play->start, start, sqlite3_column_bytes(row, 7));
    return play;
}

static void read_encoded_turns(LuciePlay *play, sqlite3_stmt *row, int column)
{
    const guint8 *bytes = sqlite3_column_blob(row, column);
    lucie_play_append_encoded(play, bytes, sqlite3_column_bytes(row, column));
}

static void read_saved_play(sqlite3_stmt *row, gpointer plays)
{
    LuciePlay *play = read_play(row);
    play->id = sqlite3_column_int64(row, 8);
    play->ranked = sqlite3_column_int(row, 9) != 0;
    play->touched = read_total(row, 10);
    play->replaced = sqlite3_column_int(row, 11) != 0;
    play->started = sqlite3_column_int(row, 12) != 0;
    play->won = sqlite3_column_int(row, 13) != 0;
    play->turns_done = sqlite3_column_int64(row, 14);
    play->milliseconds = read_total(row, 15);
    play->hints = sqlite3_column_int64(row, 16);
    play->undos = sqlite3_column_int64(row, 17);
    play->score = sqlite3_column_int(row, 18);
    play->carried = read_total(row, 19);
    g_ptr_array_add(plays, play);
}

static void read_turn(sqlite3_stmt *row, gpointer data)
{
    LuciePlay *play = data;
    play->damaged |= sqlite3_column_int64(row, 0) != lucie_play_n_turns(play);
    read_encoded_turns(play, row, 1);
}

typedef struct {
    const char *game;
    GPtrArray *plays;
} PlayList;

static int read_plays(sqlite3 *db, gpointer data)
{
    const PlayList *list = data;
    int code = lucie_sql(db,
                         "SELECT " PLAY_COLUMNS ", plays.id, ranked, touched, replaced, started,"
                         "  won, turns_done, milliseconds, hints, undos, score, carried"
                         " FROM plays JOIN editions ON editions.id = edition"
                         " WHERE plays.game = ?1 AND editions.game = ?1 ORDER BY touched",
                         g_variant_new("(s)", list->game), read_saved_play, list->plays);
    for (guint i = 0; code == SQLITE_OK && i < list->plays->len; i++) {
        LuciePlay *play = list->plays->pdata[i];
        code = lucie_sql(db, "SELECT n, turn FROM turns WHERE play = ? ORDER BY n",
                         g_variant_new("(x)", play->id), read_turn, play);
    }
    return code;
}

GPtrArray *lucie_saves_load(LucieStore *store, const char *game, GError **error)
{
    g_autoptr(GPtrArray) plays = g_ptr_array_new_with_free_func((GDestroyNotify)lucie_play_free);
    if (!lucie_store_read(store, read_plays, &(PlayList){ game, plays }, error))
        return NULL;
    return g_steal_pointer(&plays);
}

static void read_recorded_play(sqlite3_stmt *row, gpointer data)
{
    LuciePlay *play = read_play(row);
    read_encoded_turns(play, row, 8);
    *(LuciePlay **)data = play;
}

LuciePlay *lucie_saves_load_record(LucieStore *store, gint64 id, GError **error)
{
    g_autoptr(LuciePlay) play = NULL;
    if (!lucie_store_select(store,
                            "SELECT " PLAY_COLUMNS ", turns FROM records"
                            " JOIN editions ON editions.id = edition"
                            " JOIN replays ON record = records.id WHERE records.id = ?",
                            g_variant_new("(x)", id), read_recorded_play, &play, error))
        return NULL;
    if (play == NULL)
        g_set_error_literal(error, LUCIE_ERROR, LUCIE_ERROR_NOT_FOUND,
                            _("That deal is no longer in the history."));
    return g_steal_pointer(&play);
}
