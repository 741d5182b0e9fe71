#include "lucie-columns.h"

#include "lucie-text.h"
#include "lucie-token.h"

#include <glib/gi18n-lib.h>

typedef enum {
    LINE_COLUMN,
    LINE_FOUNDATIONS,
    LINE_CELLS,
    LINE_OTHER,
} LineKind;

static LineKind kind_of(const LucieLines *lines)
{
    static const char *const foundations[] = { "foundations", "foundation", "founds", NULL };
    static const char *const cells[] = { "freecells", "freecell", "free cells", "fc", NULL };
    if (lines->key == NULL || lines->key[0] == '\0')
        return LINE_COLUMN;
    if (g_strv_contains(foundations, lines->key))
        return LINE_FOUNDATIONS;
    return g_strv_contains(cells, lines->key) ? LINE_CELLS : LINE_OTHER;
}

gboolean lucie_columns_recognise(const LucieLines *lines)
{
    if (lines->key != NULL)
        return kind_of(lines) != LINE_OTHER;
    g_autofree char *copy = g_strdup(lines->value);
    char *words = copy;
    const char *first = lucie_token_next(&words);
    LucieCard card;
    return first != NULL && lucie_card_parse(first, &card, NULL);
}

/* The first pile with this role from @start on, or n_piles. */
static guint find_role(const LucieBoard *board, guint start, LucieRole role)
{
    while (start < board->n_piles && board->piles[start].spec.role != role)
        start++;
    return start;
}

static gboolean fill_foundation(LucieTally *tally, LucieSuit suit, guint top, const char *word,
                                GError **error)
{
    const LucieBoard *board = tally->board;
    for (guint pile = 0; pile < board->n_piles; pile++) {
        const LuciePileSpec *spec = &board->piles[pile].spec;
        if (spec->role != LUCIE_ROLE_FOUNDATION || !(spec->takes & lucie_cards_of_suit(suit)) ||
            lucie_position_length(tally->position, pile) > 0)
            continue;
        for (guint rank = LUCIE_ACE; rank <= top; rank++)
            if (!lucie_tally_add(tally, pile, lucie_card(rank, suit), error))
                return FALSE;
        return TRUE;
    }
    return lucie_token_reject(error, _("There is no foundation left for “%s”"), word);
}

/* "H-9" is the hearts up to the nine. */
static gboolean read_foundation(LucieTally *tally, const char *word, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(word, "-", 2);
    g_autofree char *ace_name = g_strconcat("A", parts[0], NULL);
    LucieCard ace;
    guint top = 0;
    if (parts[1] == NULL || !lucie_card_parse(ace_name, &ace, NULL) ||
        (!g_str_equal(parts[1], "0") && !lucie_rank_parse(parts[1], &top, NULL)))
        return lucie_token_reject(
            error, _("“%s” is not a foundation: write its suit and top rank, as in H-9"), word);
    return top == 0 || fill_foundation(tally, lucie_card_suit(ace), top, word, error);
}

static gboolean read_foundations(LucieTally *tally, char *words, GError **error)
{
    for (char *word = lucie_token_next(&words); word != NULL; word = lucie_token_next(&words))
        if (!read_foundation(tally, word, error))
            return FALSE;
    return TRUE;
}

static gboolean read_cells(LucieTally *tally, char *words, GError **error)
{
    guint cell = LUCIE_STOCK;
    for (char *word = lucie_token_next(&words); word != NULL; word = lucie_token_next(&words)) {
        cell = find_role(tally->board, cell + 1, LUCIE_ROLE_CELL);
        if (g_str_equal(word, "-"))
            continue;
        if (cell >= tally->board->n_piles || lucie_position_length(tally->position, cell) > 0)
            return lucie_token_reject(error, _("There is no free cell left for “%s”"), word);
        if (!lucie_tally_add_words(tally, cell, word, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_line(LucieLines *lines, LucieTally *tally, guint *column, GError **error)
{
    switch (kind_of(lines)) {
    case LINE_FOUNDATIONS:
        return read_foundations(tally, lines->value, error);
    case LINE_CELLS:
        return read_cells(tally, lines->value, error);
    case LINE_COLUMN:
        *column = find_role(tally->board, *column + 1, LUCIE_ROLE_TABLEAU);
        if (*column >= tally->board->n_piles)
            return lucie_token_reject(error, _("There is no column left for “%s”"), lines->value);
        return lucie_tally_add_words(tally, *column, lines->value, error);
    case LINE_OTHER:
        break;
    }
    return lucie_token_reject(error, _("A board has no line “%s:”"), lines->key);
}

/* Once the pack is all there, only empty columns and empty headings can belong to this board. */
static gboolean starts_another(const LucieLines *lines, const LucieTally *tally, guint column)
{
    if (kind_of(lines) == LINE_OTHER)
        return g_str_equal(lines->key, "game");
    if (!lucie_tally_is_complete(tally, NULL))
        return FALSE;
    return kind_of(lines) == LINE_COLUMN ? lines->value[0] != '\0' : column != LUCIE_STOCK;
}

gboolean lucie_columns_read(LucieLines *lines, LucieTally *tally, GError **error)
{
    guint column = LUCIE_STOCK;
    while (lucie_lines_next(lines)) {
        if (starts_another(lines, tally, column)) {
            lucie_lines_hold(lines);
            return TRUE;
        }
        if (!read_line(lines, tally, &column, error))
            return lucie_lines_blame(lines, lines->number, error);
    }
    return lucie_lines_check(lines, error);
}
