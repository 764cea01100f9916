// One run of any solver command on one board.
#include "running.h"

#include <ctype.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

const char RUN_FAILED[] = "the solver failed";
enum { BY_SIGNAL = 128, LAST_LINES = 5 };

static double seconds_of(struct timeval time) { return (double)time.tv_sec + (double)time.tv_usec * 1e-6; }

// The total so far, which includes the children of any program that this process ran before.
static double children_seconds(void) {
	struct rusage usage;
	if (getrusage(RUSAGE_CHILDREN, &usage) != 0) die("cannot time the solver: %s", strerror(errno));
	return seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
}

// Fills in the time, and the fault if the run itself failed. A shell turns a child's signal into a status.
static Trial run_solver(Task task, FILE *const *streams) {
	int patience = task.limit == NO_LIMIT ? 0 : (int)(5 * task.limit) + 2; // in seconds
	double before = children_seconds();
	Ending ending = wait_for_solver(task.solver, streams, patience);
	int status = ending.status, code = WEXITSTATUS(status);
	int killer = WIFSIGNALED(status) ? WTERMSIG(status) : code - BY_SIGNAL;
	Trial trial = {task.board, task.recipe, .seconds = fmax(children_seconds() - before, ending.seconds)};
	size_t room = sizeof trial.fault;
	if (ending.is_hung) snprintf(trial.fault, room, "hung, stopped after %d s", patience);
	else if (ending.is_flooded) snprintf(trial.fault, room, "too much output, stopped at %d MB", FILE_LIMIT >> 20);
	else if (killer > 0 && killer < SIGNAL_LIMIT)
		snprintf(trial.fault, room, "killed by signal %d (%s)", killer, strsignal(killer));
	else if (status) snprintf(trial.fault, room, "exit status %d", WIFEXITED(status) ? code : BY_SIGNAL + killer);
	else if (task.limit != NO_LIMIT && trial.seconds > task.limit)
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

static const char *name_of(const char *path) {
	const char *slash = strrchr(path, '/');
	return is_stdin(path) ? "stdin" : slash ? slash + 1 : path;
}

// The prefix spares the files beside a board, should the folder be its own.
Path stem_of(Task task) {
	const char *rival = task.is_rival ? "-vs" : "";
	if (!task.board)
		return make_path(
			"%s/seed%d-n%d-d%.4f%s", task.keep, task.recipe.seed, task.recipe.size, density_of(task.recipe), rival);
	return make_path("%s/run-%s%s", task.keep, name_of(task.board), rival);
}

// A copy beside such a board would count as another board in the folder's next run.
static bool is_kept_already(Task task) {
	return task.board && is_same_file(make_path("%s/%s", task.keep, name_of(task.board)).text, task.board);
}

Path kept_board(Task task) {
	if (is_kept_already(task)) return make_path("%s/%s", task.keep, name_of(task.board));
	task.is_rival = false;
	return make_path("%s.in", stem_of(task).text);
}

static FILE *rewound(FILE *file) {
	rewind(file);
	return file;
}

// Nothing is saved over the file that the board came from.
static void keep_streams(Task task, FILE *const *streams) {
	for (int i = 0; i < STREAMS && task.keep; i++) {
		if (i == STDIN_FILENO && is_kept_already(task)) continue;
		Path path = i == STDIN_FILENO ? kept_board(task)
									  : make_path("%s.%s", stem_of(task).text, i == STDOUT_FILENO ? "out" : "err");
		protect_input(path.text, task.board);
		save(path.text, copy_file, rewound(streams[i]));
	}
	if (task.keep && task.is_heard) copy_file(stderr, rewound(streams[STDERR_FILENO]));
	if (task.copy && !is_same_file(task.copy, task.board)) save(task.copy, copy_file, rewound(streams[STDOUT_FILENO]));
}

// A picture stops at the first fault in what a failed solver printed, so that fault is named too.
static void overrule(Verdict *verdict, const char *fault) {
	bool has_fault = verdict->ruling != ACCEPTED && verdict->heading != EMPTY_ANSWER;
	*verdict = rule(*verdict, WRONG_ANSWER, has_fault ? "%s; in its output, %s" : "%s", fault, verdict->reason);
	verdict->heading = RUN_FAILED;
}

Trial run_trial(Task task, Match *match) {
	FILE *const streams[] = {open_scratch(), open_scratch(), task.is_heard && !task.keep ? stderr : open_scratch()};
	Verdict *verdict = &match->verdict;
	print_grid(streams[STDIN_FILENO], &match->start);
	Trial trial = run_solver(task, streams);
	if (task.board) trial.recipe = identify_grid(&match->start);
	if (!was_stopped()) keep_streams(task, streams);
	*verdict = judge_file(&match->start, rewound(streams[STDOUT_FILENO]), AS_PRINTED, &match->answer);
	if (*trial.fault) overrule(verdict, trial.fault);
	else if (verdict->ruling == ACCEPTED) {
		trial.pegs = pegs_in(&verdict->end);
		trial.moves = verdict->played;
	} else snprintf(trial.fault, sizeof trial.fault, "%s: %s", verdict->heading, verdict->reason);
	if (*trial.fault && !task.is_heard) read_last_words(streams[STDERR_FILENO], trial.last_words);
	return trial;
}

double score_of_trial(const Trial *trial) { return score_for(trial->pegs, trial->recipe.size); }
