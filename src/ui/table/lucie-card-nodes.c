#include "lucie-card-nodes.h"

#include <math.h>

static GskRenderNode *transformed(GskRenderNode *node, GskTransform *transform)
{
    if (transform == NULL)
        return node;
    GskRenderNode *result = gsk_transform_node_new(node, transform);
    gsk_transform_unref(transform);
    gsk_render_node_unref(node);
    return result;
}

static GskTransform *transform_for(const LucieLayout *layout, const LuciePose *pose)
{
    GskTransform *transform = gsk_transform_translate(NULL, &pose->corner);
    if (lucie_pose_is_flat(pose))
        return transform;
    /* Seen edge on, a card still has some thickness. */
    const float thinnest = 0.04F;
    graphene_point_t centre = { (float)layout->card_width / 2, (float)layout->card_height / 2 };
    transform = gsk_transform_translate(transform, &centre);
    transform = gsk_transform_rotate(transform, pose->angle);
    transform =
        gsk_transform_scale(transform, pose->scale * MAX(pose->breadth, thinnest), pose->scale);
    return gsk_transform_translate(transform, &GRAPHENE_POINT_INIT(-centre.x, -centre.y));
}

/* Cuts off what lies under a card @offset away. That saves painting it, and keeps the shadows
 * along a fan from adding up. */
static GskRenderNode *trimmed(GskRenderNode *node, const LucieLayout *layout,
                              graphene_point_t offset)
{
    float corner = ceilf((float)(layout->card_width * LUCIE_CARD_ROUNDING));
    graphene_rect_t all;
    gsk_render_node_get_bounds(node, &all);
    graphene_rect_round_extents(&all, &all);
    graphene_point_t start = all.origin;
    graphene_point_t end = { start.x + all.size.width, start.y + all.size.height };

    if (offset.y > 0)
        end.y = offset.y + corner;
    else if (offset.y < 0)
        start.y = offset.y + (float)layout->card_height - corner;
    else if (offset.x > 0)
        end.x = offset.x + corner;
    else
        start.x = offset.x + (float)layout->card_width - corner;
    GskRenderNode *result = gsk_clip_node_new(
        node, &GRAPHENE_RECT_INIT(start.x, start.y, end.x - start.x, end.y - start.y));
    gsk_render_node_unref(node);
    return result;
}

/* NULL if the next pose, where it @is_covered, hides it all. */
static GskRenderNode *card_node_new(LucieDeck *deck, const LucieLayout *layout,
                                    const LuciePose *pose, gboolean is_covered)
{
    const LuciePose *cover = pose + 1;
    graphene_point_t offset = { 1, 1 };
    if (is_covered && lucie_pose_is_flat(pose) && lucie_pose_is_flat(cover))
        offset =
            GRAPHENE_POINT_INIT(cover->corner.x - pose->corner.x, cover->corner.y - pose->corner.y);
    if (offset.x == 0 && offset.y == 0)
        return NULL;

    GskRenderNode *layers[] = {
        lucie_deck_shadow(deck, pose->lifted ? LUCIE_SHADOW_LIFTED : LUCIE_SHADOW_RESTING),
        lucie_deck_card(deck, pose->card),
    };
    GskRenderNode *node = gsk_container_node_new(layers, G_N_ELEMENTS(layers));
    gboolean in_line = (offset.x == 0 && fabsf(offset.y) < (float)layout->card_height / 2) ||
                       (offset.y == 0 && fabsf(offset.x) < (float)layout->card_width / 2);
    if (in_line)
        node = trimmed(node, layout, offset);
    return transformed(node, transform_for(layout, pose));
}

GskRenderNode *lucie_card_nodes_new(LucieDeck *deck, const LucieLayout *layout,
                                    const LuciePose *poses, guint count)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new_full(count, (GDestroyNotify)gsk_render_node_unref);
    for (guint i = 0; i < count; i++) {
        GskRenderNode *node = card_node_new(deck, layout, &poses[i], i + 1 < count);
        if (node != NULL)
            g_ptr_array_add(nodes, node);
    }
    return gsk_container_node_new((GskRenderNode **)nodes->pdata, nodes->len);
}

GskRenderNode *lucie_card_nodes_place(GskRenderNode *node, graphene_point_t corner)
{
    return transformed(gsk_render_node_ref(node), gsk_transform_translate(NULL, &corner));
}

void lucie_card_nodes_append(GtkSnapshot *snapshot, GskRenderNode *node)
{
    gtk_snapshot_append_node(snapshot, node);
    gsk_render_node_unref(node);
}
