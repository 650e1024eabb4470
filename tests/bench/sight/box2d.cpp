#include "peers.h"

#include <box2d/box2d.h>

#include <cmath>

/* Box2D is tuned for things of about a metre. */
static const double METRES = 1.0 / 50;

struct Box2dCaster {
    b2World world{b2Vec2(0, 0)};
};

namespace
{
struct NearestHit : b2RayCastCallback {
    float share = 1;

    float ReportFixture(b2Fixture *, const b2Vec2 &, const b2Vec2 &, float fraction) override
    {
        return share = fraction;
    }
};
} // namespace

static b2Vec2 in_metres(double x, double y)
{
    return {static_cast<float>(x * METRES), static_cast<float>(y * METRES)};
}

Box2dCaster *box2d_create(const double *edges, size_t edge_count)
{
    auto *caster = new Box2dCaster;
    const b2BodyDef definition;
    b2Body *body = caster->world.CreateBody(&definition);
    for (const double *edge = edges; edge < edges + 4 * edge_count; edge += 4) {
        b2EdgeShape shape;
        shape.SetTwoSided(in_metres(edge[0], edge[1]), in_metres(edge[2], edge[3]));
        body->CreateFixture(&shape, 0);
    }
    return caster;
}

void box2d_destroy(Box2dCaster *caster)
{
    delete caster;
}

double box2d_area(const Box2dCaster *caster, double x, double y, double reach, int ray_count)
{
    const double step = 2 * M_PI / ray_count;
    double products = 0;
    double first = 0;
    double previous = 0;
    for (int i = 0; i < ray_count; i++) {
        NearestHit hit;
        caster->world.RayCast(
            &hit, in_metres(x, y),
            in_metres(x + reach * std::cos(i * step), y + reach * std::sin(i * step)));
        const double distance = hit.share * reach;
        first = i == 0 ? distance : first;
        products += previous * distance;
        previous = distance;
    }
    return (products + previous * first) * std::sin(step) / 2;
}
