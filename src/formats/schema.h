/* The keys of scene files and replays. docs/scene-format.md says what each means. */
#pragma once

#include "formats/json/field.h"
#include "scene/input.h"

enum { REPLAY_VERSION = 1 };

#define SCENE_VERSION_KEY "lampblack"
#define REPLAY_VERSION_KEY "lampblack_replay"

/* A joint has these fields, and then those of its own kind. */
const Field *schema_item_fields(ItemKind kind);
const Field *schema_joint_fields(JointKind kind);

/* All of Settings and Puzzle but the pictures and the solution. */
extern const Field SETTINGS_FIELDS[], PICTURE_FIELDS[], PUZZLE_FIELDS[];

/* Of a Pour. */
extern const Field SOLUTION_POUR_FIELDS[];

/* The view is read after the strokes, since it may name one. */
extern const Field VIEW_FIELDS[];

/* Of Settings: what the "pictures" of PICTURE_FIELDS holds. */
extern const Field PICTURE_PATH_FIELDS[];

/* In an edit's settings, the scene's version is a key like any other. */
extern const Field VERSION_FIELDS[];

/* Of a Scene: what "fallen" holds beside its items. */
extern const Field FALLEN_FIELDS[];

/* An item's id, which is written only in a replay's edits. */
extern const Field NUMBER_FIELDS[];

/* An input has these fields, and then those of its own kind. */
extern const Field LOGGED_INPUT_FIELDS[];
const Field *schema_input_fields(InputKind kind);

/* The fog's levels are written row by row, each as a letter from this one up, followed by the
 * number of cells that it fills if that is more than one. */
enum { FOG_FIRST_LETTER = 'a' };
