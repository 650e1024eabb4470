/* The typeface's files. room.cmake turns them into C when the build is configured. */
#pragma once

typedef struct {
    const unsigned char *bytes;
    long size;
} FontFile;

extern const FontFile inter_regular, inter_medium, inter_semibold;
