#include <lampblack/lampblack.h>
#include <stdio.h>

int main(void)
{
    const lb_point floor_line[] = {{0, 350}, {640, 350}};
    const lb_point roof_line[] = {{220, 200}, {320, 120}, {420, 200}};
    lb_stroke floor = LB_STROKE_INIT;
    floor.points = floor_line;
    floor.point_count = 2;
    floor.fixed = true;
    lb_stroke roof = LB_STROKE_INIT;
    roof.points = roof_line;
    roof.point_count = 3;
    lb_lamp lamp = LB_LAMP_INIT;
    lamp.at.x = 320;
    lamp.at.y = 40;

    static uint32_t pixels[360][640];
    const lb_point under_roof = {320, 320};
    lb_world *world = NULL;
    lb_id roof_id = 0;
    lb_pose pose = LB_POSE_INIT;
    lb_polygon seen;
    lb_light light;
    lb_error error;
    if (lb_create(640, 360, &world, &error) || lb_add_stroke(world, &floor, NULL, &error) ||
        lb_add_stroke(world, &roof, &roof_id, &error) || lb_add_lamp(world, &lamp, NULL, &error) ||
        lb_step(world, 3 * LB_TICKS_PER_SECOND, &error) ||
        lb_get_pose(world, roof_id, &pose, &error) ||
        lb_sight(world, lamp.at, 90, 360, &seen, &error) ||
        lb_light_at(world, under_roof, &light, &error) ||
        lb_render(world, LB_VIEW_SCENE, pixels[0], 640, 360, 640, &error)) {
        fprintf(stderr, "%s\n", error.message);
        lb_destroy(world);
        return 1;
    }
    printf("The roof fell %.0f px, and the light under it is %.1f.\n", pose.offset.y, light.red);
    printf("The lamp sees %.0f%% of the scene.\n", 100 * seen.area / (640 * 360));
    lb_destroy(world);
    return 0;
}
