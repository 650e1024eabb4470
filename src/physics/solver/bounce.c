#include "physics/solver/bounce.h"

/* So that bouncy ink can rest, there is no bounce that gravity would end within this many px, or
 * that is slower than this, px/s. A contact that bears a load needs more, as it trembles. */
static const double LOWEST_BOUNCE = 0.3;
static const double SLOWEST_BOUNCE = 0.5;
static const double SLOWEST_LOADED_BOUNCE = 25;

/* A contact that bounces at least this much waits for its wave. */
static const double LIVELY = 0.5;

/* A blow goes no further in one substep than this many waves, or this many visits to contacts. */
enum { MOST_WAVES = 64, WAVE_BUDGET = 20000, WAVE_ITERATIONS = 6 };

static double energy_of(const Batch *batch)
{
    double energy = 0;
    for (size_t i = 0; i < batch->body_count; i++) {
        const cpBody *rigid = &batch->bodies[i]->rigid;
        energy += rigid->m * cpvlengthsq(rigid->v) + rigid->i * rigid->w * rigid->w;
    }
    return energy;
}

/* Sets its rebound, if it closes fast enough for one. */
static bool strike(ContactRow *row)
{
    const double speed = row_speed(row);
    if (-speed <= row->slowest_bounce) {
        return false;
    }
    row->contact.bounce = row->bounce * speed;
    row->contact.bias = 0;
    row->bounced = true;
    return true;
}

Bounces bounces_find(const Batch *batch, Vec2 gravity)
{
    Bounces bounces = {0};
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        if (row->bounce > 0) {
            const double pull = fabs(vec2_dot(gravity, row->point->normal));
            row->slowest_bounce =
                greater(sqrt(2 * pull * LOWEST_BOUNCE) + pull * batch->step,
                        row->point->force > 0 ? SLOWEST_LOADED_BOUNCE : SLOWEST_BOUNCE);
            bounces.any |= strike(row);
            bounces.waiting |= !row->bounced && row->bounce >= LIVELY;
        }
    }
    bounces.energy = bounces.any ? energy_of(batch) : 0;
    return bounces;
}

/* One wave is the lively contacts that are being struck, with all the dull ones and the joints.
 * Returns whether there is another. */
static bool run_wave(const Batch *batch, ContactRow **wave)
{
    size_t count = 0;
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        if (row->bounce < LIVELY || row->contact.bounce < 0) {
            wave[count++] = row;
        }
    }
    batch_iterate(batch, wave, count, WAVE_ITERATIONS);
    bool more = false;
    for (size_t i = 0; i < batch->row_count; i++) {
        ContactRow *row = &batch->rows[i];
        if (row->bounce >= LIVELY) {
            if (row->contact.bounce < 0) {
                /* That blow is over, and no later one may take it back. */
                row->contact.bounce = row->contact.jnAcc = row->contact.jtAcc = 0;
            }
            more |= strike(row);
        }
    }
    return more;
}

void bounces_pass_on(const Batch *batch, Bounces bounces, Arena *scratch)
{
    if (!bounces.any || !bounces.waiting) {
        return;
    }
    ContactRow **wave = ARENA_TAKE(scratch, ContactRow *, batch->row_count);
    const size_t cost = WAVE_ITERATIONS * (batch->row_count + batch->joint_count);
    for (size_t done = 1; done <= MOST_WAVES && done * cost <= WAVE_BUDGET; done++) {
        if (!run_wave(batch, wave)) {
            break;
        }
    }
}

void bounces_limit_energy(const Batch *batch, Bounces bounces)
{
    const double energy = bounces.any && batch->joint_count == 0 ? energy_of(batch) : 0;
    for (size_t i = 0; energy > bounces.energy && i < batch->body_count; i++) {
        body_slow(batch->bodies[i], sqrt(bounces.energy / energy));
    }
}
