/* From drawing to the bytes of a file. */
#ifndef PIKEPOST_RENDER_CANVAS_CANVAS_H
#define PIKEPOST_RENDER_CANVAS_CANVAS_H

#include "render/canvas/backdrop.h"
#include "render/canvas/format.h"

typedef struct {
    int width, height;
    void (*paint)(cairo_t *cr, const void *data); /* over the backdrop */
    const void *data;
    const Backdrop *backdrop; /* it is given the same data; NULL for blank paper */
} Canvas;

/* Sets *file, which the caller unrefs; to NULL, with no error, if a PNG would be too big for a
 * mail. An SVG's lettering can be searched and copied. */
bool canvas_try(const Canvas *canvas, PictureFormat format, GBytes **file, GError **error);
/* The same, where too big a PNG is an error. */
GBytes *canvas_draw(const Canvas *canvas, PictureFormat format, GError **error);

#endif
