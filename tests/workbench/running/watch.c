// Starts a solver, and watches it until it ends or must be stopped.
#include "running.h"

#include <math.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, TICKS = 10, DYING_MS = 300, QUIET_SECONDS = 3 };

// The solver has a process group of its own, so that whatever it starts is stopped with it.
static void become_solver(const char *command, const int *descriptors) {
	setpgid(0, 0);
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	reset_signals_for_solver();
	FOR(i, STREAMS)
		if (dup2(descriptors[i], i) < 0) _exit(CANNOT_RUN);
	if (lseek(STDIN_FILENO, 0, SEEK_SET) < 0) _exit(CANNOT_RUN);
	execlp("sh", "sh", "-c", command, (char *)NULL);
	_exit(CANNOT_RUN);
}

// All that the solver starts inherits the other end of this pipe. POSIX cannot find a process that left the group.
static void warn_of_survivors(int lifeline) {
	if (poll(&(struct pollfd){lifeline, POLLIN, 0}, 1, DYING_MS) == 0)
		fputs("warning: part of the solver left its process group, and cannot be stopped\n", stderr);
	close(lifeline);
}

static volatile sig_atomic_t ticks; // of the present second

// The solver's end only interrupts the wait.
static void wake(int number) { ticks += number == SIGALRM; }

// Its children's time is lost once it cannot wait for them, so that is read first. It may have left its own group.
static void kill_solver(pid_t solver, Ending *ending) {
	ending->seconds = fmax(ending->seconds, activity_of(solver).seconds);
	kill(-solver, SIGKILL);
	kill(solver, SIGKILL);
}

// The seconds are counted in ticks, since a pause of any length costs only one. With no limit, a solver may wait for
// ever, as when it polls the terminal, so the user is told.
static Ending watch_solver(pid_t solver, Capture *capture, int patience) {
	Ending ending = {0};
	Activity before = {0};
	double counted = 0, began = wall_seconds();
	bool must_tell = !patience && isatty(STDERR_FILENO);
	ticks = 0;
	for (pid_t ended; (ended = waitpid(solver, &ending.status, WNOHANG)) != solver;) {
		if (ended < 0) die("cannot wait for the solver");
		copy_output(capture, 1000 / TICKS);
		if (ticks >= TICKS) {
			ticks = 0;
			Activity now = activity_of(solver);
			counted += charge_second(before, now);
			before = now;
			ending.is_hung = counted >= patience;
		}
		if (must_tell && wall_seconds() > began + QUIET_SECONDS) {
			fputs("the solver is still running, with no limit; Ctrl-C stops it\n", stderr);
			must_tell = false;
		}
		if (ending.is_hung || is_flooded(capture) || was_stopped()) kill_solver(solver, &ending);
	}
	return ending;
}

// Ctrl-Z waits until the solver can be paused too.
Ending wait_for_solver(const char *command, FILE *const *streams, int patience) {
	struct timeval period = {0, 1000000 / TICKS};
	sigset_t ctrl_z;
	sigemptyset(&ctrl_z);
	sigaddset(&ctrl_z, SIGTSTP);
	sigprocmask(SIG_BLOCK, &ctrl_z, NULL);
	catch_stop_signals();
	struct sigaction waking = {.sa_handler = wake, .sa_flags = SA_RESTART};
	sigaction(SIGALRM, &waking, NULL);
	sigaction(SIGCHLD, &waking, NULL);
	Capture capture = open_capture(streams);
	int lifeline[2];
	pid_t solver = fflush(streams[STDIN_FILENO]) == 0 && pipe(lifeline) == 0 ? fork() : -1;
	if (solver < 0) die("cannot start the solver: %s", strerror(errno));
	if (solver == 0) become_solver(command, capture.solver_end);
	close_solver_ends(&capture);
	close(lifeline[1]);
	setpgid(solver, solver);
	guard_group(solver);
	sigprocmask(SIG_UNBLOCK, &ctrl_z, NULL);
	if (patience) setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
	Ending ending = watch_solver(solver, &capture, patience);
	setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
	kill(-solver, SIGKILL);
	guard_group(0);
	signal(SIGCHLD, SIG_DFL);
	close_capture(&capture);
	ending.is_flooded = is_flooded(&capture);
	warn_of_survivors(lifeline[0]);
	return ending;
}
