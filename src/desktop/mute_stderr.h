/* Shuts standard error for a while. As SDL tries each kind of screen and sound device in turn, the
 * system's libraries complain there of every one that is absent. */
#pragma once

/* Pass the result to hush_end. */
int hush_begin(void);
void hush_end(int kept);
