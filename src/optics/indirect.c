#include "optics/indirect.h"

#include "optics/beams.h"

Optics optics_prepare(Arena *arena, const LightScene *light_scene, LightBudget budget,
                      const Light *lights, size_t light_count)
{
    Optics optics = {light_scene, .budget = budget};
    bool needs_facets = optics.budget.has_ribbons;
    for (size_t i = 0; i < light_count; i++) {
        needs_facets |= lights[i].beam > 0;
    }
    if (needs_facets) {
        optics.facets = facets_build(arena, light_scene, lights, light_count);
    }
    return optics;
}

IndirectLight optics_trace(Arena *arena, Arena *scratch, const Optics *optics, Source source)
{
    const LightScene *light_scene = optics->light_scene;
    const double share = optics->budget.beam_share;
    IndirectLight light = {.holds_direct = optics->facets.light_scene != NULL &&
                                           source_is_wholly_traced(&source, light_scene)};
    if (light.holds_direct || optics->budget.has_ribbons) {
        light.ribbons = caustics_trace(arena, scratch, &optics->facets, optics->budget, source);
    }
    if (!light.holds_direct && share > 0) {
        light.beams = source.is_sun
                          ? beams_from_sun(arena, scratch, light_scene, source.sun_heading, share)
                          : beams_from_light(arena, scratch, light_scene, source.light, share);
    }
    return light;
}
