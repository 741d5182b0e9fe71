#include "lucie-statistics.h"

#include "lucie-saves.h"
#include "lucie-store-private.h"

typedef struct {
    LucieStatistics *statistics;
    GHashTable *by_game;
} Counter;

static LucieTally *tally_new(const char *game)
{
    LucieTally *tally = g_new0(LucieTally, 1);
    tally->game = g_strdup(game);
    tally->name = g_strdup(game);
    tally->results = g_array_new(FALSE, FALSE, sizeof(LucieResult));
    return tally;
}

static void tally_free(gpointer data)
{
    LucieTally *tally = data;
    g_free(tally->game);
    g_free(tally->name);
    g_array_unref(tally->results);
    g_free(tally);
}

static LucieTally *tally_of(const Counter *counter, const char *game)
{
    LucieTally *tally = g_hash_table_lookup(counter->by_game, game);
    if (tally == NULL) {
        tally = tally_new(game);
        g_hash_table_insert(counter->by_game, tally->game, tally);
        g_ptr_array_add(counter->statistics->games, tally);
    }
    return tally;
}

static void keep_least(guint32 *least, guint32 value)
{
    if (value != 0 && (*least == 0 || value < *least))
        *least = value;
}

static void add_result(LucieTally *tally, LucieResult result, guint32 moves)
{
    tally->played++;
    if (result.won) {
        tally->won++;
        tally->streak = MAX(tally->streak, 0) + 1;
        tally->longest_winning_streak = MAX(tally->longest_winning_streak, (guint)tally->streak);
    } else {
        tally->streak = MIN(tally->streak, 0) - 1;
        tally->longest_losing_streak = MAX(tally->longest_losing_streak, (guint)-tally->streak);
    }
    keep_least(&tally->best_milliseconds, result.milliseconds);
    keep_least(&tally->fewest_moves, moves);
    g_array_append_val(tally->results, result);
}

static void count_record(sqlite3_stmt *row, gpointer data)
{
    const Counter *counter = data;
    LucieResult result = { .won = sqlite3_column_int(row, 1) != 0 };
    guint32 moves = 0;
    if (result.won && sqlite3_column_int(row, 2) != 0) {
        gint64 milliseconds = sqlite3_column_int64(row, 3);
        result.milliseconds = CLAMP(milliseconds, 0, G_MAXUINT32);
        moves = sqlite3_column_int64(row, 4);
    }
    add_result(tally_of(counter, lucie_sql_text(row, 0)), result, moves);
    add_result(counter->statistics->overall, result, moves);
}

static void add_import(LucieTally *tally, sqlite3_stmt *row)
{
    guint32 winning_streak = sqlite3_column_int64(row, 6);
    guint32 losing_streak = sqlite3_column_int64(row, 7);
    tally->played += sqlite3_column_int64(row, 2);
    tally->imported += sqlite3_column_int64(row, 2);
    tally->won += sqlite3_column_int64(row, 3);
    keep_least(&tally->best_milliseconds, (guint32)sqlite3_column_int64(row, 4) * 1000);
    keep_least(&tally->fewest_moves, sqlite3_column_int64(row, 5));
    tally->longest_winning_streak = MAX(tally->longest_winning_streak, winning_streak);
    tally->longest_losing_streak = MAX(tally->longest_losing_streak, losing_streak);
}

static void name_game(sqlite3_stmt *row, gpointer data)
{
    const Counter *counter = data;
    LucieTally *tally = g_hash_table_lookup(counter->by_game, lucie_sql_text(row, 0));
    if (tally != NULL) {
        g_free(tally->name);
        tally->name = g_strdup(lucie_sql_text(row, 1));
    }
}

static void count_import(sqlite3_stmt *row, gpointer data)
{
    const Counter *counter = data;
    add_import(tally_of(counter, lucie_sql_text(row, 0)), row);
    add_import(counter->statistics->overall, row);
    name_game(row, data);
}

static int count_all(sqlite3 *db, gpointer data)
{
    static const struct {
        const char *sql;
        LucieRowFunc row;
    } passes[] = {
        { "SELECT game, won, ranked, milliseconds, moves FROM records"
          " WHERE counts AND NOT reset ORDER BY id",
          count_record },
        { "SELECT game, name, played, won, best_seconds, fewest_moves, winning_streak,"
          "  losing_streak FROM imports WHERE NOT reset",
          count_import },
        { "SELECT plays.game, name FROM plays JOIN editions ON editions.id = edition"
          " WHERE NOT replaced ORDER BY touched",
          name_game },
    };
    const Counter *counter = data;
    gint64 n_resets = 0;
    int code =
        lucie_sql(db, "SELECT count(*) FROM resets", NULL, lucie_sql_keep_integer, &n_resets);
    counter->statistics->can_take_back = n_resets > 0;
    for (gsize i = 0; code == SQLITE_OK && i < G_N_ELEMENTS(passes); i++)
        code = lucie_sql(db, passes[i].sql, NULL, passes[i].row, data);
    return code;
}

static int most_played_first(gconstpointer a, gconstpointer b)
{
    const LucieTally *first = *(LucieTally *const *)a;
    const LucieTally *second = *(LucieTally *const *)b;
    if (first->played != second->played)
        return first->played > second->played ? -1 : 1;
    return strcmp(first->game, second->game);
}

LucieStatistics *lucie_statistics_read(LucieStore *store, GError **error)
{
    g_autoptr(LucieStatistics) statistics = g_new0(LucieStatistics, 1);
    statistics->overall = tally_new(NULL);
    statistics->games = g_ptr_array_new_with_free_func(tally_free);
    g_autoptr(GHashTable) by_game = g_hash_table_new(g_str_hash, g_str_equal);
    if (!lucie_store_read(store, count_all, &(Counter){ statistics, by_game }, error))
        return NULL;
    g_ptr_array_sort(statistics->games, most_played_first);
    return g_steal_pointer(&statistics);
}

void lucie_statistics_free(LucieStatistics *statistics)
{
    tally_free(statistics->overall);
    g_ptr_array_unref(statistics->games);
    g_free(statistics);
}

const LucieTally *lucie_statistics_find(const LucieStatistics *statistics, const char *game)
{
    for (guint i = 0; i < statistics->games->len; i++) {
        const LucieTally *tally = statistics->games->pdata[i];
        if (g_str_equal(tally->game, game))
            return tally;
    }
    return NULL;
}

#define LAST_RESET "(SELECT max(id) FROM resets)"
#define HIDE " SET reset = " LAST_RESET " WHERE NOT reset AND (?1 IS NULL OR game = ?1)"
#define SHOW " SET reset = 0 WHERE reset = " LAST_RESET

void lucie_statistics_reset(LucieStore *store, const char *game)
{
    lucie_store_change(store, "INSERT INTO resets (game) VALUES (?)", g_variant_new("(ms)", game));
    lucie_store_change(store, "UPDATE records" HIDE, g_variant_new("(ms)", game));
    lucie_store_change(store, "UPDATE imports" HIDE, g_variant_new("(ms)", game));
    lucie_store_submit(store);
}

void lucie_statistics_take_back_reset(LucieStore *store)
{
    lucie_store_change(store, "UPDATE records" SHOW, NULL);
    lucie_store_change(store, "UPDATE imports" SHOW, NULL);
    lucie_store_change(store, "DELETE FROM resets WHERE id = " LAST_RESET, NULL);
    lucie_saves_recount(store);
    lucie_store_submit(store);
}
