#include "trial.h"

#include "arguments.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 1 << 26, CANNOT_RUN = 127 };

static volatile sig_atomic_t solver_group, was_stopped;

/* The solver has a process group of its own, so that whatever it starts is stopped with it. */
static void stop_solver(int number) {
	was_stopped = 1;
	if (solver_group) kill(-solver_group, SIGKILL);
	if (number != SIGALRM) _exit(BAD_CALL);
}

static void become_solver(const char *command, FILE *board, FILE *answer) {
	setpgid(0, 0);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){OUTPUT_LIMIT, OUTPUT_LIMIT});
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	dup2(fileno(board), STDIN_FILENO);
	dup2(fileno(answer), STDOUT_FILENO);
	dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
	execlp("sh", "sh", "-c", command, (char *)NULL);
	_exit(CANNOT_RUN);
}

/* Returns the wait status. */
static int run_solver(const char *command, FILE *board, FILE *answer, unsigned patience) {
	const struct sigaction stop = {.sa_handler = stop_solver};
	sigaction(SIGALRM, &stop, NULL);
	sigaction(SIGINT, &stop, NULL);
	sigaction(SIGTERM, &stop, NULL);
	const pid_t solver = fork();
	if (solver < 0) die("cannot start the solver: %s", strerror(errno));
	if (solver == 0) become_solver(command, board, answer);
	setpgid(solver, solver);
	solver_group = solver;
	alarm(patience);
	int status = 0;
	while (waitpid(solver, &status, 0) < 0 && errno == EINTR) continue;
	alarm(0);
	kill(-solver, SIGKILL);
	return status;
}

static double seconds_of(struct timeval time) { return (double)time.tv_sec + (double)time.tv_usec * 1e-6; }

Trial run_trial(const char *command, Recipe recipe, double limit) {
	static Answer moves;
	const Grid grid = make_grid(recipe);
	const unsigned patience = (unsigned)(5 * limit) + 2; // wall seconds, ample on a busy machine
	FILE *board = tmpfile(), *answer = tmpfile();
	if (!board || !answer) die("cannot make a temporary file: %s", strerror(errno));
	print_grid(board, &grid);
	if (fflush(board) != 0) die("cannot write a temporary file: %s", strerror(errno));
	rewind(board);

	const int status = run_solver(command, board, answer, patience);
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
	rewind(answer);
	const Verdict verdict = judge_file(&grid, answer, &moves);
	fclose(board);
	fclose(answer);

	Trial trial = {.recipe = recipe, .seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)};
	const size_t room = sizeof trial.fault;
	if (was_stopped) snprintf(trial.fault, room, "hung, stopped after %u s", patience);
	else if (WIFSIGNALED(status)) snprintf(trial.fault, room, "killed by signal %d", WTERMSIG(status));
	else if (WEXITSTATUS(status)) snprintf(trial.fault, room, "exit status %d", WEXITSTATUS(status));
	else if (trial.seconds > limit) snprintf(trial.fault, room, "late, %.3f s of CPU", trial.seconds);
	else if (verdict.ruling != ACCEPTED)
		snprintf(trial.fault, room, "%s: %s", name_of_ruling(verdict.ruling), verdict.reason);
	else trial.pegs = pegs_in(&verdict.end);
	return trial;
}

double score_of_trial(const Trial *trial) { return (double)trial->pegs / (trial->recipe.size * trial->recipe.size); }
