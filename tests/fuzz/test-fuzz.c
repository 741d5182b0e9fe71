/* Each fuzz target on a few seeded inputs, and on those that once showed a fault. */
#include "lucie-fuzz.h"
#include "lucie-test.h"

#include <stdio.h>

enum {
    N_SEEDS = 10,
    CHANGES_PER_SEED = 6,
};

/* A target aborts, so the input goes on record first. */
static void run_noted(const LucieFuzzTarget *target, const GString *input)
{
    g_autofree char *path = g_strdup_printf("last-%s-input", target->name);
    ck_assert(g_file_set_contents_full(path, input->str, (gssize)input->len,
                                       G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    target->run(input);
    remove(path);
}

START_TEST(seeded_inputs_break_no_promise)
{
    const LucieFuzzTarget *target = lucie_fuzz_target(_i);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint seed = 0; seed < N_SEEDS; seed++) {
        g_autoptr(GString) input = g_string_new(NULL);
        target->sow(input, lucie_fuzz_any_game(random), random);
        ck_assert_uint_gt(input->len, 0);
        for (guint change = 0; change < CHANGES_PER_SEED; change++) {
            target->mutate(input, random);
            run_noted(target, input);
        }
        input->str[lucie_fuzz_below(random, input->len)] = (char)g_rand_int(random);
        run_noted(target, input);
        run_noted(target, g_string_truncate(input, lucie_fuzz_below(random, input->len)));
    }
}
END_TEST

START_TEST(past_faults_stay_fixed)
{
    const LucieFuzzTarget *target = lucie_fuzz_target(_i);
    g_autofree char *folder = g_build_filename(FUZZ_CASES, target->name, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *text = NULL;
        gsize size = 0;
        ck_assert(g_file_get_contents(path, &text, &size, NULL));
        g_autoptr(GString) input = g_string_new_len(text, (gssize)size);
        run_noted(target, input);
    }
    run_noted(target, &(GString){ (char[]){ "" } });
}
END_TEST

Suite *lucie_test_suite(void)
{
    int n_targets = 0;
    while (lucie_fuzz_target(n_targets) != NULL)
        n_targets++;
    Suite *suite = suite_create("fuzz");
    TCase *tcase = tcase_create("targets");
    tcase_add_loop_test(tcase, seeded_inputs_break_no_promise, 0, n_targets);
    tcase_add_loop_test(tcase, past_faults_stay_fixed, 0, n_targets);
    suite_add_tcase(suite, tcase);
    return suite;
}
