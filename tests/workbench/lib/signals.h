/* Stopping in good order on Ctrl-C, SIGTERM, SIGQUIT or a hang-up. Child processes inherit this. */
#ifndef SIGNALS_H
#define SIGNALS_H

#include <stdbool.h>
#include <sys/types.h>

/* From now on these signals only set a flag, and kill the guarded group. One that came ignored stays ignored, but for
 * SIGTERM, by which a pool stops its workers. */
void catch_stop_signals(void);

/* Names the process group that must not outlive a stop, or 0. */
void guard_group(pid_t group);

bool was_stopped(void);

/* Ends the process by the signal that came, if any, so that make and the shell stop too. */
void exit_if_stopped(void);

#endif
