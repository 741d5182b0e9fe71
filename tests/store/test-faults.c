/* Disks that fill, folders that lock, files that break, and other processes. */
#include "lucie-test-store.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

static void flush_and_listen(Player *player, gboolean succeeds)
{
    ck_assert_int_eq(lucie_store_flush(player->store, NULL), succeeds);
    player_listen();
}

/* The writer must find out for itself that it can go on. */
static void wait_for_catch_up(const Player *player)
{
    while (player->trouble != NULL)
        g_main_context_iteration(NULL, TRUE);
}

/* What the command line would find in the file at this moment. */
static char *saved_state(const Player *player)
{
    Player reader = { .path = player->path };
    player_launch_with(&reader, NULL, NULL, LUCIE_STORE_READ_ONLY);
    char *state = lucie_session_resume_last(reader.session, NULL) ? player_state(&reader) : NULL;
    player_quit(&reader);
    return state != NULL ? state : g_strdup("nothing");
}

static void assert_saved(const Player *player)
{
    g_autofree char *state = player_state(player);
    assert_text(saved_state(player), state);
}

static void limit_file_size(rlim_t bytes)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    (void)signal(SIGXFSZ, SIG_IGN);
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

START_TEST(full_disk_is_outlasted)
{
    g_autoptr(Player) player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 move");
    flush_and_listen(player, TRUE);

    limit_file_size(16384);
    player_do(player, "win sprint#2 move move undo relay relay#3 t1-f1 back sprint");
    flush_and_listen(player, FALSE);
    assert_contains(player->trouble, "not being saved");
    g_autofree char *state = player_state(player);
    assert_contains(state, "turn 1 of 2");

    limit_file_size(RLIM_INFINITY);
    wait_for_catch_up(player);
    assert_saved(player);
    assert_text(player_history(player), "relay#1 won, relay#3 lost");
    ck_assert_ptr_null(player->set_aside);
}
END_TEST

START_TEST(read_only_folder_is_outlasted)
{
    /* Permissions do not bind the superuser. */
    gboolean was_root = geteuid() == 0;
    if (was_root && seteuid(65534) != 0)
        ck_abort_msg("cannot become an ordinary user");
    Player *player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 win relay#2 move");
    player_quit(player);
    g_autofree char *folder = g_path_get_dirname(player->path);
    g_chmod(folder, 0500);
    g_chmod(player->path, _i == 0 ? 0600 : 0400);

    player_do(player, "relaunch move");
    flush_and_listen(player, FALSE);
    assert_contains(player->trouble, "read-only");
    ck_assert_uint_eq(lucie_engine_turns_done(player->engine), 2);
    assert_text(player_history(player), "relay#1 won");

    g_chmod(player->path, 0600);
    g_chmod(folder, 0700);
    flush_and_listen(player, TRUE);
    ck_assert_ptr_null(player->trouble);
    assert_saved(player);
    player_free(player);
    ck_assert(!was_root || seteuid(0) == 0);
}
END_TEST

static const struct {
    gsize offset, length; /* overwritten; or cut off there, if @length is 0 */
    const char *sql;
} damages[] = {
    { 0, 64 },
    { 4096, 40000 },
    { 6000, 0 },
    { .sql = "PRAGMA application_id = 7" },
};

static GBytes *read_file(const char *path)
{
    char *bytes = NULL;
    gsize size = 0;
    ck_assert(g_file_get_contents(path, &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static void damage(const char *path, gsize offset, gsize length)
{
    g_autoptr(GByteArray) bytes = g_bytes_unref_to_array(read_file(path));
    memset(bytes->data + offset, 0x5A, MIN(length, bytes->len - offset));
    ck_assert(g_file_set_contents(path, (const char *)bytes->data, length > 0 ? bytes->len : offset,
                                  NULL));
}

START_TEST(damaged_file_is_set_aside)
{
    g_autoptr(Player) player = player_new();
    g_autofree char *earlier = g_strconcat(player->path, ".damaged", NULL);
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 win");
    player_quit(player);
    if (damages[_i].sql != NULL)
        player_run_sql(player, damages[_i].sql);
    else
        damage(player->path, damages[_i].offset, damages[_i].length);
    ck_assert(g_file_set_contents(earlier, "earlier", -1, NULL));
    g_autoptr(GBytes) before = read_file(player->path);

    g_autofree char *files = player_files(player);
    g_autoptr(GError) error = NULL;
    player_launch_with(player, NULL, NULL, LUCIE_STORE_READ_ONLY);
    ck_assert(!lucie_session_resume_last(player->session, &error));
    ck_assert(g_error_matches(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_DAMAGED));
    assert_text(player_files(player), files);

    player_launch(player, RELAY_USUAL);
    ck_assert(!lucie_session_resume_last(player->session, NULL));
    player_do(player, "relay#2 move");
    flush_and_listen(player, TRUE);
    ck_assert(g_str_has_suffix(player->set_aside, "lucie.db.damaged-2"));
    ck_assert_ptr_null(player->trouble);
    g_autoptr(GBytes) after = read_file(player->set_aside);
    ck_assert(g_bytes_equal(before, after));
    g_autoptr(GBytes) untouched = read_file(earlier);
    ck_assert_uint_eq(g_bytes_get_size(untouched), strlen("earlier"));
    assert_saved(player);
}
END_TEST

START_TEST(damage_found_in_play_keeps_the_game)
{
    g_autoptr(Player) player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 move move");
    player_quit(player);
    /* Only the records are hit, so the game still opens. */
    player_run_sql(player, "PRAGMA writable_schema = ON;"
                           "UPDATE sqlite_master SET rootpage = (SELECT rootpage FROM sqlite_master"
                           "  WHERE name = 'turns') WHERE name = 'replays'");
    player_do(player, "relaunch win");
    g_autofree char *state = player_state(player);
    flush_and_listen(player, TRUE);
    ck_assert_ptr_nonnull(player->set_aside);
    player_do(player, "relaunch");
    assert_text(player_state(player), state);
    assert_text(player_history(player), "relay#1 won");
}
END_TEST

START_TEST(removed_file_is_written_again)
{
    g_autoptr(Player) player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "sprint#3 move relay#1 move move");
    flush_and_listen(player, TRUE);
    g_autofree char *folder = g_path_get_dirname(player->path);
    g_autofree char *elsewhere = g_strconcat(folder, "-moved", NULL);
    ck_assert_int_eq(g_rename(folder, elsewhere), 0);
    player_do(player, "t1-f1 relaunch");
    ck_assert_uint_eq(lucie_engine_turns_done(player->engine), 3);
    player_do(player, "sprint undo");
}
END_TEST

START_TEST(newer_file_is_left_alone)
{
    g_autoptr(Player) player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 win");
    player_quit(player);
    player_run_sql(player, "PRAGMA user_version = 1000");
    g_autofree char *files = player_files(player);

    player_launch(player, RELAY_USUAL);
    g_autoptr(GError) error = NULL;
    ck_assert(!lucie_session_resume_last(player->session, &error));
    ck_assert_ptr_null(error);
    player_do(player, "relay#2 win relay#3 back");
    flush_and_listen(player, FALSE);
    assert_contains(player->trouble, "newer version");
    ck_assert_ptr_null(lucie_statistics_read(player->store, &error));
    ck_assert(g_error_matches(error, LUCIE_STORE_ERROR, LUCIE_STORE_ERROR_NEWER));
    player_quit(player);
    assert_text(player_files(player), files);
}
END_TEST

typedef enum {
    NEVER_RAN,
    QUIT,
    STILL_RUNS,
    WAS_KILLED,
    WAS_KILLED_AND_LOST_ITS_INDEX,
    WAS_KILLED_WHILE_BEGINNING_ITS_LOG,
    WAS_KILLED_AND_ITS_LOG_SPOILT,
    N_WRITERS
} Writer;

/* Returns once the child has saved three turns. */
static pid_t start_writer(Player *player, Writer writer)
{
    pid_t child = fork();
    if (child == 0) {
        player_launch(player, RELAY_USUAL);
        player_do(player, "relay#1 move move move");
        lucie_store_flush(player->store, NULL);
        if (writer == QUIT)
            player_quit(player);
        (void)raise(writer == STILL_RUNS ? SIGSTOP : SIGKILL);
    }
    waitpid(child, NULL, WUNTRACED);
    return child;
}

START_TEST(reader_changes_nothing)
{
    g_autoptr(Player) player = player_new();
    pid_t child = _i == NEVER_RAN ? 0 : start_writer(player, _i);
    g_autofree char *index = g_strconcat(player->path, "-shm", NULL);
    if (_i == WAS_KILLED_AND_LOST_ITS_INDEX)
        ck_assert_int_eq(g_remove(index), 0);
    g_autofree char *log = g_strconcat(player->path, "-wal", NULL);
    if (_i == WAS_KILLED_WHILE_BEGINNING_ITS_LOG)
        ck_assert_int_eq(truncate(log, 32), 0);
    if (_i == WAS_KILLED_AND_ITS_LOG_SPOILT)
        damage(log, 0, 64);
    g_autofree char *before = player_files(player);
    g_autofree char *state = saved_state(player);
    g_autofree char *after = player_files(player);
    if (_i == STILL_RUNS) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    assert_contains(state, _i == NEVER_RAN || _i >= WAS_KILLED_WHILE_BEGINNING_ITS_LOG
                               ? "nothing"
                               : "turn 3 of 3");
    ck_assert_str_eq(after, before);
}
END_TEST

/* With no session bus, a second launch cannot find the first window. */
START_TEST(two_windows_never_mix_their_turns)
{
    g_autoptr(Player) player = player_new();
    player_launch(player, RELAY_USUAL);
    player_do(player, "relay#1 t1-t2 t1-t2");
    flush_and_listen(player, TRUE);
    Player other = { .path = player->path };
    player_do(&other, "relaunch restart t1-f1");
    player_quit(&other);

    player_do(player, "t2-t1");
    flush_and_listen(player, TRUE);
    flush_and_listen(player, TRUE);
    assert_saved(player);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("faults");
    TCase *tcase = tcase_create("faults");
    tcase_add_test(tcase, full_disk_is_outlasted);
    tcase_add_loop_test(tcase, read_only_folder_is_outlasted, 0, 2);
    lucie_test_add_rows(tcase, damaged_file_is_set_aside, damages);
    tcase_add_test(tcase, damage_found_in_play_keeps_the_game);
    tcase_add_test(tcase, removed_file_is_written_again);
    tcase_add_test(tcase, newer_file_is_left_alone);
    tcase_add_loop_test(tcase, reader_changes_nothing, 0, N_WRITERS);
    tcase_add_test(tcase, two_windows_never_mix_their_turns);
    suite_add_tcase(suite, tcase);
    return suite;
}
