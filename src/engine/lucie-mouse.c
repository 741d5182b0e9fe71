/* lucie-mouse.c: the mouse machine: a switch on the current state for each kind of event. */
#include "lucie-engine-private.h"

enum {
    SLOPPY_CLICK_MS = 200,
    MAX_BUTTON = 32,
};

/* In grid units: piles that lie closer than this overlap. */
#define CARD_EXTENT 0.8F

/* ---- The state and the mask ---- */

static void go(LucieEngine *engine, LucieMouseState next)
{
    LucieMouseState old_state = engine->mouse.state;
    engine->mouse.state = next;
    engine->mouse.peeking = FALSE;
    if (next != old_state)
        engine_tell_mouse(engine, old_state);
}

static void wait_for_all(LucieEngine *engine)
{
    go(engine, MS_WAITALL);
    if (engine->mouse.buttons == 0)
        go(engine, MS_IDLE);
}

static guint32 bit_of(guint button)
{
    return button >= 1 && button <= MAX_BUTTON ? 1U << (button - 1) : 0;
}

static void set_buttons(LucieEngine *engine, guint32 buttons)
{
    engine->mouse.buttons = buttons;
    if (!(buttons & bit_of(LUCIE_BUTTON_RIGHT)))
        engine->mouse.right_is_finger = FALSE;
    engine_set_flag(engine, ENG_MOUSEDOWN, buttons != 0);
}

/* The held button that a release of @button lets go, or 0. */
static guint released_button(const Mouse *mouse, guint button)
{
    if (mouse->buttons & bit_of(button))
        return button;
    return button == LUCIE_BUTTON_LEFT && mouse->right_is_finger ? LUCIE_BUTTON_RIGHT : 0;
}

/* ---- Questions that the rows ask ---- */

static gboolean is_ready(const LucieEngine *engine)
{
    return engine_state(engine) == ENG_IDLE && engine_allows(engine, ACCESS_INPUT, NULL, NULL);
}

static gboolean is_near(const Mouse *mouse, const LuciePointer *a, const LuciePointer *b)
{
    double dx = a->x - b->x;
    double dy = a->y - b->y;
    return dx * dx + dy * dy <= mouse->view.drag_threshold * mouse->view.drag_threshold;
}

static gboolean is_over_press(const Mouse *mouse, const LuciePointer *pointer)
{
    LucieSpot pressed = mouse->press.spot;
    return pointer->spot.pile == pressed.pile &&
           (pressed.index < 0 || pointer->spot.index == pressed.index);
}

/* By a card of its own pile, or by a later pile that overlaps it, as in a pyramid. */
static gboolean is_covered(const LucieEngine *engine, LucieSpot spot)
{
    const LuciePlace *place = &engine->board->piles[spot.pile].spec.place;
    for (guint pile = spot.pile + 1; pile < engine->board->n_piles; pile++) {
        const LuciePileSpec *other = &engine->board->piles[pile].spec;
        if (lucie_length(engine, pile) > 0 && !other->hidden &&
            ABS(other->place.x - place->x) < CARD_EXTENT &&
            ABS(other->place.y - place->y) < CARD_EXTENT)
            return TRUE;
    }
    return spot.index + 1 < (int)lucie_length(engine, spot.pile);
}

static gboolean can_peek(const LucieEngine *engine, LucieSpot spot)
{
    return !lucie_card_is_face_down(lucie_card_at(engine, spot.pile, spot.index)) &&
           is_covered(engine, spot);
}

/* ---- What the rows do ---- */

/* @passing is MS_PILE_CLICKED or MS_CARD_AUTOPLAY. */
static void click(LucieEngine *engine, LucieMouseState passing)
{
    Mouse *mouse = &engine->mouse;
    LucieSpot spot = mouse->press.spot;
    const LuciePointer *first = &mouse->first_click;
    gboolean is_second = first->spot.pile >= 0 && spot.pile != LUCIE_STOCK &&
                         mouse->press.time_ms - first->time_ms < mouse->view.double_click_ms &&
                         is_near(mouse, first, &mouse->press);

    go(engine, passing);
    /* The first click has played its card, and this one is on whatever lay beneath. */
    if (!is_second || !mouse->first_click_played)
        mouse->first_click_played = passing == MS_CARD_AUTOPLAY
                                        ? engine_right_click(engine, spot)
                                        : engine_click(engine, spot, is_second);
    mouse->first_click = mouse->press;
    if (is_second)
        mouse->first_click.spot.pile = -1;
}

static int compare_overlaps(gconstpointer a, gconstpointer b)
{
    const LucieOverlap *left = a;
    const LucieOverlap *right = b;
    if (left->area != right->area)
        return left->area > right->area ? -1 : 1;
    return (int)left->pile - (int)right->pile;
}

static void try_drop(LucieEngine *engine, const LuciePointer *pointer)
{
    Mouse *mouse = &engine->mouse;
    LucieOverlap overlaps[LUCIE_MAX_PILES];
    guint n_overlaps = mouse->view.find_overlaps(pointer, overlaps, mouse->view.data);
    qsort(overlaps, n_overlaps, sizeof overlaps[0], compare_overlaps);

    go(engine, MS_TRYDROP);
    engine_drop_on(engine, &mouse->fragment, overlaps, n_overlaps);
}

/* ---- The table ---- */

static LucieMouseState state_for_first_press(const LucieEngine *engine, guint button,
                                             LucieSpot spot)
{
    if (!is_ready(engine) || spot.pile < 0)
        return MS_WAITALL;
    if (button == LUCIE_BUTTON_LEFT)
        return spot.index < 0 ? MS_PILE_LBD : MS_CARD_LBD;
    if (button == LUCIE_BUTTON_RIGHT && spot.index >= 0)
        return MS_CARD_RBD;
    return MS_WAITALL;
}

static void on_down(LucieEngine *engine, const MouseEvent *event)
{
    Mouse *mouse = &engine->mouse;
    guint button = event->detail;
    if (!(bit_of(button) & ~mouse->buttons))
        return;
    set_buttons(engine, mouse->buttons | bit_of(button));

    switch (mouse->state) {
    case MS_IDLE:
        mouse->press = event->pointer;
        mouse->press.spot = engine_check_spot(engine, event->pointer.spot);
        go(engine, state_for_first_press(engine, button, mouse->press.spot));
        break;
    case MS_PILE_LBD:
    case MS_CARD_LBD:
    case MS_CARD_LBDNODRAG:
    case MS_CARD_RBD:
        wait_for_all(engine);
        break;
    default:
        break;
    }
}

static void on_move(LucieEngine *engine, const MouseEvent *event)
{
    Mouse *mouse = &engine->mouse;

    switch (mouse->state) {
    case MS_CARD_LBD:
        if (is_near(mouse, &mouse->press, &event->pointer))
            break;
        if (engine_pick_up(engine, mouse->press.spot, &mouse->fragment, NULL))
            go(engine, MS_DRAGGING);
        else
            go(engine, MS_CARD_LBDNODRAG);
        break;
    case MS_DRAGGING: /* The view draws the fragment at the pointer. */
    default:
        break;
    }
}

static void on_up(LucieEngine *engine, const MouseEvent *event)
{
    Mouse *mouse = &engine->mouse;
    guint button = released_button(mouse, event->detail);
    if (button == 0)
        return;
    set_buttons(engine, mouse->buttons & ~bit_of(button));
    gboolean over_press = is_over_press(mouse, &event->pointer);

    switch (mouse->state) {
    case MS_PILE_LBD:
    case MS_CARD_LBD:
    case MS_CARD_LBDNODRAG:
        if (over_press)
            click(engine, MS_PILE_CLICKED);
        else if (mouse->state == MS_CARD_LBDNODRAG)
            engine_explain_no_drag(engine, mouse->press.spot);
        go(engine, MS_IDLE);
        break;
    case MS_DRAGGING:
        if (button != LUCIE_BUTTON_LEFT)
            break;
        if (over_press && event->pointer.time_ms - mouse->press.time_ms <= SLOPPY_CLICK_MS)
            click(engine, MS_PILE_CLICKED);
        else
            try_drop(engine, &event->pointer);
        wait_for_all(engine);
        break;
    case MS_CARD_RBD:
        if (over_press && !mouse->peeking)
            click(engine, MS_CARD_AUTOPLAY);
        go(engine, MS_IDLE);
        break;
    case MS_WAITALL:
        wait_for_all(engine);
        break;
    default:
        break;
    }
}

/* The cards go back by themselves: in the model, they never left their pile. */
static void on_cancel(LucieEngine *engine, const MouseEvent *event)
{
    engine->mouse.first_click.spot.pile = -1;

    switch (engine->mouse.state) {
    case MS_IDLE:
        break;
    default:
        if (event->detail == LUCIE_CANCEL_POINTER_LOST) {
            set_buttons(engine, 0);
            go(engine, MS_IDLE);
        } else {
            wait_for_all(engine);
        }
        break;
    }
}

static void on_hold(LucieEngine *engine, const MouseEvent *event)
{
    Mouse *mouse = &engine->mouse;
    gboolean is_finger = event->detail != 0;

    switch (mouse->state) {
    case MS_CARD_LBD:
        if (!is_finger)
            break;
        set_buttons(engine, bit_of(LUCIE_BUTTON_RIGHT));
        mouse->right_is_finger = TRUE;
        go(engine, MS_CARD_RBD);
        G_GNUC_FALLTHROUGH;
    case MS_CARD_RBD:
        mouse->peeking = can_peek(engine, mouse->press.spot);
        break;
    default:
        break;
    }
}

/* ---- The entry points ---- */

/* An event raised during a dispatch waits until it ends, so none meets a passing state. */
static void dispatch(LucieEngine *engine, MouseEvent event)
{
    GArray *events = engine->mouse.events;
    g_array_append_val(events, event);
    if (events->len > 1)
        return;
    for (guint i = 0; i < events->len; i++) {
        MouseEvent next = g_array_index(events, MouseEvent, i);
        next.handle(engine, &next);
    }
    g_array_set_size(events, 0);
}

void lucie_mouse_down(LucieEngine *engine, guint button, const LuciePointer *pointer)
{
    dispatch(engine, (MouseEvent){ on_down, button, *pointer });
}

void lucie_mouse_move(LucieEngine *engine, const LuciePointer *pointer)
{
    dispatch(engine, (MouseEvent){ on_move, 0, *pointer });
}

void lucie_mouse_up(LucieEngine *engine, guint button, const LuciePointer *pointer)
{
    /* Ahead of the dispatch, since whatever the end of an animation sets off may cancel the
     * gesture. */
    const LucieView *view = &engine->mouse.view;
    if (engine->word & ENG_ANIM && released_button(&engine->mouse, button) != 0 &&
        view->finish_animation != NULL)
        view->finish_animation(view->data);
    dispatch(engine, (MouseEvent){ on_up, button, *pointer });
}

void lucie_mouse_cancel(LucieEngine *engine, LucieCancel why)
{
    dispatch(engine, (MouseEvent){ on_cancel, why });
}

void lucie_mouse_hold(LucieEngine *engine, gboolean is_finger)
{
    dispatch(engine, (MouseEvent){ on_hold, is_finger != FALSE });
}

/* ---- The view, and reading ---- */

static guint find_pile_under_pointer(const LuciePointer *pointer, LucieOverlap *overlaps,
                                     gpointer data)
{
    overlaps[0] = (LucieOverlap){ pointer->spot.pile, 1 };
    return pointer->spot.pile >= 0 ? 1 : 0;
}

void lucie_mouse_set_view(LucieEngine *engine, const LucieView *view)
{
    engine->mouse.view =
        view != NULL ? *view : (LucieView){ .drag_threshold = 8, .double_click_ms = 400 };
    if (engine->mouse.view.find_overlaps == NULL)
        engine->mouse.view.find_overlaps = find_pile_under_pointer;
}

LucieMouseState lucie_mouse_state(const LucieEngine *engine)
{
    return engine->mouse.state;
}

guint32 lucie_mouse_buttons(const LucieEngine *engine)
{
    return engine->mouse.buttons;
}

const LuciePointer *lucie_mouse_press(const LucieEngine *engine)
{
    return &engine->mouse.press;
}

const LucieFragment *lucie_mouse_fragment(const LucieEngine *engine)
{
    return engine->mouse.state == MS_DRAGGING ? &engine->mouse.fragment : NULL;
}

gboolean lucie_mouse_is_peeking(const LucieEngine *engine)
{
    return engine->mouse.peeking;
}
