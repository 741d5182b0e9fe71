#include "lucie-sound.h"
#include "lucie-test.h"

enum {
    HEADER_BYTES = 44
};

START_TEST(a_sound_is_a_quiet_wav_without_clicks)
{
    g_autoptr(GBytes) wav = lucie_sound_synthesize(_i);
    gsize size;
    const guint8 *bytes = g_bytes_get_data(wav, &size);
    const guint32 *words = (const guint32 *)bytes;
    ck_assert_mem_eq(bytes, "RIFF", 4);
    ck_assert_uint_eq(GUINT32_FROM_LE(words[1]), size - 8);
    ck_assert_mem_eq(bytes + 8, "WAVEfmt ", 8);
    ck_assert_mem_eq(bytes + 36, "data", 4);
    ck_assert_uint_eq(GUINT32_FROM_LE(words[10]), size - HEADER_BYTES);

    const gint16 *samples = (const gint16 *)(bytes + HEADER_BYTES);
    gsize n_samples = (size - HEADER_BYTES) / 2;
    int peak = 0;
    for (gsize i = 0; i < n_samples; i++)
        peak = MAX(peak, ABS(GINT16_FROM_LE(samples[i])));
    ck_assert_int_gt(peak, G_MAXINT16 / 50);
    ck_assert_int_lt(peak, G_MAXINT16 / 3);
    ck_assert_int_eq(samples[0], 0);
    ck_assert_int_eq(samples[n_samples - 1], 0);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("sounds");
    TCase *tcase = tcase_create("sounds");
    tcase_add_loop_test(tcase, a_sound_is_a_quiet_wav_without_clicks, 0, LUCIE_N_SOUNDS);
    suite_add_tcase(suite, tcase);
    return suite;
}
