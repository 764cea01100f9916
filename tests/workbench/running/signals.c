// Stopping in good order on Ctrl-C, SIGTERM, SIGQUIT or a hang-up. Child processes inherit this.
#include "running.h"

#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t stop_signal, guarded_group;

static void note_stop(int number) {
	stop_signal = number;
	if (guarded_group) kill(-guarded_group, SIGKILL);
}

void catch_stop_signals(void) {
	static const int STOPS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP};
	const struct sigaction stop = {.sa_handler = note_stop, .sa_flags = SA_RESTART};
	for (size_t i = 0; i < sizeof STOPS / sizeof *STOPS; i++) {
		struct sigaction before;
		sigaction(STOPS[i], NULL, &before);
		if (before.sa_handler != SIG_IGN || STOPS[i] == SIGTERM) sigaction(STOPS[i], &stop, NULL);
	}
}

void guard_group(pid_t group) {
	guarded_group = group;
	if (stop_signal) note_stop(stop_signal);
}

bool was_stopped(void) { return stop_signal != 0; }

void exit_if_stopped(void) {
	if (!stop_signal) return;
	fflush(NULL);
	signal(stop_signal, SIG_DFL);
	raise(stop_signal);
}
