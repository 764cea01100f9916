// One run of any solver command on one board.
#include "running.h"

#include <ctype.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, LAST_LINES = 5 };

static Streams open_streams(void) { return (Streams){open_scratch(), open_scratch(), open_scratch()}; }

Streams prepare_recipe(Recipe recipe, Grid *grid) {
	const Streams streams = open_streams();
	*grid = make_grid(recipe);
	print_grid(streams.board, grid);
	return streams;
}

const char *prepare_file(const char *path, Grid *grid, Streams *streams) {
	FILE *file = open_input(path);
	if (!file) return strerror(errno);
	*streams = open_streams();
	copy_file(file, streams->board);
	const char *fault = ferror(file) ? strerror(errno) : NULL;
	close_input(file);
	rewind(streams->board);
	return fault ? fault : read_grid(streams->board, grid);
}

static volatile sig_atomic_t solver_group, has_hung;

static void stop_hung_solver(int number) {
	has_hung = number;
	kill(-solver_group, SIGKILL);
}

// The solver has a process group of its own, so that whatever it starts is stopped with it.
static void become_solver(const char *command, Streams streams) {
	setpgid(0, 0);
	setrlimit(RLIMIT_FSIZE, &(struct rlimit){FILE_LIMIT, FILE_LIMIT});
	setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
	dup2(fileno(streams.board), STDIN_FILENO);
	dup2(fileno(streams.answer), STDOUT_FILENO);
	dup2(fileno(streams.errors), STDERR_FILENO);
	lseek(STDIN_FILENO, 0, SEEK_SET);
	execlp("sh", "sh", "-c", command, (char *)NULL);
	_exit(CANNOT_RUN);
}

// Returns the wait status. A patience of 0 has no end.
static int wait_for_solver(const char *command, Streams streams, unsigned patience) {
	catch_stop_signals();
	sigaction(SIGALRM, &(struct sigaction){.sa_handler = stop_hung_solver, .sa_flags = SA_RESTART}, NULL);
	if (fflush(streams.board) != 0) die("cannot write a temporary file: %s", strerror(errno));
	const pid_t solver = fork();
	if (solver < 0) die("cannot start the solver: %s", strerror(errno));
	if (solver == 0) become_solver(command, streams);
	setpgid(solver, solver);
	solver_group = solver;
	guard_group(solver);
	alarm(patience);
	int status = 0;
	waitpid(solver, &status, 0);
	alarm(0);
	kill(-solver, SIGKILL);
	guard_group(0);
	return status;
}

static double seconds_of(struct timeval time) { return (double)time.tv_sec + (double)time.tv_usec * 1e-6; }

Trial run_solver(const char *command, Streams streams, double limit) {
	const unsigned patience =
		limit == NO_LIMIT ? 0 : (unsigned)(5 * limit) + 2; // wall seconds, ample on a busy machine
	const int status = wait_for_solver(command, streams, patience);
	struct rusage usage;
	getrusage(RUSAGE_CHILDREN, &usage);
	rewind(streams.answer);

	Trial trial = {.seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)};
	const size_t room = sizeof trial.fault;
	if (has_hung) snprintf(trial.fault, room, "hung, stopped after %u s", patience);
	else if (WIFSIGNALED(status)) snprintf(trial.fault, room, "killed by signal %d", WTERMSIG(status));
	else if (WEXITSTATUS(status)) snprintf(trial.fault, room, "exit status %d", WEXITSTATUS(status));
	else if (limit != NO_LIMIT && trial.seconds > limit)
		snprintf(trial.fault, room, "late, %.3f s of CPU", trial.seconds);
	return trial;
}

// Takes the last few lines, with no control character that could upset a terminal.
static void read_last_words(FILE *errors, char words[LAST_WORDS_LIMIT]) {
	if (fseek(errors, 1 - LAST_WORDS_LIMIT, SEEK_END) != 0) rewind(errors);
	size_t end = fread(words, 1, LAST_WORDS_LIMIT - 1, errors);
	while (end > 0 && isspace((unsigned char)words[end - 1])) end--;
	size_t start = end;
	for (int lines = 0; start > 0; start--) {
		char *byte = &words[start - 1];
		if (*byte == '\n') lines++;
		else if (iscntrl((unsigned char)*byte)) *byte = ' ';
		if (lines == LAST_LINES) break;
	}
	memmove(words, words + start, end - start);
	words[end - start] = '\0';
}

Trial run_trial(const char *command, const Grid *grid, Streams streams, double limit) {
	static Answer answer;
	Trial trial = run_solver(command, streams, limit);
	const Verdict verdict = judge_file(grid, streams.answer, AS_PRINTED, &answer);
	trial.recipe.size = grid->size;
	if (!*trial.fault && verdict.ruling != ACCEPTED)
		snprintf(trial.fault, sizeof trial.fault, "%s: %s", name_of_ruling(verdict.ruling), verdict.reason);
	if (*trial.fault) read_last_words(streams.errors, trial.last_words);
	else {
		trial.pegs = pegs_in(&verdict.end);
		trial.moves = answer.count;
	}
	return trial;
}

Path stem_of_recipe(const char *folder, Recipe recipe) {
	return make_path("%s/seed%llu-n%d-d%.4f", folder, (unsigned long long)recipe.seed, recipe.size,
		(double)recipe.density / DENSITY_SCALE);
}

// The prefix spares the files beside a board, should the folder be its own.
Path stem_of_file(const char *folder, const char *path) {
	const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
	return make_path("%s/run-%s", folder, strcmp(path, "-") == 0 ? "stdin" : name);
}

void keep_streams(Streams streams, const char *stem, const char *board_path) {
	const char *const endings[] = {"in", "out", "err"};
	FILE *const files[] = {streams.board, streams.answer, streams.errors};
	for (size_t i = 0; i < sizeof endings / sizeof *endings && !was_stopped(); i++) {
		const Path path = make_path("%s.%s", stem, endings[i]);
		protect_input(path.text, board_path);
		save_copy(files[i], path.text);
	}
}

void print_last_words(FILE *file, const Trial *trial) {
	for (const char *line = trial->last_words; *line;) {
		const int length = (int)strcspn(line, "\n");
		fprintf(file, "    stderr: %.*s\n", length, line);
		line += length + (line[length] == '\n');
	}
}

double score_of_trial(const Trial *trial) { return (double)trial->pegs / (trial->recipe.size * trial->recipe.size); }
