#include "lucie-database.h"

#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

#define APPLICATION_ID 0x4C756369 /* "Luci" */

/* Step n turns format n into format n + 1, so a new file goes through them all. A step that has
 * been released never changes: add another. docs/saving.md describes each column. */
static const char *const migrations[] = {
    "CREATE TABLE editions (id INTEGER PRIMARY KEY, game TEXT, name TEXT, rules TEXT,"
    "  needs_module INTEGER, shape TEXT);"
    "CREATE TABLE plays (id INTEGER PRIMARY KEY, game TEXT, edition INTEGER, number INTEGER,"
    "  start BLOB, ranked INTEGER, touched INTEGER, replaced INTEGER, started INTEGER,"
    "  won INTEGER, turns_done INTEGER, milliseconds INTEGER, hints INTEGER, undos INTEGER,"
    "  score INTEGER, carried INTEGER);"
    "CREATE TABLE turns (play INTEGER, n INTEGER, turn BLOB, PRIMARY KEY (play, n)) WITHOUT ROWID;"
    "CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, reset INTEGER DEFAULT 0,"
    "  counts INTEGER DEFAULT 1, game TEXT, won INTEGER, ranked INTEGER, milliseconds INTEGER,"
    "  moves INTEGER, edition INTEGER, hints INTEGER, undos INTEGER, score INTEGER,"
    "  finished INTEGER, number INTEGER, deal INTEGER, play INTEGER);"
    "CREATE INDEX records_by_deal ON records (deal);"
    "CREATE TABLE replays (record INTEGER PRIMARY KEY, start BLOB, turns BLOB);"
    "CREATE TABLE imports (peer TEXT PRIMARY KEY, reset INTEGER DEFAULT 0, game TEXT, name TEXT,"
    "  played INTEGER, won INTEGER, best_seconds INTEGER, fewest_moves INTEGER,"
    "  winning_streak INTEGER, losing_streak INTEGER) WITHOUT ROWID;"
    "CREATE TABLE resets (id INTEGER PRIMARY KEY, game TEXT);"
    "CREATE TABLE notes (name TEXT PRIMARY KEY, value) WITHOUT ROWID;",
};

enum {
    FORMAT = G_N_ELEMENTS(migrations),
    BUSY_MILLISECONDS = 1000,
};

GQuark lucie_store_error_quark(void)
{
    return g_quark_from_static_string("lucie-store-error-quark");
}

/* ---- Statements ---- */

static void bind(sqlite3_stmt *statement, int index, GVariant *value)
{
    switch (g_variant_classify(value)) {
    case G_VARIANT_CLASS_BOOLEAN:
        sqlite3_bind_int(statement, index, g_variant_get_boolean(value));
        break;
    case G_VARIANT_CLASS_UINT32:
        sqlite3_bind_int64(statement, index, g_variant_get_uint32(value));
        break;
    case G_VARIANT_CLASS_INT64:
        sqlite3_bind_int64(statement, index, g_variant_get_int64(value));
        break;
    case G_VARIANT_CLASS_STRING:
        sqlite3_bind_text(statement, index, g_variant_get_string(value, NULL), -1,
                          SQLITE_TRANSIENT);
        break;
    case G_VARIANT_CLASS_ARRAY:
        sqlite3_bind_blob64(statement, index,
                            g_memdup2(g_variant_get_data(value), g_variant_get_size(value)),
                            g_variant_get_size(value), g_free);
        break;
    default: {
        g_autoptr(GVariant) held = g_variant_get_maybe(value);
        if (held != NULL)
            bind(statement, index, held);
    }
    }
}

int lucie_sql(sqlite3 *db, const char *sql, GVariant *values, LucieRowFunc row, gpointer data)
{
    g_autoptr(GVariant) tuple = values != NULL ? g_variant_ref_sink(values) : NULL;
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
    if (code != SQLITE_OK)
        return code;

    for (gsize i = 0; tuple != NULL && i < g_variant_n_children(tuple); i++) {
        g_autoptr(GVariant) value = g_variant_get_child_value(tuple, i);
        bind(statement, (int)i + 1, value);
    }
    while (sqlite3_step(statement) == SQLITE_ROW)
        if (row != NULL)
            row(statement, data);
    return sqlite3_finalize(statement);
}

void lucie_sql_keep_integer(sqlite3_stmt *row, gpointer integer)
{
    *(gint64 *)integer = sqlite3_column_int64(row, 0);
}

const char *lucie_sql_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    return text != NULL && g_utf8_validate(text, -1, NULL) ? text : "";
}

GVariant *lucie_sql_blob(gconstpointer bytes, gsize size)
{
    return g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, bytes, size, 1);
}

static int run_script(sqlite3 *db, const char *sql)
{
    return sqlite3_exec(db, sql, NULL, NULL, NULL);
}

/* ---- Formats ---- */

static int read_format(sqlite3 *db, gint64 *format)
{
    gint64 application = 0;
    gint64 n_tables = 0;
    int code = lucie_sql(db, "PRAGMA user_version", NULL, lucie_sql_keep_integer, format);
    if (code == SQLITE_OK)
        code = lucie_sql(db, "PRAGMA application_id", NULL, lucie_sql_keep_integer, &application);
    if (code != SQLITE_OK)
        return code;
    if (application == APPLICATION_ID && *format > 0)
        return *format > FORMAT ? LUCIE_SQL_NEWER : SQLITE_OK;
    if (*format > FORMAT)
        return LUCIE_SQL_NEWER;

    /* Only a blank file may lack our mark. */
    code = lucie_sql(db, "SELECT count(*) FROM sqlite_master", NULL, lucie_sql_keep_integer,
                     &n_tables);
    return code == SQLITE_OK && (n_tables > 0 || *format != 0) ? SQLITE_NOTADB : code;
}

static int migrate(sqlite3 *db, gint64 *from)
{
    int code = run_script(db, "BEGIN IMMEDIATE");
    if (code == SQLITE_OK)
        code = read_format(db, from);
    for (gint64 step = *from; code == SQLITE_OK && step < FORMAT; step++) {
        g_autofree char *script =
            g_strdup_printf("%s; PRAGMA application_id = %d; PRAGMA user_version = %d",
                            migrations[step], APPLICATION_ID, (int)step + 1);
        code = run_script(db, script);
    }
    return code == SQLITE_OK ? run_script(db, "COMMIT") : code;
}

/* ---- Opening ---- */

static gboolean has_log(const char *path)
{
    g_autofree char *log = g_strconcat(path, "-wal", NULL);
    return g_file_test(log, G_FILE_TEST_EXISTS);
}

/* Every process that is using the log holds a lock on this byte of its index. */
static gboolean is_in_use(const char *path)
{
    g_autofree char *index = g_strconcat(path, "-shm", NULL);
    int fd = g_open(index, O_RDONLY | O_CLOEXEC, 0);
    if (fd < 0)
        return FALSE;
    struct flock lock = { .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 128, .l_len = 1 };
    gboolean in_use = fcntl(fd, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    g_close(fd, NULL);
    return in_use;
}

static int open_uri(const char *path, const char *options, sqlite3 **db)
{
    g_autofree char *escaped = g_uri_escape_string(path, NULL, FALSE);
    g_autofree char *uri = g_strconcat("file:", escaped, "?", options, NULL);
    int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX | SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    int code = sqlite3_open_v2(uri, db, flags, NULL);
    sqlite3_busy_timeout(*db, BUSY_MILLISECONDS);
    return code;
}

/* Even a read-only connection makes a log and its index, so each case needs its own options. */
static int open_untouched(const char *path, sqlite3 **db, gint64 *format)
{
    int code = SQLITE_OK;
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        code = open_uri("", "mode=memory", db);
    } else if (!has_log(path)) {
        code = open_uri(path, "mode=ro&immutable=1", db);
    } else if (is_in_use(path)) {
        code = open_uri(path, "mode=ro&readonly_shm=1", db);
    } else {
        /* A crash left the log. Sharing its index would stall if it is empty or torn. */
        code = open_uri(path, "mode=ro&vfs=unix-none", db);
        if (code == SQLITE_OK)
            code = sqlite3_db_config(*db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
        if (code == SQLITE_OK)
            code = run_script(*db, "PRAGMA locking_mode = EXCLUSIVE");
    }
    return code == SQLITE_OK ? read_format(*db, format) : code;
}

int lucie_database_open_to_read(const char *path, sqlite3 **db)
{
    g_autoptr(sqlite3) file = NULL;
    gint64 format = 0;
    int code = open_untouched(path, &file, &format);
    if (code != SQLITE_OK || format == FORMAT) {
        *db = g_steal_pointer(&file);
        return code;
    }

    code = open_uri("", "mode=memory", db);
    if (code == SQLITE_OK && format > 0) {
        sqlite3_backup *copy = sqlite3_backup_init(*db, "main", file, "main");
        if (copy == NULL)
            return sqlite3_errcode(*db);
        int step = sqlite3_backup_step(copy, -1);
        code = sqlite3_backup_finish(copy);
        /* Finishing says nothing of a step that found the file busy. */
        if (code == SQLITE_OK && step != SQLITE_DONE)
            code = step;
    }
    return code == SQLITE_OK ? migrate(*db, &format) : code;
}

int lucie_database_open_to_write(const char *path, sqlite3 **db, gboolean *created)
{
    gint64 format = 0;
    int code = open_untouched(path, db, &format);
    g_clear_pointer(db, sqlite3_close);
    if (code == LUCIE_SQL_NEWER || lucie_database_is_damage(code))
        return code;

    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700); /* A failure shows in the next line. */
    code = open_uri(path, "mode=rwc", db);
    /* With a log, a commit outlives the process without waiting for the disk. */
    if (code == SQLITE_OK)
        code = run_script(*db, "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = WAL;"
                               "PRAGMA journal_size_limit = 4194304");
    if (code == SQLITE_OK)
        code = migrate(*db, &format);
    *created = code == SQLITE_OK && format == 0;
    return code;
}

void lucie_database_close(sqlite3 *db, int last_code)
{
    if (db != NULL && (last_code == LUCIE_SQL_NEWER || lucie_database_is_damage(last_code)))
        sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(db);
}

int lucie_database_begin_writing(sqlite3 *db, gint64 *version)
{
    gint64 format = 0;
    int code = run_script(db, "BEGIN IMMEDIATE");
    if (code == SQLITE_OK)
        code = read_format(db, &format);
    if (code == SQLITE_OK)
        code = lucie_sql(db, "PRAGMA data_version", NULL, lucie_sql_keep_integer, version);
    return code;
}

gboolean lucie_database_was_removed(sqlite3 *db)
{
    int moved = 0;
    sqlite3_file_control(db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

/* ---- Faults ---- */

gboolean lucie_database_is_damage(int code)
{
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

char *lucie_database_set_aside(const char *path)
{
    g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
    for (guint n = 2; g_file_test(aside, G_FILE_TEST_EXISTS); n++) {
        g_free(aside);
        aside = g_strdup_printf("%s.damaged-%u", path, n);
    }
    if (g_rename(path, aside) != 0)
        return NULL;

    static const char *const suffixes[] = { "-wal", "-shm" };
    for (gsize i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *from = g_strconcat(path, suffixes[i], NULL);
        g_autofree char *to = g_strconcat(aside, suffixes[i], NULL);
        (void)g_rename(from, to); /* There may be none. */
    }
    return g_steal_pointer(&aside);
}

void lucie_database_set_error(GError **error, int code, const char *path)
{
    g_autofree char *name = g_filename_display_name(path);
    if (code == LUCIE_SQL_NEWER)
        g_set_error(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_NEWER,
                    _("%s is from a newer version of Lucie, and has been left as it is."), name);
    else if (lucie_database_is_damage(code))
        g_set_error(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_DAMAGED, _("%s is damaged."), name);
    else if (code == SQLITE_FULL)
        g_set_error(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_FAILED,
                    _("The disk that holds %s is full."), name);
    else if (code == SQLITE_READONLY || code == SQLITE_CANTOPEN || code == SQLITE_PERM)
        g_set_error(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_FAILED,
                    _("%s cannot be opened, or its folder is read-only."), name);
    else
        g_set_error(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_FAILED, _("%s cannot be used: %s."),
                    name, sqlite3_errstr(code));
}
