#include "ui/lantern.h"

#include "ui/internal.h"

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

static Lamp wanted_lamp(const Ui *ui)
{
    const bool beam = ui->lantern.kind == LANTERN_FLASHLIGHT;
    Lamp lamp = lamp_default();
    lamp.at = pointer_in_scene(ui);
    const Color flame = beam ? 0xFFFF993DU : 0xFFFF8A3CU;
    const Color chosen = ui_settings(ui)->lantern_color;
    lamp.color = chosen != NO_COLOR ? chosen : flame;
    lamp.intensity = beam ? 2.8 : 1.8;
    lamp.reach = beam ? 1500 : 700;
    lamp.spread = beam ? 40 : 360;
    lamp.direction = ui->lantern.direction;
    return lamp;
}

static bool is_lit(const Ui *ui)
{
    return ui->lantern.kind != LANTERN_OUT && ui_offers(ui, OFFER_LANTERN);
}

bool lantern_is_stale(const Ui *ui)
{
    const bool watching = world_is_replaying(ui->world) || ui->playback.ticks_back > 0;
    if ((watching && !ui->lantern.insists) || ui->screens_modal) {
        return false;
    }
    const Lamp *lamp = world_frame(ui->world)->lantern;
    if (lamp == NULL || !is_lit(ui)) {
        return (lamp != NULL) != is_lit(ui);
    }
    const Lamp wanted = wanted_lamp(ui);
    return !vec2_equal(lamp->at, wanted.at) || lamp->direction != wanted.direction ||
           lamp->spread != wanted.spread;
}

void lantern_tick(Ui *ui)
{
    if (lantern_is_stale(ui)) {
        const Lamp lamp = wanted_lamp(ui);
        if (!ui_send(ui, (Input){.kind = INPUT_LANTERN, .lantern = is_lit(ui) ? &lamp : NULL})) {
            ui->lantern.kind = LANTERN_OUT;
        }
    }
    ui->lantern.insists = false;
}
