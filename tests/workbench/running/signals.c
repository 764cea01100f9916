// The state that the tools start from, and stopping in good order on Ctrl-C, SIGTERM, SIGQUIT or a hang-up.
#include "running.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static volatile sig_atomic_t stop_signal, guarded_group;
static const char *stop_fault;

static void unblock_signals(void) {
	sigset_t none;
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
}

void reset_inherited_state(void) {
	alarm(0);
	signal(SIGALRM, SIG_IGN); // drops one that is pending
	signal(SIGCHLD, SIG_DFL);
	unblock_signals();
	for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
		if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) != stream)
			die("/dev/null: %s", strerror(errno));
}

void reset_signals_for_solver(void) {
	for (int number = 1; number < SIGNAL_LIMIT; number++)
		signal(number, number == SIGTTOU || number == SIGTTIN ? SIG_IGN : SIG_DFL);
	unblock_signals();
}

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
