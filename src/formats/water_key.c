#include "formats/water_key.h"

static const Field WATER_FIELDS[] = {
    {FIELD("asleep", FLAG, SceneWater, asleep)},
    {0},
};

static bool read_fill(Reader *reader, json_t *value, void *context)
{
    SceneWater *water = context;
    double numbers[4];
    if (!read_numbers(reader, value, numbers, COUNT_OF(numbers), "[x, y, width, height]")) {
        return false;
    }
    ARENA_PUSH(reader->arena, water->fill, box_at(numbers[0], numbers[1], numbers[2], numbers[3]));
    return true;
}

static bool read_drop(Reader *reader, json_t *value, void *context)
{
    SceneWater *water = context;
    double numbers[4];
    if (!read_numbers(reader, value, numbers, COUNT_OF(numbers), "[x, y, vx, vy]")) {
        return false;
    }
    ARENA_PUSH(reader->arena, water->drops,
               (SceneDrop){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}});
    return true;
}

static bool read_drop_area(Reader *reader, json_t *value, void *context __attribute__((unused)))
{
    return json_number_value(value) == SCENE_DROP_AREA ||
           READER_FAIL(reader, "must be %d, as drops come in no other size", SCENE_DROP_AREA);
}

static bool read_layout(Reader *reader, json_t *object, void *context)
{
    return read_fields(reader, object, WATER_FIELDS, context) &&
           read_values(reader, object, "fill", read_fill, context) &&
           read_values(reader, object, "drops", read_drop, context);
}

static bool read_water(Reader *reader, json_t *object, void *context)
{
    Scene *scene = context;
    return read_value(reader, object, "drop_area", read_drop_area, NULL) &&
           read_layout(reader, object, &scene->water) &&
           read_object(reader, object, "home", read_layout, &scene->home_water);
}

bool water_key_read(Reader *reader, json_t *object, Scene *scene)
{
    return read_object(reader, object, "water", read_water, scene);
}

static void write_pairs(Writer *writer, Vec2 first, Vec2 second)
{
    write_open(writer, NULL, '[', LAYOUT_INLINE);
    write_number(writer, NULL, first.x);
    write_number(writer, NULL, first.y);
    write_number(writer, NULL, second.x);
    write_number(writer, NULL, second.y);
    write_close(writer);
}

static void write_layout(Writer *writer, const SceneWater *water)
{
    write_fields(writer, WATER_FIELDS, water, &(SceneWater){0});
    if (water->fill.count > 0) {
        write_open(writer, "fill", '[', LAYOUT_INLINE);
        ARRAY_EACH (const Box, box, water->fill) {
            write_pairs(writer, box->min, box_size(*box));
        }
        write_close(writer);
    }
    write_open(writer, "drops", '[', LAYOUT_INLINE);
    ARRAY_EACH (const SceneDrop, drop, water->drops) {
        write_pairs(writer, drop->at, drop->velocity);
    }
    write_close(writer);
}

void water_key_write(Writer *writer, const Scene *scene)
{
    const bool has_home = !scene_water_is_dry(&scene->home_water);
    if (scene_water_is_dry(&scene->water) && !has_home) {
        return;
    }
    write_open(writer, "water", '{', LAYOUT_LINES);
    write_number(writer, "drop_area", SCENE_DROP_AREA);
    write_layout(writer, &scene->water);
    if (has_home) {
        write_open(writer, "home", '{', LAYOUT_LINES);
        write_layout(writer, &scene->home_water);
        write_close(writer);
    }
    write_close(writer);
}
