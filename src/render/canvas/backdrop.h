/* What many pictures have in common is copied from one to the next. */
#ifndef PIKEPOST_RENDER_CANVAS_BACKDROP_H
#define PIKEPOST_RENDER_CANVAS_BACKDROP_H

#include "render/canvas/pen.h"

typedef struct {
    void (*paint)(cairo_t *cr, const void *data); /* on blank paper; NULL leaves it so */
    const char *name; /* of all that `paint` depends on; NULL if it is not to be kept */
    int height;       /* it paints nothing lower */
} Backdrop;

/* Covers the whole surface, and leaves the pen as it was. */
void backdrop_draw(cairo_t *cr, const Backdrop *backdrop, const void *data);

#endif
