#include "lucie-store-private.h"

#include <glib/gi18n-lib.h>
#include <pthread.h> /* rather than GMutex, which ThreadSanitizer cannot see into */

enum {
    RETRY_SECONDS = 2
};

typedef struct {
    const char *sql;
    GVariant *values;
} Change;

/* What the main loop has yet to hear. */
typedef struct {
    gboolean trouble_changed;
    char *set_aside;
    gboolean file_is_new, others_wrote;
} News;

struct LucieStore {
    char *path;
    LucieStoreMode mode;

    /* The caller's thread alone. */
    GPtrArray *noted;
    GThread *writer;
    GSource *messenger;
    LucieStoreWatcher watcher;
    LucieResendFunc resend;
    gpointer resend_data;

    /* Held through disk work, so a move never takes it. Taken before @lock. */
    pthread_mutex_t file_lock;
    sqlite3 *db;    /* NULL until the first write, and after a failed one */
    gint64 version; /* as of our last write; 0 before it */
    GPtrArray *backlog;
    gboolean had_file; /* so a new one would lack more than the backlog */

    pthread_mutex_t lock;
    pthread_cond_t wake;
    GPtrArray *submitted;
    gboolean closing;
    char *trouble;
    News news;
};

static void change_free(gpointer data)
{
    Change *change = data;
    g_clear_pointer(&change->values, g_variant_unref);
    g_free(change);
}

/* Moves every change from one list to the end of another. */
static void hand_over(GPtrArray **from, GPtrArray *to)
{
    g_ptr_array_extend_and_steal(to, *from);
    *from = g_ptr_array_new_with_free_func(change_free);
}

/* ---- Telling the main loop ---- */

static News *begin_news(LucieStore *store)
{
    pthread_mutex_lock(&store->lock);
    return &store->news;
}

static void end_news(LucieStore *store)
{
    pthread_mutex_unlock(&store->lock);
    g_source_set_ready_time(store->messenger, 0);
}

static void resend_if_needed(LucieStore *store)
{
    pthread_mutex_lock(&store->lock);
    News news = store->news;
    store->news.file_is_new = store->news.others_wrote = FALSE;
    pthread_mutex_unlock(&store->lock);
    if (store->resend != NULL && (news.file_is_new || news.others_wrote))
        store->resend(news.file_is_new, store->resend_data);
}

static gboolean deliver_news(gpointer data)
{
    LucieStore *store = data;
    const LucieStoreWatcher *watcher = &store->watcher;
    resend_if_needed(store);
    pthread_mutex_lock(&store->lock);
    News news = store->news;
    store->news.trouble_changed = FALSE;
    store->news.set_aside = NULL;
    g_autofree char *trouble = g_strdup(store->trouble);
    pthread_mutex_unlock(&store->lock);

    if (watcher->set_aside != NULL && news.set_aside != NULL) {
        g_autofree char *name = g_filename_display_name(news.set_aside);
        g_autofree char *message = g_strdup_printf(_("The file of saved games was damaged, so a "
                                                     "new one was begun. The old one is now %s."),
                                                   name);
        watcher->set_aside(message, news.set_aside, watcher->data);
    }
    if (watcher->trouble != NULL && news.trouble_changed)
        watcher->trouble(trouble, watcher->data);
    g_free(news.set_aside);
    return G_SOURCE_CONTINUE;
}

static gboolean dispatch_messenger(GSource *source, GSourceFunc callback, gpointer data)
{
    g_source_set_ready_time(source, -1);
    return callback(data);
}

static void report_trouble(LucieStore *store, const GError *fault)
{
    g_autofree char *message =
        fault != NULL ? g_strdup_printf(_("Your game is not being saved. %s"), fault->message)
                      : NULL;
    /* Only the holder of the file lock changes it, so that holder may read it. */
    if (g_strcmp0(message, store->trouble) == 0)
        return;
    begin_news(store)->trouble_changed = TRUE;
    g_free(store->trouble);
    store->trouble = g_steal_pointer(&message);
    pthread_cond_signal(&store->wake); /* Retrying is the writer's job, whoever met the fault. */
    end_news(store);
}

/* ---- With the file lock held ---- */

static void close_file(LucieStore *store, int last_code)
{
    lucie_database_close(g_steal_pointer(&store->db), last_code);
    store->version = 0;
}

static gboolean set_aside(LucieStore *store)
{
    close_file(store, SQLITE_CORRUPT);
    char *aside = lucie_database_set_aside(store->path);
    if (aside == NULL)
        return FALSE;
    News *news = begin_news(store);
    g_free(news->set_aside);
    news->set_aside = aside;
    news->file_is_new = TRUE;
    end_news(store);
    return TRUE;
}

static int commit_backlog(LucieStore *store)
{
    int code = SQLITE_OK;
    gboolean created = FALSE;
    if (store->db != NULL && lucie_database_was_removed(store->db))
        close_file(store, SQLITE_OK);
    if (store->db == NULL)
        code = lucie_database_open_to_write(store->path, &store->db, &created);

    gint64 version = 0;
    if (code == SQLITE_OK)
        code = lucie_database_begin_writing(store->db, &version);
    gboolean others_wrote = store->version != 0 && version != store->version;
    store->version = version;
    if ((created && store->had_file) || others_wrote) {
        News *news = begin_news(store);
        news->file_is_new |= created;
        news->others_wrote |= others_wrote;
        end_news(store);
    }

    for (guint i = 0; code == SQLITE_OK && i < store->backlog->len; i++) {
        const Change *change = store->backlog->pdata[i];
        code = lucie_sql(store->db, change->sql, change->values, NULL, NULL);
    }
    if (code == SQLITE_OK)
        code = lucie_sql(store->db, "COMMIT", NULL, NULL, NULL);
    if (code != SQLITE_OK)
        close_file(store, code);
    store->had_file |= code == SQLITE_OK;
    return code;
}

static gboolean write_all(LucieStore *store, GError **error)
{
    pthread_mutex_lock(&store->lock);
    hand_over(&store->submitted, store->backlog);
    pthread_mutex_unlock(&store->lock);
    if (store->backlog->len == 0)
        return TRUE;

    int code = commit_backlog(store);
    /* A file that is opened without locks looks damaged if another process starts to write just
     * then, so damage is believed only when a second connection finds it too. */
    if (lucie_database_is_damage(code))
        code = commit_backlog(store);
    if (lucie_database_is_damage(code) && set_aside(store))
        code = commit_backlog(store);

    GError *fault = NULL;
    if (code == SQLITE_OK)
        g_ptr_array_set_size(store->backlog, 0);
    else
        lucie_database_set_error(&fault, code, store->path);
    report_trouble(store, fault);
    if (fault != NULL)
        g_propagate_error(error, fault);
    return code == SQLITE_OK;
}

static int read_snapshot(LucieStore *store, LucieReadFunc func, gpointer data)
{
    g_autoptr(sqlite3) visitor = NULL;
    store->had_file |= g_file_test(store->path, G_FILE_TEST_EXISTS);
    int code = store->db != NULL ? SQLITE_OK : lucie_database_open_to_read(store->path, &visitor);
    sqlite3 *db = store->db != NULL ? store->db : visitor;
    if (code == SQLITE_OK)
        code = lucie_sql(db, "BEGIN", NULL, NULL, NULL);
    if (code == SQLITE_OK) {
        code = func(db, data);
        lucie_sql(db, "ROLLBACK", NULL, NULL, NULL);
    }
    return code;
}

/* ---- The writer ---- */

/* FALSE once the store is closing. In trouble it waits out a pause, however many turns come, since
 * each try goes through the whole backlog. */
static gboolean wait_for_work(LucieStore *store)
{
    struct timespec retry;
    clock_gettime(CLOCK_MONOTONIC, &retry);
    retry.tv_sec += RETRY_SECONDS;

    pthread_mutex_lock(&store->lock);
    while (!store->closing && (store->trouble != NULL || store->submitted->len == 0)) {
        if (store->trouble == NULL)
            pthread_cond_wait(&store->wake, &store->lock);
        else if (pthread_cond_timedwait(&store->wake, &store->lock, &retry) != 0)
            break;
    }
    gboolean closing = store->closing;
    pthread_mutex_unlock(&store->lock);
    return !closing;
}

static gpointer run_writer(gpointer data)
{
    while (wait_for_work(data))
        lucie_store_flush(data, NULL);
    return NULL;
}

/* ---- The store ---- */

char *lucie_store_default_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "lucie", "lucie.db", NULL);
}

LucieStore *lucie_store_new(const char *path, LucieStoreMode mode)
{
    static const GSourceFuncs messenger_funcs = { .dispatch = dispatch_messenger };
    LucieStore *store = g_new0(LucieStore, 1);
    store->path = g_strdup(path);
    store->mode = mode;
    store->noted = g_ptr_array_new_with_free_func(change_free);
    store->submitted = g_ptr_array_new_with_free_func(change_free);
    store->backlog = g_ptr_array_new_with_free_func(change_free);

    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&store->wake, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&store->lock, NULL);
    pthread_mutex_init(&store->file_lock, NULL);

    store->messenger = g_source_new((GSourceFuncs *)&messenger_funcs, sizeof(GSource));
    g_source_set_callback(store->messenger, deliver_news, store, NULL);
    g_source_attach(store->messenger, NULL);
    return store;
}

void lucie_store_free(LucieStore *store)
{
    if (store->writer != NULL) {
        pthread_mutex_lock(&store->lock);
        store->closing = TRUE;
        pthread_cond_signal(&store->wake);
        pthread_mutex_unlock(&store->lock);
        g_thread_join(store->writer);
    }
    lucie_store_flush(store, NULL);
    close_file(store, SQLITE_OK);

    g_source_destroy(store->messenger);
    g_source_unref(store->messenger);
    pthread_cond_destroy(&store->wake);
    pthread_mutex_destroy(&store->lock);
    pthread_mutex_destroy(&store->file_lock);
    g_ptr_array_unref(store->noted);
    g_ptr_array_unref(store->submitted);
    g_ptr_array_unref(store->backlog);
    g_free(store->news.set_aside);
    g_free(store->trouble);
    g_free(store->path);
    g_free(store);
}

void lucie_store_watch(LucieStore *store, const LucieStoreWatcher *watcher)
{
    store->watcher = *watcher;
}

void lucie_store_set_resender(LucieStore *store, LucieResendFunc func, gpointer data)
{
    if (store->resend != NULL) {
        lucie_store_flush(store, NULL);
        resend_if_needed(store);
    }
    store->resend = func;
    store->resend_data = data;
}

void lucie_store_change(LucieStore *store, const char *sql, GVariant *values)
{
    Change *change = g_new(Change, 1);
    *change = (Change){ sql, values != NULL ? g_variant_ref_sink(values) : NULL };
    g_ptr_array_add(store->noted, change);
}

void lucie_store_submit(LucieStore *store)
{
    if (store->mode == LUCIE_STORE_READ_ONLY) {
        g_ptr_array_set_size(store->noted, 0);
        return;
    }
    pthread_mutex_lock(&store->lock);
    hand_over(&store->noted, store->submitted);
    pthread_mutex_unlock(&store->lock);
    pthread_cond_signal(&store->wake);
    if (store->writer == NULL)
        store->writer = g_thread_new("lucie-store", run_writer, store);
}

gboolean lucie_store_flush(LucieStore *store, GError **error)
{
    pthread_mutex_lock(&store->file_lock);
    gboolean written = write_all(store, error);
    pthread_mutex_unlock(&store->file_lock);
    return written;
}

gboolean lucie_store_read(LucieStore *store, LucieReadFunc func, gpointer data, GError **error)
{
    pthread_mutex_lock(&store->file_lock);
    write_all(store, NULL);
    int code = read_snapshot(store, func, data);
    /* As in writing, it takes two findings. This read has failed either way. */
    if (lucie_database_is_damage(code) && store->mode == LUCIE_STORE_READ_WRITE &&
        lucie_database_is_damage(read_snapshot(store, func, data)))
        set_aside(store);
    pthread_mutex_unlock(&store->file_lock);

    if (code != SQLITE_OK)
        lucie_database_set_error(error, code, store->path);
    return code == SQLITE_OK;
}

typedef struct {
    const char *sql;
    GVariant *values;
    LucieRowFunc row;
    gpointer data;
} Selection;

static int run_selection(sqlite3 *db, gpointer data)
{
    const Selection *selection = data;
    return lucie_sql(db, selection->sql, selection->values, selection->row, selection->data);
}

gboolean lucie_store_select(LucieStore *store, const char *sql, GVariant *values, LucieRowFunc row,
                            gpointer data, GError **error)
{
    g_autoptr(GVariant) tuple = values != NULL ? g_variant_ref_sink(values) : NULL;
    return lucie_store_read(store, run_selection, &(Selection){ sql, tuple, row, data }, error);
}

gboolean lucie_store_reports(const LucieStore *store, const GError *error)
{
    return store->mode == LUCIE_STORE_READ_WRITE && error->domain == LUCIE_STORE_ERROR &&
           error->code != LUCIE_STORE_ERROR_FAILED;
}
