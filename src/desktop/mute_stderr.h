/* Shuts standard error for a while. As SDL tries each kind of screen and sound device in turn, the
 * system's libraries complain there of every one that is absent. */
#pragma once

/* Pass the result to mute_stderr_end. */
int mute_stderr_begin(void);
void mute_stderr_end(int kept);
