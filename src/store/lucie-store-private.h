/* lucie-store-private.h: how the rest of this folder reads and changes the store. */
#pragma once
#include "lucie-database.h"

/* Notes a statement, as for lucie_sql(). @sql must be static. A read-only store ignores it. */
void lucie_store_change(LucieStore *store, const char *sql, GVariant *values);
/* Hands the changes noted so far to the writer: the file will get all of them, or none. */
void lucie_store_submit(LucieStore *store);

/* Calls @func, which returns a SQLite result code, on a snapshot with every change that can be
 * written in it. */
typedef int (*LucieReadFunc)(sqlite3 *db, gpointer data);
gboolean lucie_store_read(LucieStore *store, LucieReadFunc func, gpointer data, GError **error);
/* The same for a single statement. */
gboolean lucie_store_select(LucieStore *store, const char *sql, GVariant *values, LucieRowFunc row,
                            gpointer data, GError **error);
/* Whether the watcher hears of this @error too, so that a caller need not pass it on. */
gboolean lucie_store_reports(const LucieStore *store, const GError *error);

/* Turns are written one by one, which works only while the file has all those before. @func is
 * called from the main loop when it may not: the file @is_new, or another process has written.
 * One that is being taken away gets its last call at once. */
typedef void (*LucieResendFunc)(gboolean is_new, gpointer data);
void lucie_store_set_resender(LucieStore *store, LucieResendFunc func, gpointer data);
