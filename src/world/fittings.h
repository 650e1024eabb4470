/* How large the small things of a scene are: as they are drawn, and so as they are picked. */
#pragma once

/* From a tap's mouth to its back. */
#define TAP_LENGTH 26.0

#define PIN_RADIUS 9.5
#define PIN_RING_RADIUS 6.5 /* ink that touches the ring covers the pin */
#define BULB_RADIUS 13.0
#define FLOWER_HEAD_RADIUS 20.0 /* over which a new sensor reads the light */
#define SENSOR_RING_RADIUS 36.0
