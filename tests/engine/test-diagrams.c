/* The manual's diagrams are drawn from the machines themselves. With LUCIE_UPDATE_DOCS=1 in the
 * environment this rewrites them; otherwise it fails if they are stale. */
#include "lucie-gestures.h"

static const char *engine_name(guint state)
{
    return lucie_engine_state_name(state) + strlen("ENG_");
}

static void draw_engine(GString *out)
{
    g_string_append_printf(out, "    [*] --> %s\n", engine_name(ENG_UNINIT));
    for (guint from = 0; from < LUCIE_N_ENGINE_STATES; from++)
        for (guint to = 0; to < LUCIE_N_ENGINE_STATES; to++)
            if (lucie_engine_state_may_go(from | ENG_UNDO, to))
                g_string_append_printf(out, "    %s --> %s%s\n", engine_name(from), engine_name(to),
                                       lucie_engine_state_may_go(from, to) ? ""
                                                                           : ": under ENG_UNDO");
}

/* The two ways to cancel would add an arrow from every state, so they have no label and no arrow.
 */
static const char *const event_labels[N_EVENTS] = {
    [LEFT_DOWN_ON_CARD] = "left down on a card",
    [LEFT_DOWN_ON_SPACE] = "left down on a space",
    [RIGHT_DOWN_ON_CARD] = "right down on a card",
    [MIDDLE_DOWN_ON_CARD] = "another down",
    [MOVE_TO_THRESHOLD] = "slight move",
    [MOVE_PAST_THRESHOLD] = "move",
    [LEFT_UP_SAME_AT_200_MS] = "quick left up there",
    [LEFT_UP_SAME_AT_201_MS] = "left up there",
    [LEFT_UP_ELSEWHERE] = "left up elsewhere",
    [RIGHT_UP_SAME] = "right up there",
    [RIGHT_UP_ELSEWHERE] = "right up elsewhere",
    [BUTTON_HELD_STILL] = "button held still",
    [FINGER_HELD_STILL] = "finger held still",
};

typedef struct {
    guint32 events[LUCIE_N_MOUSE_STATES][LUCIE_N_MOUSE_STATES]; /* a bit for each Event */
    gboolean exists[LUCIE_N_MOUSE_STATES][LUCIE_N_MOUSE_STATES];
    guint32 cause; /* 0 once the event has had its first effect */
} Arrows;

static void note_arrow(LucieMouseState from, LucieMouseState to, gpointer data)
{
    Arrows *arrows = data;
    arrows->exists[from][to] = TRUE;
    arrows->events[from][to] |= arrows->cause;
    arrows->cause = 0;
}

static void append_label(GString *out, guint from, guint32 events)
{
    /* The general case stands for the particular ones. */
    const guint32 up_there = 1U << LEFT_UP_SAME_AT_201_MS;
    if (events & 1U << MIDDLE_DOWN_ON_CARD)
        events = 1U << MIDDLE_DOWN_ON_CARD;
    if (events & up_there)
        events &= ~(1U << LEFT_UP_SAME_AT_200_MS);
    if (from == MS_WAITALL || (events & up_there && events & 1U << LEFT_UP_ELSEWHERE)) {
        g_string_append(out, from == MS_WAITALL ? ": no button held" : ": any other left up");
        return;
    }
    const char *separator = ": ";
    for (guint event = 0; event < N_EVENTS; event++) {
        if (events & 1U << event) {
            g_string_append_printf(out, "%s%s", separator, event_labels[event]);
            separator = ", ";
        }
    }
}

static void draw_mouse(GString *out)
{
    static const LucieObserver observer = { .mouse_changed = note_arrow };
    Arrows arrows = { 0 };
    for (guint pair = 0; pair < N_SITUATIONS * N_EVENTS; pair++) {
        Event event = pair % N_EVENTS;
        if (event_labels[event] == NULL)
            continue;
        g_autoptr(Bench) bench = bench_in(pair / N_EVENTS);
        lucie_engine_add_observer(bench->engine, &observer, &arrows);
        arrows.cause = 1U << event;
        send_event(bench, event);
        lucie_engine_remove_observer(bench->engine, &observer, &arrows);
    }
    g_string_append(out, "    [*] --> IDLE\n");
    for (guint from = 0; from < LUCIE_N_MOUSE_STATES; from++) {
        for (guint to = 0; to < LUCIE_N_MOUSE_STATES; to++) {
            if (!arrows.exists[from][to])
                continue;
            g_string_append_printf(out, "    %s --> %s",
                                   lucie_mouse_state_name(from) + strlen("MS_"),
                                   lucie_mouse_state_name(to) + strlen("MS_"));
            append_label(out, from, arrows.events[from][to]);
            g_string_append_c(out, '\n');
        }
    }
}

static const struct {
    const char *opening;
    void (*draw)(GString *out);
} diagrams[] = {
    { "stateDiagram-v2\n    %% engine: generated\n", draw_engine },
    { "stateDiagram-v2\n    %% mouse: generated\n", draw_mouse },
};

START_TEST(the_manual_shows_the_machine_as_it_is)
{
    g_autofree char *manual = NULL;
    ck_assert(g_file_get_contents(MANUAL, &manual, NULL, NULL));
    const char *start = strstr(manual, diagrams[_i].opening);
    ck_assert_ptr_nonnull(start);
    const char *end = strstr(start, "```");
    ck_assert_ptr_nonnull(end);

    g_autoptr(GString) fresh = g_string_new_len(manual, start - manual);
    g_string_append(fresh, diagrams[_i].opening);
    diagrams[_i].draw(fresh);
    g_string_append(fresh, end);
    if (g_getenv("LUCIE_UPDATE_DOCS") != NULL)
        ck_assert(g_file_set_contents(MANUAL, fresh->str, -1, NULL));
    else
        ck_assert_msg(g_str_equal(fresh->str, manual),
                      "A diagram is stale: run LUCIE_UPDATE_DOCS=1 tools/test diagrams");
}
END_TEST

Suite *lucie_test_suite(void)
{
    Suite *suite = suite_create("diagrams");
    TCase *tcase = tcase_create("diagrams");
    lucie_test_add_rows(tcase, the_manual_shows_the_machine_as_it_is, diagrams);
    suite_add_tcase(suite, tcase);
    return suite;
}
