/* lucie-input.c: what clicks, drops and keys do, and the selection. */
#include "lucie-engine-private.h"

#include <glib/gi18n-lib.h>

LucieSpot engine_check_spot(const LucieEngine *engine, LucieSpot spot)
{
    gboolean exists = spot.pile >= 0 && spot.pile < (int)lucie_n_piles(engine) &&
                      spot.index >= -1 && spot.index < (int)lucie_length(engine, spot.pile);
    return exists ? spot : (LucieSpot){ -1, -1 };
}

/* ---- The selection ---- */

void engine_select(LucieEngine *engine, const LucieFragment *fragment)
{
    if (fragment == NULL && engine->selection.count == 0)
        return;
    engine->selection = fragment != NULL ? *fragment : (LucieFragment){ 0 };
    engine_tell_selection(engine);
}

const LucieFragment *lucie_input_selection(const LucieEngine *engine)
{
    return engine->selection.count > 0 ? &engine->selection : NULL;
}

void lucie_input_set_click_selects(LucieEngine *engine, gboolean selects)
{
    engine->click_selects = selects;
}

static gboolean is_selected(const LucieEngine *engine, LucieSpot spot)
{
    return engine->selection.count > 0 && (int)engine->selection.pile == spot.pile &&
           (int)engine->selection.index == spot.index;
}

/* Whether the selection lies in another pile, waiting to be placed. */
static gboolean is_placing(const LucieEngine *engine, LucieSpot spot)
{
    return engine->selection.count > 0 && (int)engine->selection.pile != spot.pile;
}

/* ---- Drops ---- */

static gboolean drop(LucieEngine *engine, const LucieFragment *fragment,
                     const LucieOverlap *overlaps, guint n_overlaps, GError **error)
{
    LucieMove offers[LUCIE_MAX_PILES];
    guint n_offers = 0;
    for (guint i = 0; i < n_overlaps; i++)
        if (overlaps[i].pile != fragment->pile && overlaps[i].pile < lucie_n_piles(engine))
            engine_interpret_drop(engine, fragment, overlaps[i].pile, &offers[n_offers++]);
    return n_offers > 0 && engine_drop(engine, offers, n_offers, error);
}

static gboolean place_selection(LucieEngine *engine, LucieSpot spot, GError **error)
{
    return drop(engine, &engine->selection, &(LucieOverlap){ spot.pile }, 1, error);
}

/* Passes @done on, telling observers of any @refusal. */
static gboolean report(LucieEngine *engine, gboolean done, GError *const *refusal)
{
    if (!done && *refusal != NULL)
        engine_tell_refusal(engine, (*refusal)->message);
    return done;
}

gboolean engine_drop_on(LucieEngine *engine, const LucieFragment *fragment,
                        const LucieOverlap *overlaps, guint n_overlaps)
{
    g_autoptr(GError) refusal = NULL;
    engine_select(engine, NULL);
    return report(engine, drop(engine, fragment, overlaps, n_overlaps, &refusal), &refusal);
}

void engine_explain_no_drag(LucieEngine *engine, LucieSpot spot)
{
    g_autoptr(GError) refusal = NULL;
    LucieFragment fragment;
    if (spot.pile != LUCIE_STOCK)
        report(engine, engine_try_pick_up(engine, spot, &fragment, &refusal), &refusal);
}

void lucie_input_find_targets(LucieEngine *engine, const LucieFragment *fragment, gboolean *targets)
{
    for (guint pile = 0; pile < lucie_n_piles(engine); pile++) {
        LucieMove move;
        targets[pile] = engine_interpret_drop(engine, fragment, pile, &move);
    }
}

/* ---- Clicks ---- */

static gboolean click_pile(LucieEngine *engine, LucieSpot spot, GError **error)
{
    LucieMove click = lucie_move_click(spot.pile);
    if (spot.pile != LUCIE_STOCK && spot.index >= 0)
        click.depth = lucie_length(engine, spot.pile) - 1 - spot.index;
    return engine_play(engine, click, error);
}

/* Clicks the pile and, if the module declines, moves the card to its best place or selects it. */
static gboolean click_or_move(LucieEngine *engine, LucieSpot spot, gboolean prefers_to_select)
{
    g_autoptr(GError) refusal = NULL;
    gboolean is_stock = spot.pile == LUCIE_STOCK;
    const LucieModule *module = engine->game->module;
    gboolean has_own_clicks = module != NULL && module->callbacks.pile_clicked != NULL;
    if (click_pile(engine, spot, is_stock || has_own_clicks ? &refusal : NULL))
        return TRUE;
    if (refusal != NULL && g_str_equal(refusal->message, _(PLAIN_CLICK_REFUSAL)))
        g_clear_error(&refusal);

    /* The game's reason for refusing the click is the better one; on a space, none is needed. */
    LucieFragment fragment;
    if (spot.index < 0 ||
        !engine_try_pick_up(engine, spot, &fragment, refusal != NULL ? NULL : &refusal))
        return report(engine, FALSE, &refusal);
    g_clear_error(&refusal);

    LucieMove move;
    Destination destination = prefers_to_select ? DESTINATION_PLAYERS_CHOICE
                                                : engine_find_destination(engine, &fragment, &move);
    switch (destination) {
    case DESTINATION_FOUND:
        return report(engine, engine_play(engine, move, &refusal), &refusal);
    case DESTINATION_PLAYERS_CHOICE:
        engine_select(engine, &fragment);
        return FALSE;
    case DESTINATION_NONE:
        break;
    }
    return engine_tell_refusal(engine, _("That card has nowhere to go"));
}

/* A click that cannot take the selection is a change of mind if it means something by itself. */
static gboolean place_or_change_mind(LucieEngine *engine, LucieSpot spot)
{
    g_autoptr(GError) refusal = NULL;
    if (place_selection(engine, spot, &refusal))
        return TRUE;
    engine_select(engine, NULL);
    if (spot.pile == LUCIE_STOCK)
        return click_or_move(engine, spot, TRUE);

    LucieFragment fragment;
    LucieMove move;
    if (spot.index < 0 || !engine_try_pick_up(engine, spot, &fragment, NULL) ||
        engine_find_destination(engine, &fragment, &move) == DESTINATION_NONE)
        return report(engine, FALSE, &refusal);
    engine_select(engine, &fragment);
    return FALSE;
}

gboolean engine_click(LucieEngine *engine, LucieSpot spot, gboolean is_second_click)
{
    if (is_placing(engine, spot))
        return place_or_change_mind(engine, spot);

    gboolean was_selected = is_selected(engine, spot);
    engine_select(engine, NULL);
    if (was_selected && !is_second_click && spot.pile != LUCIE_STOCK)
        return FALSE;
    /* For those who click to select, a double-click is the short way to the best place. */
    return click_or_move(engine, spot, engine->click_selects && !was_selected);
}

gboolean engine_right_click(LucieEngine *engine, LucieSpot spot)
{
    g_autoptr(GError) refusal = NULL;
    return report(engine, engine_autoplay_card(engine, spot, &refusal), &refusal);
}

/* ---- Keys ---- */

static gboolean admit_key(LucieEngine *engine, LucieSpot spot)
{
    return engine_admit(engine, ACCESS_INPUT, G_STRFUNC, NULL) &&
           engine_state(engine) == ENG_IDLE && engine_check_spot(engine, spot).pile >= 0;
}

/* The selection outlasts a refusal, so that the next pile is only an arrow key away. */
static gboolean place_by_key(LucieEngine *engine, LucieSpot spot)
{
    g_autoptr(GError) refusal = NULL;
    return report(engine, place_selection(engine, spot, &refusal), &refusal);
}

gboolean lucie_input_pick_or_place(LucieEngine *engine, LucieSpot spot)
{
    if (!admit_key(engine, spot))
        return FALSE;
    if (is_placing(engine, spot))
        return place_by_key(engine, spot);
    if (is_selected(engine, spot)) {
        engine_select(engine, NULL);
        return TRUE;
    }
    LucieFragment fragment;
    if (spot.index < 0 || !engine_pick_up(engine, spot, &fragment, NULL))
        return click_or_move(engine, spot, TRUE);
    engine_select(engine, &fragment);
    return TRUE;
}

gboolean lucie_input_activate(LucieEngine *engine, LucieSpot spot)
{
    if (!admit_key(engine, spot))
        return FALSE;
    if (is_placing(engine, spot))
        return place_or_change_mind(engine, spot) || lucie_input_selection(engine) != NULL;
    engine_select(engine, NULL);
    return click_or_move(engine, spot, FALSE) || lucie_input_selection(engine) != NULL;
}

gboolean lucie_input_play(LucieEngine *engine, LucieMove move)
{
    g_autoptr(GError) refusal = NULL;
    return engine_admit(engine, ACCESS_INPUT, G_STRFUNC, NULL) &&
           report(engine, engine_play(engine, move, &refusal), &refusal);
}

gboolean lucie_input_escape(LucieEngine *engine)
{
    gboolean has_gesture = engine->mouse.state != MS_IDLE && engine->mouse.state != MS_WAITALL;
    gboolean has_selection = lucie_input_selection(engine) != NULL;
    lucie_mouse_cancel(engine, LUCIE_CANCEL_GESTURE);
    engine_select(engine, NULL);
    return has_gesture || has_selection;
}
