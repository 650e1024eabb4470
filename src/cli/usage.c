#include "cli/usage.h"

#define FILE_TEXT                                                                                  \
    "FILE is a scene file, a replay, or a Numpty Physics level or pack (.nph, .npsvg,\n"           \
    ".npz). A FILE of - is a scene file on standard input.\n\n"

#define LEVEL_TEXT "  --level N        which level of a pack, counting from 1\n"
#define TIME_TEXT "  --time S         run the scene for S seconds first (default 0)\n"

static const char PLAY[] =
    "Usage: lampblack [FILE] [--window WxH] [--paused]\n"
    "       lampblack simulate FILE [--time S] [-o OUT]\n"
    "       lampblack render FILE -o OUT [--time S] [--size WxH] [--view V]\n"
    "       lampblack render FILE -o OUT --duration D [--fps N]\n"
    "       lampblack sight FILE --from X,Y ... [--direction A --spread B]\n"
    "       lampblack share FILE -o OUT.html\n\n"
    "Draw a line: it falls, and casts a shadow. With no command, the toy opens, and\n"
    "F1 shows its keys. Each command has its own --help.\n\n" FILE_TEXT
    "  --window WxH     the window's size\n"
    "  --paused         start paused\n" LEVEL_TEXT "  --version        print the version\n\n"
    "Examples:\n"
    "  lampblack\n"
    "  lampblack scene.json --window 1920x1080 --paused\n"
    "  lampblack render scene.json -o scene.png --time 2\n\n"
    "The exit status is 0 on success, 1 when a file is missing, wrong or cannot be\n"
    "written, and 2 for wrong usage.\n";

static const char SIMULATE[] =
    "Usage: lampblack simulate FILE [--time S] [-o OUT]\n\n"
    "Prints the scene after S seconds, as a scene file. With no time it converts.\n\n" FILE_TEXT
        TIME_TEXT "  -o, --output OUT write there and not to standard output\n" LEVEL_TEXT "\n"
    "Examples:\n"
    "  lampblack simulate scene.json --time 6\n"
    "  lampblack simulate pack.npz --level 3 -o level.json\n";

static const char RENDER[] =
    "Usage: lampblack render FILE -o OUT [--time S] [--size WxH] [--view V]\n"
    "       lampblack render FILE -o OUT --duration D [--fps N]\n\n"
    "Draws the scene to a PNG. With --duration it draws D x N frames: a looping GIF,\n"
    "or binary PPM frames if OUT is - or ends in .ppm.\n\n" FILE_TEXT
    "  -o, --output OUT the file to write, or - for standard output\n" TIME_TEXT
    "  --size WxH       the picture's size (default: that of the scene, or of its view);\n"
    "                   another shape is letterboxed\n"
    "  --view V         scene (default), light, rays or colliders\n"
    "  --duration D     seconds of moving picture\n"
    "  --fps N          frames a second (default 30)\n" LEVEL_TEXT "\n"
    "Examples:\n"
    "  lampblack render scene.json -o scene.png --time 2\n"
    "  lampblack render scene.json -o scene.gif --duration 4 --size 640x360\n"
    "  lampblack render scene.json -o - --duration 10 --fps 60 |\n"
    "      ffmpeg -f image2pipe -framerate 60 -i - scene.mp4\n";

static const char SIGHT[] =
    "Usage: lampblack sight FILE --from X,Y ... [--time S] [--direction A --spread B]\n"
    "                       [--area-only]\n\n"
    "Prints, as JSON, the polygon that each point sees of the scene's rectangle, and\n"
    "its area. Ink and mirrors block; nothing is reflected.\n\n" FILE_TEXT
    "  --from X,Y       a point to look from; repeat it for more\n" TIME_TEXT
    "  --direction A    the cone's middle, in degrees clockwise from +x (default 90)\n"
    "  --spread B       the cone's full angle, from 1 to 360 (default 360)\n"
    "  --area-only      leave the polygons out\n" LEVEL_TEXT "\n"
    "Examples:\n"
    "  lampblack sight scene.json --from 640,100\n"
    "  lampblack sight scene.json --from 100,360 --direction 0 --spread 40 --area-only\n";

static const char SHARE[] =
    "Usage: lampblack share FILE -o OUT.html\n\n"
    "Writes one web page that holds the whole toy and FILE, with its pictures. It\n"
    "plays from disk in a browser, with no network.\n\n" FILE_TEXT
    "  -o, --output OUT the file to write, or - for standard output\n" LEVEL_TEXT "\n"
    "Examples:\n"
    "  lampblack share scene.json -o scene.html\n";

const char *usage_text(Command command)
{
    static const char *const texts[] = {[COMMAND_PLAY] = PLAY,
                                        [COMMAND_SIMULATE] = SIMULATE,
                                        [COMMAND_RENDER] = RENDER,
                                        [COMMAND_SIGHT] = SIGHT,
                                        [COMMAND_SHARE] = SHARE};
    return texts[command];
}
