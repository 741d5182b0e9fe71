/* lucie-move.h: one input by the player. What it does to the cards is a list of actions. */
#pragma once
#include <glib.h>

typedef enum {
    LUCIE_MOVE_CARDS,   /* t3-t5x2; t3@2-t5 takes one buried card */
    LUCIE_MOVE_CLICK,   /* t3, t3@2; on the stock it is spelt "deal" */
    LUCIE_MOVE_COMMAND, /* the game's own command number @from */
} LucieMoveKind;

typedef struct {
    guint8 kind; /* a LucieMoveKind */
    guint8 from;
    guint8 to;
    guint8 unused; /* zero, so that moves compare as bytes */
    guint16 count;
    guint16 depth; /* how many cards lie on those moved or clicked; nearly always 0 */
} LucieMove;

/* Every game's pile 0 is its stock, shown or not: the shuffled pack starts there. */
enum {
    LUCIE_STOCK = 0
};

static inline LucieMove lucie_move_cards(guint from, guint to, guint count)
{
    return (LucieMove){ .kind = LUCIE_MOVE_CARDS, .from = from, .to = to, .count = count };
}

static inline LucieMove lucie_move_click(guint pile)
{
    return (LucieMove){ .kind = LUCIE_MOVE_CLICK, .from = pile };
}

static inline LucieMove lucie_move_command(guint command)
{
    return (LucieMove){ .kind = LUCIE_MOVE_COMMAND, .from = command };
}

static inline gboolean lucie_move_equal(LucieMove a, LucieMove b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}
