/* The picture. Fonts differ between machines, so no test holds a picture: each asks what changes
 * when the position does. */
#include "engine/base/limits.h"
#include "render/board/layers.h"
#include "render/picture/picture.h"
#include "support/build.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <png.h>

/* R1 to R4 and the leader R5 share a hex. */
static const char STACKS[] =
    "{name: Stacks, rules: spartan, options: [facing], turns: 5,"
    " map: {size: 4x3, marks: {1: 0101}}, sides: ["
    " {name: red, stacking: 4, deployment: 0101-0401, units: [{id: R1-R4, type: PP, hex: 0201},"
    "  {id: R5, type: L2, hex: 0201}, {id: R6, type: SK, hex: 0301}]},"
    " {name: blue, stacking: 2, units: [{id: B1-B2, type: SD, hex: 0203}]}]}";

typedef void Painter(cairo_t *cr, const Scene *scene);

/* A layer alone, since the title and legend would tell two positions apart by themselves. */
static GBytes *paint_scene(Painter *painter, Scene scene)
{
    Coord size = coord_beyond(state_map(scene.state));
    scene.detail = DETAIL_FULL;
    scene.window = window_of_map(state_map(scene.state));
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size.x, (int)size.y);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    painter(cr, &scene);
    assert_int_equal(cairo_status(cr), CAIRO_STATUS_SUCCESS);
    cairo_surface_flush(surface);
    return g_bytes_new(cairo_image_surface_get_data(surface),
                       (gsize)cairo_image_surface_get_stride(surface) * (gsize)size.y);
}

static GBytes *paint(Painter *painter, const State *state, const Events *events)
{
    return paint_scene(painter, (Scene){state, .events = events});
}

static GHashTable *album_new(void)
{
    return g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
}

/* Whether it is unlike every picture that is in the album already. */
static bool looks_new(GHashTable *album, Painter *painter, const State *state)
{
    return g_hash_table_add(album, paint(painter, state, NULL));
}

static void test_every_unit_of_a_stack_shows_its_id_and_type(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    g_autoptr(State) state = state_new(scenario, false);
    g_autoptr(GHashTable) album = album_new();
    assert_true(looks_new(album, counters_draw, state));
    assert_false(looks_new(album, counters_draw, state));
    for (int i = 0; i < scenario->unit_count; i++) {
        scenario->units[i].id = "X99";
        assert_true(looks_new(album, counters_draw, state));
        unit_become(&state->units[i], ruleset_type(scenario->rules, "MS"));
        assert_true(looks_new(album, counters_draw, state));
    }
}

static void test_badges_never_cut_an_id_short(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    g_autoptr(State) state = state_new(scenario, false);
    g_autoptr(GHashTable) album = album_new();
    for (int i = 0; i < scenario->unit_count; i++) {
        unit_set(&state->units[i], STATUS_DISRUPTED | STATUS_PANICKED | STATUS_SPENT, true);
        state->units[i].facing = (Direction)(i % DIRECTION_COUNT);
        scenario->units[i].id = "M128";
        assert_true(looks_new(album, counters_draw, state));
        scenario->units[i].id = "M129";
        assert_true(looks_new(album, counters_draw, state));
    }
}

static void test_every_facing_and_status_looks_different(G_GNUC_UNUSED void **unused)
{
    static const char *const ids[] = {"R2", "R6", "B1"};
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        g_autoptr(State) state = state_new(scenario, false);
        g_autoptr(GHashTable) album = album_new();
        Unit *unit = &state->units[scenario_find_unit(scenario, ids[i])];
        FOR_EACH_DIRECTION(facing) {
            unit->facing = facing;
            assert_true(looks_new(album, counters_draw, state));
        }
        for (const Badge *badge = counter_badges; badge->sign; badge++) {
            unit->traits = unit->type->traits | badge->status;
            unit->fight = badge->status ? UNIT_NONE : 0;
            assert_true(looks_new(album, counters_draw, state));
        }
    }
}

static void test_every_terrain_a_road_and_a_set_up_look_different(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    g_autoptr(State) state = state_new(scenario, false);
    g_autoptr(GHashTable) album = album_new();
    RuleSet *rules = scenario->rules;
    for (int i = 0; i < rules->terrain_count; i++) {
        /* One colour for all, so that only the symbols can differ; heights have none. */
        if (rules->terrains[i].height == 0)
            rules->terrains[i].colour = "#ffffff";
        scenario->map.ground[map_index(&scenario->map, hex_at(3, 2))] = (guint8)i;
        assert_true(looks_new(album, ground_draw, state));
    }
    map_add_road(&scenario->map, hex_at(1, 2), hex_at(1, 3));
    assert_true(looks_new(album, ground_draw, state));
    state->turn = 0;
    assert_true(looks_new(album, ground_draw, state));
}

static void test_the_sides_differ_in_lightness_and_shape(G_GNUC_UNUSED void **unused)
{
    for (int shift = 0; shift < 24; shift += 8)
        assert_true((pen_side_style(1)->face >> shift & 255) >
                    (pen_side_style(0)->face >> shift & 255) + 50);
    assert_true(pen_side_style(1)->rounding > pen_side_style(0)->rounding);
}

static guint32 pixel_at(GBytes *layer, const Map *map, Coord at)
{
    const guint32 *pixels = g_bytes_get_data(layer, NULL);
    return pixels[(int)at.y * (int)coord_beyond(map).x + (int)at.x];
}

static bool is_inked(GBytes *layer, const Map *map, Coord at)
{
    return pixel_at(layer, map, at) != 0;
}

static void test_the_last_turn_is_drawn_where_it_happened(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Position) position = build_position(
        "{rules: musket-pike, units: [{id: R1, type: PM, hex: 0101}, {id: B1, type: MP, hex: 0104},"
        " {id: R2, type: EP, hex: 0301}, {id: B2, type: MM, hex: 0304},"
        " {id: R3, type: PM, hex: 0601}, {id: B3, type: EP, hex: 0602},"
        " {id: R4, type: EP, hex: 0901}]}");
    g_autoptr(Events) events =
        build_turn(position,
                   "{fire: [R1 at 0104, R3 at 0602], move: [R2 S S, R4 exit],"
                   " melee: [R2 at 0304]}",
                   "1 1 6");
    const Map *map = state_map(position->state);
    g_autoptr(GBytes) under = paint(tracks_draw_under, position->state, events);
    g_autoptr(GBytes) over = paint(tracks_draw_over, position->state, events);
    assert_true(is_inked(under, map, coord_of_hex(hex_at(1, 3))));  /* fire */
    assert_true(is_inked(under, map, coord_of_hex(hex_at(3, 2))));  /* the move */
    assert_true(is_inked(under, map, coord_of_hex(hex_at(3, 4))));  /* the loss */
    assert_false(is_inked(under, map, coord_of_hex(hex_at(1, 4)))); /* the fire missed */
    assert_false(is_inked(under, map, coord_of_hex(hex_at(2, 2))));
    assert_true(
        is_inked(under, map, coord_plus(coord_of_hex(hex_at(9, 1)), 0, -35))); /* the exit */
    assert_true(
        is_inked(over, map, coord_plus(coord_of_hex(hex_at(6, 1)), 17, 42))); /* close fire */
    assert_true(is_inked(over, map, coord_of_hexside(coord_of_hex(hex_at(3, 3)), DIRECTION_S)));
    assert_false(is_inked(over, map, coord_of_hexside(coord_of_hex(hex_at(1, 3)), DIRECTION_S)));
}

static int count_inked(Arrow arrow)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 80, 40);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    arrow_draw_sample(cr, (Coord){40, 20}, arrow);
    cairo_surface_flush(surface);
    int count = 0;
    for (int i = 0; i < 80 * 40; i++)
        count += cairo_image_surface_get_data(surface)[i];
    return count;
}

/* An A8 surface keeps the shape alone. */
static void test_both_sides_arrows_differ_in_shape(G_GNUC_UNUSED void **unused)
{
    for (int sided = 0; sided < 2; sided++)
        assert_int_equal(count_inked((Arrow){TRACK_MOVE, 0, .sided = sided}) !=
                             count_inked((Arrow){TRACK_MOVE, 1, .sided = sided}),
                         sided);
}

static void test_just_what_is_not_watched_is_shaded(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Position) position =
        build_position("{rules: spartan, options: [hidden], map: {size: 14x3, woods: 0301},"
                       " units: [{id: R1, type: PP, hex: 0103}, {id: B1, type: PP, hex: 1403}]}");
    const Map *map = state_map(position->state);
    g_autoptr(View) view = view_new(position->state, 0);
    g_autoptr(GBytes) plain = paint(ground_draw_markings, position->state, NULL);
    g_autoptr(GBytes) shaded =
        paint_scene(ground_draw_markings, (Scene){view_state(view), .view = view});
    int count = 0;
    FOR_EACH_HEX(hex, window_of_map(map)) {
        Coord at = coord_plus(coord_of_hex(hex), 0, 8);
        bool differs = pixel_at(plain, map, at) != pixel_at(shaded, map, at);
        assert_int_equal(differs, !view_watches(view, hex));
        count += differs;
    }
    assert_in_range(count, 16, 25);
}

/* No ink where the hex's number or its counter would be, nor on a neighbour's counter. */
static void check_mark(const State *state, Hex hex)
{
    const Map *map = state_map(state);
    g_autoptr(GBytes) layer = paint(marks_draw, state, NULL);
    Coord centre = coord_of_hex(hex);
    int lowest = state_holder(state, hex) == SIDE_NONE ? -20 : 27;
    for (int x = -22; x <= 22; x++) {
        for (int y = -36; y <= lowest; y++)
            assert_false(is_inked(layer, map, coord_plus(centre, x, y)));
    }
    for (int y = -40; y <= 40; y++) {
        assert_false(is_inked(layer, map, coord_plus(centre, -56, y)));
        assert_false(is_inked(layer, map, coord_plus(centre, 56, y)));
    }
}

static void test_a_mark_of_any_length_hides_nothing(G_GNUC_UNUSED void **unused)
{
    static const char *const names[] = {
        "7", "12", "ford", "bridge", "WWWWWWWW", "the-crossroads-by-the-old-mill-at-Ménil-la-Tour"};
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    g_autoptr(State) state = state_new(scenario, false);
    g_autoptr(GHashTable) album = album_new();
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        for (int row = 1; row <= 2; row++) {
            scenario->map.marks[0] = (Landmark){names[i], hex_at(2, row)};
            check_mark(state, hex_at(2, row));
            assert_true(looks_new(album, marks_draw, state));
        }
    }
}

/* Checks the limits, and returns the width. Sets *found if the palette has `colour`. */
static int check_png(const State *state, Colour colour, bool *found)
{
    g_autoptr(View) view = view_new(state, SIDE_NONE);
    g_autoptr(GBytes) file = picture_draw(view, PICTURE_PNG, NULL);
    assert_non_null(file);
    assert_in_range(g_bytes_get_size(file), 1000, 300000);
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&png, g_bytes_get_data(file, NULL),
                                                 g_bytes_get_size(file)));
    assert_in_range(png.width, 500, LIMIT_PICTURE_SIDE);
    assert_in_range(png.height, 300, LIMIT_PICTURE_SIDE);
    png.format = PNG_FORMAT_RGB_COLORMAP;
    guint8 palette[256][3];
    g_autofree guint8 *pixels = g_malloc_n(png.width, png.height);
    assert_true(png_image_finish_read(&png, NULL, pixels, 0, palette));
    *found = false;
    for (png_uint_32 i = 0; i < png.colormap_entries; i++)
        *found |= (Colour)(palette[i][0] << 16 | palette[i][1] << 8 | palette[i][2]) == colour;
    return (int)png.width;
}

static void test_unknown_terrain_has_its_colour(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Scenario) scenario = build_scenario(STACKS);
    g_autoptr(State) state = state_new(scenario, false);
    scenario->rules->terrains[1] = (Terrain){.name = "lava", .index = 1, .colour = "#7b2fe1"};
    bool found;
    check_png(state, 0x7b2fe1, &found);
    assert_false(found);
    scenario->map.ground[map_index(&scenario->map, hex_at(3, 2))] = 1;
    check_png(state, 0x7b2fe1, &found);
    assert_true(found);
}

static void test_the_largest_battle_fits_at_full_scale(G_GNUC_UNUSED void **unused)
{
    g_autoptr(Scenario) scenario = build_scenario("gaugamela");
    g_autoptr(State) state = state_new(scenario, true);
    bool found;
    assert_true(check_png(state, pen_side_style(0)->face, &found) > coord_beyond(&scenario->map).x);
    assert_true(found);
}

/* Random ground and units are the worst case for a PNG. */
static void check_noise(int side, int units)
{
    g_autofree char *text =
        g_strdup_printf("{name: Noise, rules: musket-pike, turns: 1, map: {size: %dx%d}, sides: ["
                        " {name: red, stacking: 2, units: [{id: R1, type: MP, hex: %s}]},"
                        " {name: blue, stacking: 2, units: [{id: B1, type: MP, hex: %s}]}]}",
                        side, side, side > 99 ? "001001" : "0101", side > 99 ? "001002" : "0102");
    g_autoptr(Scenario) scenario = build_scenario(text);
    g_autoptr(GRand) random = g_rand_new_with_seed(1642);
    Map *map = &scenario->map;
    for (int i = 0; i < map_size(map); i++)
        map->ground[i] = (guint8)g_rand_int_range(random, 0, scenario->rules->terrain_count);
    ScenarioUnit *many = ARENA_NEW(scenario->arena, ScenarioUnit, units);
    for (int i = 0; i < units; i++) {
        many[i] = scenario->units[i % 2];
        many[i].unit.hex = map_hex(map, g_rand_int_range(random, 0, map_size(map)));
    }
    scenario->units = many;
    scenario->unit_count = units;
    g_autoptr(State) state = state_new(scenario, false);
    bool found;
    check_png(state, COLOUR_PAPER, &found);
    assert_true(found);
}

static void test_big_maps_are_scaled_down(G_GNUC_UNUSED void **unused)
{
    check_noise(LIMIT_MAP_SIDE, LIMIT_UNITS);
    check_noise(70, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_unit_of_a_stack_shows_its_id_and_type),
        cmocka_unit_test(test_badges_never_cut_an_id_short),
        cmocka_unit_test(test_every_facing_and_status_looks_different),
        cmocka_unit_test(test_every_terrain_a_road_and_a_set_up_look_different),
        cmocka_unit_test(test_the_sides_differ_in_lightness_and_shape),
        cmocka_unit_test(test_the_last_turn_is_drawn_where_it_happened),
        cmocka_unit_test(test_both_sides_arrows_differ_in_shape),
        cmocka_unit_test(test_just_what_is_not_watched_is_shaded),
        cmocka_unit_test(test_a_mark_of_any_length_hides_nothing),
        cmocka_unit_test(test_unknown_terrain_has_its_colour),
        cmocka_unit_test(test_the_largest_battle_fits_at_full_scale),
        cmocka_unit_test(test_big_maps_are_scaled_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
