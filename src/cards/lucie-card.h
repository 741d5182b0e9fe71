/* lucie-card.h: a card is one byte, and a set of cards one 64-bit word. */
#pragma once
#include <glib.h>

typedef enum {
    LUCIE_CLUBS,
    LUCIE_DIAMONDS,
    LUCIE_HEARTS,
    LUCIE_SPADES,
} LucieSuit;

enum {
    LUCIE_ACE = 1,
    LUCIE_JACK = 11,
    LUCIE_QUEEN = 12,
    LUCIE_KING = 13,
    LUCIE_JOKER_RANK = 14,
    LUCIE_N_RANKS = 13,
    LUCIE_N_SUITS = 4,
};

/* Bits 0-3 hold the rank, 4-5 the suit, and bit 6 is set while the card lies face down. */
typedef guint8 LucieCard;

enum {
    LUCIE_NO_CARD = 0,
    LUCIE_JOKER = LUCIE_SPADES << 4 | LUCIE_JOKER_RANK,
    LUCIE_FACE_DOWN = 0x40,
    LUCIE_N_FACES = 0x40, /* every face-up card is below this */
};

static inline LucieCard lucie_card(guint rank, LucieSuit suit)
{
    return (LucieCard)(suit << 4 | rank);
}

static inline guint lucie_card_rank(LucieCard card)
{
    return card & 0xF;
}

static inline LucieSuit lucie_card_suit(LucieCard card)
{
    return (LucieSuit)(card >> 4 & 3);
}

static inline gboolean lucie_card_is_red(LucieCard card)
{
    return lucie_card_suit(card) == LUCIE_DIAMONDS || lucie_card_suit(card) == LUCIE_HEARTS;
}

static inline gboolean lucie_card_is_face_down(LucieCard card)
{
    return (card & LUCIE_FACE_DOWN) != 0;
}

/* The same card, face up. */
static inline LucieCard lucie_card_face(LucieCard card)
{
    return card & (LUCIE_N_FACES - 1);
}

/* One bit for each face. */
typedef guint64 LucieCardSet;

#define LUCIE_ALL_CARDS G_GUINT64_CONSTANT(0x7FFE3FFE3FFE3FFE)

static inline LucieCardSet lucie_card_bit(LucieCard card)
{
    return (LucieCardSet)1 << lucie_card_face(card);
}

static inline LucieCardSet lucie_cards_of_rank(guint rank)
{
    return G_GUINT64_CONSTANT(0x0001000100010001) << rank & LUCIE_ALL_CARDS;
}

static inline LucieCardSet lucie_cards_of_suit(LucieSuit suit)
{
    return (LucieCardSet)0x3FFE << 16 * suit;
}
