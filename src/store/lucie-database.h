/* lucie-database.h: the store's file: its format, opening it, and running SQL on it. */
#pragma once
#include "lucie-store.h"

#include <sqlite3.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3, sqlite3_close)

/* Each returns a SQLite result code. This one, for a file from a newer Lucie, is not SQLite's. */
enum {
    LUCIE_SQL_NEWER = 255
};

/* Creates and alters nothing. A missing or older file is read through a copy in memory. */
int lucie_database_open_to_read(const char *path, sqlite3 **db);
/* Creates or migrates the file as needed, but first looks without touching. */
int lucie_database_open_to_write(const char *path, sqlite3 **db, gboolean *created);
/* Leaves a damaged or newer file as it is, without moving the log into it. */
void lucie_database_close(sqlite3 *db, int last_code);

/* Begins a write transaction, unless a newer Lucie has taken the file over. @version changes
 * whenever another process has written. */
int lucie_database_begin_writing(sqlite3 *db, gint64 *version);
gboolean lucie_database_was_removed(sqlite3 *db);

gboolean lucie_database_is_damage(int code);
/* Renames the file and its log, and returns the new path; NULL if that cannot be done. */
char *lucie_database_set_aside(const char *path);
void lucie_database_set_error(GError **error, int code, const char *path);

/* Runs @sql with the items of the tuple @values, which may be NULL or floating, as its parameters.
 * @row, unless NULL, is called for each row. */
typedef void (*LucieRowFunc)(sqlite3_stmt *row, gpointer data);
int lucie_sql(sqlite3 *db, const char *sql, GVariant *values, LucieRowFunc row, gpointer data);
/* Keeps the first column as a gint64. */
void lucie_sql_keep_integer(sqlite3_stmt *row, gpointer integer);
/* Always valid UTF-8, and "" for NULL. Borrowed until the next row. */
const char *lucie_sql_text(sqlite3_stmt *row, int column);
GVariant *lucie_sql_blob(gconstpointer bytes, gsize size);
