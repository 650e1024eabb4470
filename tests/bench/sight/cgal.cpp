#include "peers.h"

#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Arr_walk_along_line_point_location.h>
#include <CGAL/Arrangement_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Triangular_expansion_visibility_2.h>

#include <vector>

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;
using Point = Kernel::Point_2;
using Arrangement = CGAL::Arrangement_2<CGAL::Arr_segment_traits_2<Kernel>>;

static double area_of(Arrangement::Face_handle face)
{
    double twice = 0;
    auto edge = face->outer_ccb();
    do {
        const Point &a = edge->source()->point();
        const Point &b = edge->target()->point();
        twice += CGAL::to_double(a.x()) * CGAL::to_double(b.y()) -
                 CGAL::to_double(a.y()) * CGAL::to_double(b.x());
    } while (++edge != face->outer_ccb());
    return twice / 2;
}

void cgal_areas(const double *edges, size_t edge_count, const double *eyes, size_t eye_count,
                double *areas)
{
    /* Unless told, CGAL rounds its exact numbers to only five figures. */
    Kernel::FT::set_relative_precision_of_to_double(1e-12);
    std::vector<Arrangement::X_monotone_curve_2> segments;
    segments.reserve(edge_count);
    for (const double *edge = edges; edge < edges + 4 * edge_count; edge += 4) {
        segments.emplace_back(Point(edge[0], edge[1]), Point(edge[2], edge[3]));
    }
    Arrangement arrangement;
    CGAL::insert(arrangement, segments.begin(), segments.end());
    const CGAL::Arr_walk_along_line_point_location<Arrangement> locator(arrangement);
    const CGAL::Triangular_expansion_visibility_2<Arrangement, CGAL::Tag_false> sight(arrangement);
    for (size_t i = 0; i < eye_count; i++) {
        const Point eye(eyes[2 * i], eyes[2 * i + 1]);
        Arrangement::Face_const_handle face;
        CGAL::assign(face, locator.locate(eye));
        Arrangement seen;
        areas[i] = area_of(sight.compute_visibility(eye, face, seen));
    }
}
