#include "lucie-fuzz.h"

#include "lucie-catalogue.h"
#include "lucie-text.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

const LucieFuzzTarget *lucie_fuzz_target(guint index)
{
    static const LucieFuzzTarget *const targets[] = {
        &lucie_fuzz_rules, &lucie_fuzz_positions, &lucie_fuzz_moves,
        &lucie_fuzz_saves, &lucie_fuzz_imports,   &lucie_fuzz_input,
    };
    return index < G_N_ELEMENTS(targets) ? targets[index] : NULL;
}

/* ---- The process's own things; libFuzzer gives a target nowhere else to keep them ---- */

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    return remove(path);
}

static void remove_folder(void)
{
    g_autofree char *folder = lucie_fuzz_path(NULL);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

char *lucie_fuzz_path(const char *name)
{
    static char *folder;
    if (folder == NULL) {
        folder = g_dir_make_tmp("lucie-fuzz-XXXXXX", NULL);
        g_assert_nonnull(folder);
        g_assert_cmpint(atexit(remove_folder), ==, 0);
    }
    return g_build_filename(folder, name, NULL);
}

LucieEngine *lucie_fuzz_catalogue(void)
{
    static LucieEngine *engine;
    if (engine == NULL) {
        g_autofree char *data = lucie_fuzz_path("data");
        g_setenv("XDG_DATA_HOME", data, TRUE);
        engine = lucie_engine_new();
        g_assert_true(lucie_engine_init(engine, lucie_catalogue_register, NULL));
    }
    return engine;
}

LucieEngine *lucie_fuzz_engine(LucieGame *game)
{
    static GHashTable *engines;
    if (engines == NULL)
        engines = g_hash_table_new(NULL, NULL);
    LucieEngine *engine = g_hash_table_lookup(engines, game);
    if (engine == NULL) {
        engine = lucie_engine_new();
        lucie_engine_init(engine, NULL, NULL);
        g_hash_table_insert(engines, game, engine);
    }
    return engine;
}

/* ---- Games ---- */

guint lucie_fuzz_below(GRand *random, guint bound)
{
    return g_rand_int(random) % bound;
}

LucieGame *lucie_fuzz_any_game(GRand *random)
{
    const GPtrArray *games = lucie_registry_games(lucie_engine_registry(lucie_fuzz_catalogue()));
    return games->pdata[lucie_fuzz_below(random, games->len)];
}

LucieGame *lucie_fuzz_find_game(const char *id)
{
    return lucie_registry_find(lucie_engine_registry(lucie_fuzz_catalogue()), id, NULL);
}

LucieEngine *lucie_fuzz_deal(const GString *input, const char **rest)
{
    g_autofree char *id = g_strndup(input->str, strcspn(input->str, " "));
    LucieGame *game = lucie_fuzz_find_game(id);
    *rest = strchr(input->str, '\n');
    if (game == NULL || *rest == NULL)
        return NULL;
    (*rest)++;
    guint32 number = g_ascii_strtoull(input->str + strlen(id), NULL, 10);
    LucieEngine *engine = lucie_fuzz_engine(game);
    lucie_engine_set_autoplay(engine, number % (LUCIE_AUTOPLAY_ALL + 1));
    g_assert_true(lucie_engine_deal(engine, game, MAX(number, 1), NULL));
    return engine;
}

void lucie_fuzz_play(LucieEngine *engine, guint count, GRand *random, GString *words)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    for (guint i = 0; i < count; i++) {
        lucie_engine_list_moves(engine, moves);
        if (moves->len == 0)
            return;
        LucieMove move = g_array_index(moves, LucieMove, lucie_fuzz_below(random, moves->len));
        if (words != NULL)
            lucie_move_append(g_string_append_c(words, ' '), move, lucie_engine_board(engine),
                              lucie_engine_position(engine));
        g_autoptr(GError) error = NULL;
        gboolean is_made = lucie_engine_play(engine, move, &error);
        g_assert_no_error(error);
        g_assert_true(is_made);
    }
}

/* ---- Changing an input ---- */

/* The start of the word around a random byte. */
static gsize any_word(const GString *input, GRand *random)
{
    gsize start = lucie_fuzz_below(random, input->len + 1);
    while (start > 0 && !g_ascii_isspace(input->str[start - 1]))
        start--;
    return start;
}

void lucie_fuzz_mutate_words(GString *input, GRand *random)
{
    static const char *const numbers[] = {
        "0",     "1",          "-1",          "14",         "127",
        "255",   "256",        "2147483647",  "4294967295", "9223372036854775807",
        "65535", "2147483648", "-2147483648", "4294967296", "-9223372036854775808",
    };
    gsize start = any_word(input, random);
    g_autofree char *word = g_strndup(input->str + start, strcspn(input->str + start, " \t\n"));
    guint choice = lucie_fuzz_below(random, 8);
    if (choice > 0)
        g_string_erase(input, (gssize)start, (gssize)strlen(word));

    if (choice <= 4) {
        gsize place = any_word(input, random);
        place += strcspn(input->str + place, " \t\n");
        g_string_insert_c(g_string_insert(input, (gssize)place, word), (gssize)place, ' ');
    } else if (choice == 5) {
        g_autofree char *turned = word[0] == '<' ? g_strdup(g_strdelimit(word, "<>", ' '))
                                                 : g_strconcat("<", word, ">", NULL);
        g_string_insert(input, (gssize)start, turned);
    } else {
        g_string_insert(input, (gssize)start,
                        numbers[lucie_fuzz_below(random, G_N_ELEMENTS(numbers))]);
    }
}

/* ---- Promises ---- */

void lucie_fuzz_check_cards(const LuciePosition *position, const LucieBoard *board)
{
    guint8 copies[LUCIE_N_FACES] = { 0 };
    for (guint pile = 0; pile < position->n_piles; pile++)
        for (guint i = 0; i < lucie_position_length(position, pile); i++)
            copies[lucie_card_face(lucie_position_cards(position, pile)[i])]++;
    g_assert_cmpmem(copies, sizeof copies, board->pack.copies, sizeof copies);
}

void lucie_fuzz_check_engine(LucieEngine *engine)
{
    lucie_fuzz_check_cards(lucie_engine_position(engine), lucie_engine_board(engine));
    lucie_engine_seek(engine, 0, NULL);
    g_assert_true(lucie_position_equal(lucie_engine_position(engine), lucie_engine_start(engine)));
}

void lucie_fuzz_check_error(const GError *error)
{
    g_assert_nonnull(error);
    g_assert_cmpstr(error->message, !=, "");
    if (!g_utf8_validate(error->message, -1, NULL))
        g_error("This message is not UTF-8: %s", error->message);
}
