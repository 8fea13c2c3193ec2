#include "engine/base/hash.h"
#include "render/sprites/vectors.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

static void paint_lines(cairo_t *cr, G_GNUC_UNUSED const void *data)
{
    pen_line(cr, (Coord){-20.04, -10}, (Coord){30.26, 0});
    pen_stroke(cr, COLOUR_INK, 2);
    pen_line(cr, (Coord){1, 2}, (Coord){3, 4});
    pen_stroke(cr, COLOUR_INK, 2);
    pen_arrowhead(cr, (Coord){0, 0}, (Coord){0, -10}, 10, 8);
    pen_fill(cr, COLOUR_INK);
}

static void shapes_keep_their_places_and_share_their_styles(G_GNUC_UNUSED void **unused)
{
    Pool styles = pool_make();
    g_autofree char *tags = vectors_draw(&(Canvas){0, 0, paint_lines, .data = NULL}, &styles);
    assert_non_null(strstr(tags, "<path class=\"v0\" d=\"M-20 -10L30.3 0\"/>\n"));
    assert_non_null(strstr(tags, "<path class=\"v0\" d=\"M1 2L3 4\"/>\n"));
    assert_non_null(strstr(tags, "<path class=\"v1\" d=\"M0 -10L"));
    assert_int_equal(pool_count(&styles), 2);
    pool_clear(&styles);
}

static void paint_text(cairo_t *cr, const void *text)
{
    pen_write(cr, (Coord){5, 0}, text, (Lettering){20, .align = ALIGN_LEFT});
}

static void lettering_is_text_and_stays_so(G_GNUC_UNUSED void **unused)
{
    Pool styles = pool_make();
    g_autofree char *tags = vectors_draw(&(Canvas){0, 0, paint_text, .data = "<b>&\nx"}, &styles);
    assert_non_null(strstr(tags, "<text class=\"v0\" x=\"5\" y=\"7.3\" textLength="));
    assert_true(g_str_has_suffix(tags, ">&lt;b&gt;&amp; x</text>\n"));
    assert_null(strstr(tags, "<path"));
    pool_clear(&styles);
}

static void paint_clipped(cairo_t *cr, const void *radius)
{
    pen_circle(cr, (Coord){0, 0}, *(const int *)radius);
    cairo_clip(cr);
    pen_line(cr, (Coord){-40, 0}, (Coord){40, 0});
    pen_stroke(cr, COLOUR_INK, 5);
}

/* Of the clip that the drawing uses last, which it must also define. */
static Hash clip_name(int radius)
{
    Pool styles = pool_make();
    g_autofree char *tags = vectors_draw(&(Canvas){0, 0, paint_clipped, .data = &radius}, &styles);
    pool_clear(&styles);
    const char *use = g_strrstr(tags, "url(#") + strlen("url(#");
    g_autofree char *id = g_strdup_printf("<clipPath id=\"%.*s\">", (int)strcspn(use, ")"), use);
    assert_non_null(strstr(tags, id));
    return hash_text(id);
}

static void clips_share_a_name_only_if_they_are_alike(G_GNUC_UNUSED void **unused)
{
    Hash first = clip_name(10);
    Hash other = clip_name(20);
    Hash again = clip_name(10);
    assert_false(hash_equal(&first, &other));
    assert_true(hash_equal(&first, &again));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_keep_their_places_and_share_their_styles),
        cmocka_unit_test(lettering_is_text_and_stays_so),
        cmocka_unit_test(clips_share_a_name_only_if_they_are_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
