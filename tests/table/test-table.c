/* The real widget on a display, with real input. */
#include "lucie-preview.h"
#include "lucie-table-private.h"
#include "lucie-test-games.h"
#include "lucie-test-table.h"
#include "lucie-test.h"

enum {
    EASY_DEAL = 479
};

static LucieTestTable *open_klondike(void)
{
    return lucie_test_table_open("klondike", 1, 900, 640);
}

static gboolean is_animating(const LucieTestTable *test)
{
    return (lucie_engine_word(test->engine) & ENG_ANIM) != 0;
}

/* Also finds anything that GTK was never told to repaint. */
static void assert_same_as_a_new_table(LucieTestTable *test)
{
    lucie_test_table_settle(test);
    g_autoptr(GdkTexture) played = lucie_test_table_capture(test);
    lucie_test_table_renew(test);
    g_autoptr(GdkTexture) fresh = lucie_test_table_capture(test);
    ck_assert_uint_eq(lucie_test_compare(played, fresh), 0);
}

/* ---- The keyboard ---- */

static const char *const arrow_names[] = {
    [LUCIE_FAN_DOWN] = " Down",
    [LUCIE_FAN_RIGHT] = " Right",
    [LUCIE_FAN_LEFT] = " Left",
    [LUCIE_FAN_UP] = " Up",
};

typedef struct {
    LucieSpot spot;
    guint previous;
    LucieFan way;
} Step;

static gboolean has_visited(const GArray *steps, LucieSpot spot)
{
    for (guint i = 0; i < steps->len; i++)
        if (memcmp(&g_array_index(steps, Step, i).spot, &spot, sizeof spot) == 0)
            return TRUE;
    return FALSE;
}

/* Appends the fewest arrows that lead from @from to @to; with cards in hand, to its pile. */
static void append_arrows(const LucieTable *table, LucieSpot from, LucieSpot to,
                          gboolean within_fans, GString *keys)
{
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(Step));
    Step step = { from };
    g_array_append_val(steps, step);
    for (guint i = 0; step.spot.pile != to.pile || step.spot.index != to.index;) {
        for (LucieFan way = LUCIE_FAN_DOWN; way <= LUCIE_FAN_UP; way++) {
            Step next = {
                lucie_spots_step(&table->layout, table->heard, step.spot, way, within_fans), i, way
            };
            if (!has_visited(steps, next.spot))
                g_array_append_val(steps, next);
        }
        ck_assert_uint_lt(++i, steps->len);
        step = g_array_index(steps, Step, i);
    }
    gssize end = (gssize)keys->len;
    for (; step.way != LUCIE_FAN_NONE; step = g_array_index(steps, Step, step.previous))
        g_string_insert(keys, end, arrow_names[step.way]);
}

static void play_by_keys(LucieTestTable *test, LucieMove move)
{
    const LuciePosition *position = lucie_engine_position(test->engine);
    LucieSpot card = lucie_spot_top(position, move.from);
    card.index -= MAX(move.count, 1) - 1;

    g_autoptr(GString) keys = g_string_new(NULL);
    append_arrows(test->table, test->table->cursor.spot, card, TRUE, keys);
    if (move.kind == LUCIE_MOVE_CLICK ||
        lucie_role(test->engine, move.to) == LUCIE_ROLE_FOUNDATION) {
        g_string_append(keys, " Return");
    } else {
        g_string_append(keys, " space");
        append_arrows(test->table, card, lucie_spot_top(position, move.to), FALSE, keys);
        g_string_append(keys, " space");
    }
    guint turns = lucie_engine_turns_done(test->engine);
    lucie_test_input("key --delay 0%s", keys->str);
    ck_assert_msg(lucie_engine_turns_done(test->engine) == turns + 1, "No turn by%s", keys->str);
}

/* A beginner's Klondike: home, then uncover a card, then play from the waste, then deal. */
static int appeal(LucieEngine *engine, LucieMove move)
{
    if (move.kind == LUCIE_MOVE_CLICK)
        return 1;
    guint left = lucie_length(engine, move.from) - move.count;
    if (lucie_role(engine, move.from) == LUCIE_ROLE_FOUNDATION)
        return 0;
    if (lucie_role(engine, move.to) == LUCIE_ROLE_FOUNDATION)
        return 4;
    if (lucie_role(engine, move.from) == LUCIE_ROLE_WASTE)
        return 2;
    gboolean uncovers = left > 0
                            ? lucie_card_is_face_down(lucie_card_at(engine, move.from, left - 1))
                            : lucie_length(engine, move.to) > 0;
    return uncovers ? 3 : 0;
}

static LucieMove choose_move(LucieEngine *engine)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LucieMove));
    lucie_engine_list_moves(engine, moves);
    ck_assert_uint_gt(moves->len, 0);
    LucieMove best = g_array_index(moves, LucieMove, 0);
    for (guint i = 1; i < moves->len; i++)
        if (appeal(engine, g_array_index(moves, LucieMove, i)) > appeal(engine, best))
            best = g_array_index(moves, LucieMove, i);
    return best;
}

START_TEST(a_deal_is_won_by_keyboard_alone)
{
    g_autoptr(LucieTestTable) test = lucie_test_table_open("klondike", EASY_DEAL, 600, 440);
    lucie_engine_set_autoplay(test->engine, LUCIE_AUTOPLAY_ALL);
    while (ENGSTATE(lucie_engine_word(test->engine)) != ENG_GAMEWON) {
        ck_assert_uint_lt(lucie_engine_turns_done(test->engine), 200);
        play_by_keys(test, choose_move(test->engine));
    }

    guint settlings = test->settlings;
    while (test->settlings == settlings)
        g_main_context_iteration(NULL, TRUE);
    ck_assert_int_eq(test->table->motion.kind, LUCIE_MOTION_DANCE);
    lucie_test_input("sleep 0.3 click 1");
    ck_assert(!is_animating(test));
    assert_same_as_a_new_table(test);
}
END_TEST

/* ---- The pointer ---- */

static void start_drag(LucieTestTable *test)
{
    lucie_test_table_point_at(test, "t7", 0);
    lucie_test_input("mousedown 1 mousemove_relative -- -40 150");
    ck_assert_int_eq(lucie_mouse_state(test->engine), MS_DRAGGING);
}

static void append_random_input(LucieTestTable *test, GRand *random, GString *words)
{
    static const char *const inputs[] = {
        "click 1",     "click 1",     "click 3",   "click --repeat 2 --delay 0 1",
        "mousedown 1", "mousedown 1", "mouseup 1", "mouseup 1",
        "key Return",  "key space",   "key Right", "key Down",
        "key Escape",
    };
    const LucieBoard *board = lucie_engine_board(test->engine);
    guint pile = g_rand_int_range(random, 0, (gint32)board->n_piles);
    if (lucie_spots_has_pile(&test->table->layout, test->table->heard, pile)) {
        graphene_point_t point = lucie_test_table_aim(test, board->piles[pile].name, 0);
        g_string_append_printf(words, " mousemove %d %d", (int)point.x, (int)point.y);
    }
    g_string_append_printf(words, " %s", inputs[g_rand_int_range(random, 0, G_N_ELEMENTS(inputs))]);
}

static const char *const hectic_games[] = { "klondike-by-threes", "spider-1-suit", "pyramid" };

START_TEST(the_picture_matches_the_position_after_hectic_input)
{
    g_autoptr(LucieTestTable) test = lucie_test_table_open(hectic_games[_i], 1, 700, 500);
    g_autoptr(GRand) random = g_rand_new_with_seed(_i);
    lucie_engine_set_autoplay(test->engine, LUCIE_AUTOPLAY_ALL);
    guint during_animation = 0;
    for (guint round = 0; round < 24; round++) {
        if (round % 10 == 0)
            lucie_test_deal(test->engine, hectic_games[_i], round + 2);
        else if (round % 10 == 7)
            lucie_engine_seek(test->engine, 0, NULL);
        else if (round % 3 != 0 || !lucie_engine_undo(test->engine, NULL))
            lucie_test_play_at_random(test->engine, random);
        during_animation += is_animating(test);

        g_autoptr(GString) words = g_string_new(NULL);
        for (guint i = 0; i < 6; i++)
            append_random_input(test, random, words);
        lucie_test_input("%s", words->str);
    }
    ck_assert_uint_gt(during_animation, 12);
    lucie_test_input("key Escape mouseup 1 mousemove 1 1 click 1 key Escape");
    lucie_test_play_at_random(test->engine, random);
    assert_same_as_a_new_table(test);
}
END_TEST

static void hide_table(LucieTestTable *test)
{
    gtk_widget_set_visible(GTK_WIDGET(test->table), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(test->table), TRUE);
}

static void cover_table(LucieTestTable *test)
{
    lucie_table_lose_pointer(test->table);
}

static gboolean swallow(void)
{
    return GDK_EVENT_STOP;
}

/* The release goes to something else; only the next motion shows that it happened. */
static void steal_release(LucieTestTable *test)
{
    GtkEventController *thief = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(thief, GTK_PHASE_CAPTURE);
    g_signal_connect(thief, "event", G_CALLBACK(swallow), NULL);
    gtk_widget_add_controller(GTK_WIDGET(test->window), thief);
    lucie_test_input("mouseup 1");
    gtk_widget_remove_controller(GTK_WIDGET(test->window), thief);
    ck_assert_int_eq(lucie_mouse_state(test->engine), MS_DRAGGING);
    lucie_test_input("mousemove_relative 5 5");
}

static void (*const losses[])(LucieTestTable *test) = { hide_table, cover_table, steal_release };

START_TEST(a_lost_pointer_sends_the_cards_back)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    start_drag(test);
    losses[_i](test);
    ck_assert_int_eq(lucie_mouse_state(test->engine), MS_IDLE);
    ck_assert_uint_eq(lucie_mouse_buttons(test->engine), 0);
    lucie_test_input("mouseup 1");
    ck_assert_uint_eq(lucie_engine_n_turns(test->engine), 0);
    assert_same_as_a_new_table(test);
}
END_TEST

START_TEST(a_refused_drop_glides_back)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    start_drag(test);
    ck_assert(!is_animating(test));
    lucie_mouse_up(test->engine, LUCIE_BUTTON_LEFT,
                   &(LuciePointer){ LUCIE_NOWHERE, 5, 635, G_MAXINT64 / 2 });
    ck_assert(is_animating(test));
    assert_same_as_a_new_table(test);
}
END_TEST

START_TEST(holding_the_right_button_shows_a_covered_card)
{
    g_autoptr(LucieTestTable) test = lucie_test_table_open("freecell", 1, 900, 640);
    g_autoptr(GdkTexture) before = lucie_test_table_capture(test);
    lucie_test_table_point_at(test, "t1", 3);
    lucie_test_input("mousedown 3");
    while (!lucie_mouse_is_peeking(test->engine))
        g_main_context_iteration(NULL, TRUE);
    g_autoptr(GdkTexture) peek = lucie_test_table_capture(test);
    ck_assert_uint_gt(lucie_test_compare(before, peek), 1000);
    lucie_test_input("mouseup 3");
    assert_same_as_a_new_table(test);
}
END_TEST

START_TEST(a_click_during_the_deal_only_skips_it)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    lucie_test_table_point_at(test, "stock", 0);
    lucie_test_deal(test->engine, "klondike", 2);
    ck_assert(is_animating(test));
    /* However slow the machine, the deal is still under way when the click comes. */
    ck_assert(g_spawn_command_line_sync("xdotool click 1", NULL, NULL, NULL, NULL));
    lucie_test_table_settle(test);
    ck_assert_uint_eq(lucie_engine_n_turns(test->engine), 0);
    lucie_test_input("click 1");
    ck_assert_uint_eq(lucie_engine_n_turns(test->engine), 1);
}
END_TEST

/* ---- The picture ---- */

START_TEST(a_table_at_rest_draws_no_frames)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    lucie_test_play(test->engine, "deal");
    lucie_test_table_settle(test);
    ck_assert_uint_eq(test->settlings, 2);
    while (!test->table->access.started)
        g_main_context_iteration(NULL, TRUE);
    lucie_test_table_settle(test);
    guint frames = test->frames;
    ck_assert_uint_gt(frames, 0);
    lucie_test_wait(400);
    ck_assert_uint_eq(test->frames, frames);
}
END_TEST

START_TEST(without_animations_cards_are_in_place_at_once)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
    lucie_test_deal(test->engine, "klondike", 2);
    lucie_test_play(test->engine, "deal");
    ck_assert(!is_animating(test));
    assert_same_as_a_new_table(test);
}
END_TEST

START_TEST(a_hint_shows_until_the_next_change)
{
    g_autoptr(LucieTestTable) test = open_klondike();
    g_autoptr(GdkTexture) before = lucie_test_table_capture(test);
    LucieMove moves[] = { lucie_move_click(LUCIE_STOCK),
                          lucie_move_cards(lucie_find_pile(test->engine, "t2"),
                                           lucie_find_pile(test->engine, "f1"), 1) };
    lucie_table_show_hint(test->table, moves[_i]);
    g_autoptr(GdkTexture) hinted = lucie_test_table_capture(test);
    ck_assert_uint_gt(lucie_test_compare(before, hinted), 1000);
    lucie_test_play(test->engine, "deal");
    assert_same_as_a_new_table(test);
}
END_TEST

/* The share of a card's pixels that differ from the card painted directly at the screen's size. */
static double blur_of_top_card(LucieTestTable *test, GdkTexture *screen, const char *name)
{
    guint pile = (guint)lucie_find_pile(test->engine, name);
    int scale = gtk_widget_get_scale_factor(GTK_WIDGET(test->table));
    graphene_rect_t card;
    ck_assert(lucie_table_get_bounds(test->table, (int)pile,
                                     (int)lucie_length(test->engine, pile) - 1, &card));
    graphene_rect_scale(&card, (float)scale, (float)scale, &card);

    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, gdk_texture_get_width(screen), gdk_texture_get_height(screen));
    gdk_texture_download(screen, cairo_image_surface_get_data(surface),
                         cairo_image_surface_get_stride(surface));
    cairo_surface_mark_dirty(surface);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, card.origin.x, card.origin.y);
    cairo_scale(cr, scale, scale);
    lucie_card_paint(cr, &(LucieDeckStyle){ 0 }, lucie_top(test->engine, pile),
                     card.size.width / (float)scale, card.size.height / (float)scale);
    cairo_destroy(cr);
    g_autoptr(GdkTexture) expected = lucie_texture_new_for_surface(surface);
    cairo_surface_destroy(surface);
    return lucie_test_compare(screen, expected) / graphene_rect_get_area(&card);
}

static const struct {
    const char *scale;
    int width, height, least_card_width;
} screens[] = {
    { "1", 360, 590, 44 },
    { "2", 900, 640, 75 },
    { "1", 3840, 2160, 270 },
};

START_TEST(cards_are_large_and_sharp_on_any_screen)
{
    g_setenv("GDK_SCALE", screens[_i].scale, TRUE);
    g_autoptr(LucieTestTable) test =
        lucie_test_table_open("klondike", 1, screens[_i].width, screens[_i].height);
    ck_assert_int_ge(test->table->layout.card_width, screens[_i].least_card_width);
    g_autoptr(GdkTexture) screen = lucie_test_table_capture(test);
    ck_assert_double_lt(blur_of_top_card(test, screen, "t7"), 0.02);

    lucie_test_table_point_at(test, "stock", 0);
    lucie_test_input("click 1");
    ck_assert_uint_eq(lucie_engine_n_turns(test->engine), 1);
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("table");
    TCase *tcase = tcase_create("table");
    tcase_add_test(tcase, a_deal_is_won_by_keyboard_alone);
    lucie_test_add_rows(tcase, the_picture_matches_the_position_after_hectic_input, hectic_games);
    lucie_test_add_rows(tcase, a_lost_pointer_sends_the_cards_back, losses);
    tcase_add_test(tcase, a_refused_drop_glides_back);
    tcase_add_test(tcase, holding_the_right_button_shows_a_covered_card);
    tcase_add_test(tcase, a_click_during_the_deal_only_skips_it);
    tcase_add_test(tcase, a_table_at_rest_draws_no_frames);
    tcase_add_test(tcase, without_animations_cards_are_in_place_at_once);
    tcase_add_loop_test(tcase, a_hint_shows_until_the_next_change, 0, 2);
    lucie_test_add_rows(tcase, cards_are_large_and_sharp_on_any_screen, screens);
    suite_add_tcase(suite, tcase);
    return suite;
}
