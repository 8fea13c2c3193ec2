/* A page while it is being made. Only this folder includes it. */
#ifndef PIKEPOST_RENDER_PAGE_DRAFT_H
#define PIKEPOST_RENDER_PAGE_DRAFT_H

#include "engine/view/report.h"
#include "render/board/layers.h"
#include "render/page/source.h"
#include "render/report/form.h"
#include "render/sprites/looks.h"

/* The board as the replay has left it so far. */
typedef struct Pieces Pieces;
typedef struct Page Page;

struct Page {
    PageSource source;
    ReportWriter writer; /* only for phrases; its document is finished when the page is */
    State *bare;         /* the map, with no unit on it */
    Sprites *sprites;
    Looks *looks;
    Pieces *pieces;
    GPtrArray *cited; /* the numbers of the rules that came into play */
    GString *data;    /* page/types.js gives its shape */
    Writer json;      /* into that */
};

/* The whole map. `view` is the state's, or NULL. */
static inline Scene page_scene(const State *state, const View *view)
{
    return (Scene){state, .detail = DETAIL_FULL, .window = window_of_map(state_map(state)),
                   .view = view};
}

/* `paint` is given the scene. */
static inline Canvas page_canvas(const Scene *scene, void (*paint)(cairo_t *, const void *))
{
    Coord size = coord_across(scene->window);
    return (Canvas){(int)size.x, (int)size.y, paint, .data = scene};
}

/* setting.c */

/* The keys `sides`, `map` and `units`. */
void setting_write(Page *page);

/* pieces.c */

Pieces *pieces_new(Page *page);
void pieces_free(Pieces *pieces);
void pieces_follow(Pieces *pieces, const Event *event);
void pieces_set(Pieces *pieces, const View *view);
/* A frame's `changes` and `marks`: whatever differs since this was last called. */
void pieces_write(Pieces *pieces);

/* frames.c */

/* An item of `entries`. */
bool frames_write_entry(Page *page, const Report *report, GError **error);

/* markup.c */

/* The whole file, about data that is complete. `form` may be NULL. */
GBytes *markup_write(Page *page, const Report *report, const Form *form, GError **error);
GBytes *markup_write_secret(const PageSource *source, GError **error);

#endif
