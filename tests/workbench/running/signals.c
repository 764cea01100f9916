// Stopping in good order on Ctrl-C, SIGTERM, SIGQUIT or a hang-up. Child processes inherit this.
#include "running.h"

#include <signal.h>

static volatile sig_atomic_t stop_signal, guarded_group;
static const char *stop_fault;

static void note_stop(int number) {
	stop_signal = number;
	if (guarded_group) kill(-guarded_group, SIGKILL);
}

// Ctrl-Z reaches only the terminal's own group.
static void pause_with_group(int number) {
	struct sigaction mine;
	if (guarded_group) kill(-guarded_group, SIGSTOP);
	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &mine);
	raise(number);
	sigaction(number, &mine, NULL);
	if (guarded_group) kill(-guarded_group, SIGCONT);
}

void catch_stop_signals(void) {
	static const int STOPS[] = {SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP};
	FOR_EACH(i, STOPS) {
		struct sigaction before, stop = {.sa_flags = SA_RESTART | SA_NODEFER};
		stop.sa_handler = STOPS[i] == SIGTSTP ? pause_with_group : note_stop;
		sigaction(STOPS[i], NULL, &before);
		if (before.sa_handler != SIG_IGN || STOPS[i] == SIGTERM) sigaction(STOPS[i], &stop, NULL);
	}
}

void guard_group(pid_t group) {
	guarded_group = group;
	if (stop_signal) note_stop(stop_signal);
}

void stop_for(const char *fault) { stop_fault = fault; }
bool was_stopped(void) { return stop_signal || stop_fault; }

void exit_if_stopped(void) {
	if (!was_stopped()) return;
	fflush(NULL);
	if (!stop_signal) die("a worker failed: %s", stop_fault);
	signal(stop_signal, SIG_DFL);
	raise(stop_signal);
}
