/* One finished gesture, as a change to the document. */
#pragma once

#include "scene/scene.h"

typedef struct {
    Picture dark, lit;
} Pictures;

extern const Pictures NO_PICTURES;

typedef struct {
    /* Removed first. A stroke takes with it all that it holds. */
    IdArray erase;
    /* Then each of these replaces the item with its id, or is added if the id is new. */
    Items put;
    /* If not NULL, replaces the settings. The pictures and the solution stay as they are. */
    const Settings *settings;
    /* If not NULL, replaces the pictures. */
    const Pictures *pictures;
} Edit;

/* The one way in which a scene changes. The edit must have passed validate_edit. The scene's
 * arrays grow in `arena`, and it comes to share the edit's text and points. */
void edit_apply(Arena *arena, Scene *scene, const Edit *edit);

/* The edit that takes `scene` back to how it is now, once `edit` has been applied. It is in
 * `arena`, and shares the scene's text and points. */
Edit edit_inverse(Arena *arena, const Scene *scene, const Edit *edit);

/* A copy in `arena` that shares nothing with the original. */
Edit edit_clone(Arena *arena, const Edit *edit);
