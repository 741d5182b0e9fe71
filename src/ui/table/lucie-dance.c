#include "lucie-dance.h"

#include <math.h>

enum {
    MOST_DANCERS = 52, /* more would only crowd the wreath */
    RIPPLES = 5,
};

/* In milliseconds. */
#define ALL_RISE_WITHIN 2200.0
#define ALL_RETURN_WITHIN 1700.0
#define FLIGHT 520.0
#define ONE_RIPPLE 1100.0

/* A dancing card's height, as a share of the window's shorter side. */
#define DANCER_HEIGHT 0.18

typedef struct {
    guint pile, index;
} Dancer;

static double smooth(double progress)
{
    double clamped = CLAMP(progress, 0, 1);
    return clamped * clamped * (3 - 2 * clamped);
}

/* Top cards first, evenly from all piles; then in the order of the piles, to keep suits whole. */
static guint choose_dancers(const LuciePosition *position, Dancer *dancers)
{
    guint taken[LUCIE_MAX_PILES] = { 0 };
    guint count = 0;
    for (guint depth = 0; depth < MOST_DANCERS; depth++)
        for (guint pile = 0; pile < position->n_piles && count < MOST_DANCERS; pile++)
            if (depth < lucie_position_length(position, pile)) {
                taken[pile]++;
                count++;
            }
    count = 0;
    for (guint pile = 0; pile < position->n_piles; pile++)
        for (guint depth = 1; depth <= taken[pile]; depth++)
            dancers[count++] = (Dancer){ pile, lucie_position_length(position, pile) - depth };
    return count;
}

/* Takes @pose from its pile, @away of the way to the place @share round the wreath. */
static void pose_in_wreath(const LucieLayout *layout, double share, double time, double away,
                           LuciePose *pose)
{
    double side = MIN(layout->width, layout->height);
    double scale = MIN(DANCER_HEIGHT * side / layout->card_height, 1);
    double height = scale * layout->card_height;
    double ripple = sin(2 * G_PI * (RIPPLES * share - time / ONE_RIPPLE)) *
                    smooth(time / ALL_RISE_WITHIN) * height * 0.22;
    double radius_x = MIN(layout->width, side * 1.5) / 2 - height * 0.85 + ripple;
    double radius_y = MIN(layout->height, side * 1.5) / 2 - height * 0.85 + ripple;

    double bearing = 2 * G_PI * (share - round(share));
    double x = (layout->width - layout->card_width) / 2.0 + radius_x * sin(bearing);
    double y = (layout->height - layout->card_height) / 2.0 - radius_y * cos(bearing);

    pose->corner.x += (float)round((x - pose->corner.x) * away);
    pose->corner.y += (float)round((y - pose->corner.y) * away);
    pose->angle = (float)(bearing * away * 180 / G_PI);
    pose->scale = (float)(1 + (scale - 1) * away);
}

guint lucie_dance_poses(const LucieLayout *layout, const LuciePosition *position, double time,
                        LuciePose *poses, guint *lying)
{
    Dancer dancers[MOST_DANCERS];
    guint n_dancers = choose_dancers(position, dancers);
    for (guint pile = 0; pile < position->n_piles; pile++)
        lying[pile] = lucie_position_length(position, pile);

    guint count = 0;
    for (guint i = 0; i < n_dancers; i++) {
        double share = (double)i / n_dancers;
        double away = MIN(smooth((time - share * ALL_RISE_WITHIN) / FLIGHT),
                          smooth((LUCIE_DANCE_LENGTH - share * ALL_RETURN_WITHIN - time) / FLIGHT));
        if (away == 0)
            continue;
        Dancer dancer = dancers[i];
        graphene_point_t points[LUCIE_MAX_CARDS];
        lucie_layout_fan(layout, position, dancer.pile, points);
        LucieCard card = lucie_position_cards(position, dancer.pile)[dancer.index];
        poses[count] = (LuciePose){ lucie_card_face(card), points[dancer.index], .breadth = 1 };
        pose_in_wreath(layout, share, time, away, &poses[count++]);
        lying[dancer.pile]--;
    }
    return count;
}
