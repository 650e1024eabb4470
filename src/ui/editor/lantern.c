#include "ui/editor/lantern.h"

#include "ui/editor/editor.h"

Lantern lantern_at_start(const Settings *settings)
{
    if (settings->flashlight) {
        return (Lantern){.kind = LANTERN_FLASHLIGHT};
    }
    return (Lantern){.kind = settings->lantern ? LANTERN_ROUND : LANTERN_OUT};
}

void lantern_toggle(Lantern *lantern, LanternKind kind)
{
    lantern->kind = lantern->kind == kind ? LANTERN_OUT : kind;
    lantern->insists = true;
}

void lantern_aim(Lantern *lantern, double direction)
{
    lantern->direction = remainder(direction, 360);
    lantern->insists = true;
}

static Lamp wanted_lamp(const Editor *editor)
{
    const bool beam = editor->lantern.kind == LANTERN_FLASHLIGHT;
    Lamp lamp = lamp_default();
    lamp.at = pointer_in_scene(editor);
    const Color flame = beam ? 0xFFFF993DU : 0xFFFF8A3CU;
    const Color chosen = editor_settings(editor)->lantern_color;
    lamp.color = chosen != NO_COLOR ? chosen : flame;
    lamp.intensity = beam ? 2.8 : 1.8;
    lamp.reach = beam ? 1500 : 700;
    lamp.spread = beam ? 40 : 360;
    lamp.direction = editor->lantern.direction;
    return lamp;
}

static bool is_lit(const Editor *editor)
{
    return editor->lantern.kind != LANTERN_OUT && editor_offers(editor, OFFER_LANTERN);
}

bool lantern_is_stale(const Editor *editor)
{
    const bool watching = world_is_replaying(editor->world) || editor->playback.ticks_back > 0;
    if ((watching && !editor->lantern.insists) || editor->suspended) {
        return false;
    }
    const Lamp *lamp = world_frame(editor->world)->lantern;
    if (lamp == NULL || !is_lit(editor)) {
        return (lamp != NULL) != is_lit(editor);
    }
    const Lamp wanted = wanted_lamp(editor);
    return !vec2_equal(lamp->at, wanted.at) || lamp->direction != wanted.direction ||
           lamp->spread != wanted.spread;
}

void lantern_tick(Editor *editor)
{
    if (lantern_is_stale(editor)) {
        const Lamp lamp = wanted_lamp(editor);
        if (!editor_send(
                editor, (Input){.kind = INPUT_LANTERN, .lantern = is_lit(editor) ? &lamp : NULL})) {
            editor->lantern.kind = LANTERN_OUT;
        }
    }
    editor->lantern.insists = false;
}
