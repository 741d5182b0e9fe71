/* SIGKILL at 200 random moments: the store always opens, with every turn older than 100 ms.
 * Time that the writer spent waiting for a processor does not count, so a busy machine passes. */
#include "lucie-test-store.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>

enum {
    N_ROUNDS = 25,
    N_PLAYERS = 8, /* side by side, so that 200 lives take a few seconds */
    MOST_TURNS = 4096,
    LONGEST_WAIT = 60,    /* in turns */
    TURNS_PER_FLUSH = 50, /* further apart than GRACE: the rest are left to the writer's thread */
    PAUSE = 4 * G_TIME_SPAN_MILLISECOND,
    GRACE = 100 * G_TIME_SPAN_MILLISECOND,
};

/* Shared with the child, which counts its turns. */
typedef struct {
    gint made, flushed;
    gint64 made_at[MOST_TURNS];
} Diary;

typedef struct {
    Player *player;
    Diary *diary;
    pid_t child;
    gint64 deadline; /* turns made before it must survive */
    guint turns;     /* in the store before this life */
} Life;

/* Turn @n of an endless game, in which no two nearby positions are alike. */
static LucieMove move_of_turn(guint n)
{
    return n / 40 % 2 == 0 ? lucie_move_cards(1, 2, 1) : lucie_move_cards(2, 1, 1);
}

static G_NORETURN void play_until_killed(const Life *life)
{
    Player *player = life->player;
    player_launch(player, RELAY_USUAL);
    if (!lucie_session_resume_last(player->session, NULL))
        lucie_session_deal(player->session, player_game(player, "relay"), 1, NULL);
    for (guint i = 0; i < MOST_TURNS; i++) {
        if (!lucie_engine_play(player->engine, move_of_turn(life->turns + i), NULL))
            _exit(1);
        life->diary->made_at[i] = g_get_monotonic_time();
        int made = g_atomic_int_add(&life->diary->made, 1) + 1;
        if (made % TURNS_PER_FLUSH == 0 && lucie_store_flush(player->store, NULL))
            g_atomic_int_set(&life->diary->flushed, made);
        player_listen();
        g_usleep(PAUSE);
    }
    _exit(1);
}

static guint count_saved_turns(Player *player)
{
    g_autoptr(GError) error = NULL;
    player_launch_with(player, NULL, NULL, LUCIE_STORE_READ_ONLY);
    guint turns = 0;
    if (lucie_session_resume_last(player->session, &error)) {
        turns = lucie_engine_turns_done(player->engine);
        ck_assert_uint_eq(lucie_engine_n_turns(player->engine), turns);
        ck_assert_uint_eq(lucie_length(player->engine, 2), MIN(turns % 80, 80 - turns % 80));
    }
    ck_assert_msg(error == NULL, "%s", error != NULL ? error->message : "");
    player_quit(player);
    return turns;
}

/* How long the threads of @child have been ready to run but kept waiting. */
static gint64 time_starved(pid_t child)
{
    g_autofree char *folder = g_strdup_printf("/proc/%d/task", child);
    g_autoptr(GDir) threads = g_dir_open(folder, 0, NULL);
    gint64 nanoseconds = 0;
    for (const char *name = NULL; threads != NULL && (name = g_dir_read_name(threads)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, "schedstat", NULL);
        g_autofree char *text = NULL;
        if (g_file_get_contents(path, &text, NULL, NULL))
            nanoseconds += g_ascii_strtoll(text + strcspn(text, " "), NULL, 10);
    }
    return nanoseconds / 1000;
}

/* It is frozen first, since a dead process has no record of its waits. */
static void strike(Life *life)
{
    int status = 0;
    gint64 now = g_get_monotonic_time();
    kill(life->child, SIGSTOP);
    waitpid(life->child, &status, WUNTRACED);
    life->deadline = now - GRACE - time_starved(life->child);
    kill(life->child, SIGKILL);
}

/* Returns how many turns were due. */
static guint check_death(Life *life)
{
    int status = 0;
    waitpid(life->child, &status, 0);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    guint made = life->diary->made;
    guint due = life->diary->flushed;
    while (due < made && life->diary->made_at[due] < life->deadline)
        due++;

    guint saved = count_saved_turns(life->player);
    ck_assert_uint_ge(saved, life->turns + due);
    ck_assert_uint_le(saved, life->turns + made + 1);
    life->turns = saved;
    memset(life->diary, 0, sizeof *life->diary);
    return due;
}

START_TEST(killed_writer_loses_nothing)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    Life lives[N_PLAYERS] = { 0 };
    for (guint i = 0; i < N_PLAYERS; i++) {
        lives[i].player = player_new();
        lives[i].diary =
            mmap(NULL, sizeof(Diary), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    }

    guint due = 0;
    for (guint round = 0; round < N_ROUNDS; round++) {
        for (guint i = 0; i < N_PLAYERS; i++)
            if ((lives[i].child = fork()) == 0)
                play_until_killed(&lives[i]);
        for (guint i = 0; i < N_PLAYERS; i++) {
            Life *life = &lives[(i + round) % N_PLAYERS];
            ck_assert_int_gt(life->child, 0);
            /* The first deaths come while the file is being created. */
            int turns = round < 2 ? 0 : g_rand_int_range(random, 0, LONGEST_WAIT);
            while (g_atomic_int_get(&life->diary->made) < turns)
                g_usleep(PAUSE);
            g_usleep(g_rand_int_range(random, 0, PAUSE));
            strike(life);
        }
        for (guint i = 0; i < N_PLAYERS; i++)
            due += check_death(&lives[i]);
    }
    ck_assert_uint_gt(due, 200);

    for (guint i = 0; i < N_PLAYERS; i++) {
        player_free(lives[i].player);
        munmap(lives[i].diary, sizeof(Diary));
    }
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("kill");
    TCase *tcase = tcase_create("kill");
    tcase_add_test(tcase, killed_writer_loses_nothing);
    suite_add_tcase(suite, tcase);
    return suite;
}
