// Runs a solver on board files, and prints a line for each as it finishes.
#include "arguments.h"
#include "running/running.h"

#include <unistd.h>

static const char USAGE[] =
	"usage: samples [--solver COMMAND] [--limit SECONDS] [--jobs N] [--keep FOLDER] [BOARD]...\n"
	"Runs a solver on each board, by default the .in, .txt, .csv and .tsv boards in samples/.\n"
	"Exits with 1 if any run failed. A file NAME.out beside a board is a stored answer, shown only for comparison.";

typedef struct {
	const char *solver, *keep;
	Paths boards;
	double limit;
	int width, passed, failed;
} Samples;

static void work(const void *context, int job, void *result) {
	const Samples *samples = context;
	static Match match;
	Task task = {samples->boards.path[job], .solver = samples->solver, samples->limit, samples->keep};
	Trial *trial = result;
	const char *fault = load_grid(task.board, &match.start);
	if (fault) {
		*trial = (Trial){.board = task.board};
		snprintf(trial->fault, sizeof trial->fault, "bad board: %s", fault);
		return;
	}
	warn_of_sequel(task.board);
	*trial = run_trial(task, &match);
}

static void print_stored_answer(const char *path) {
	static Grid grid;
	static Answer answer;
	const char *dot = strrchr(path, '.');
	int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
	Path stored = make_path("%.*s.out", stem, path);
	if (access(stored.text, F_OK) != 0) stored = make_path("%.*s.OUT", stem, path);
	FILE *file = fopen(stored.text, "rb");
	if (!file) return;
	load_grid(path, &grid);
	Verdict verdict = judge_file(&grid, file, AS_SAVED, &answer);
	if (verdict.ruling == ACCEPTED) printf("  (the stored %s scores %.4f)", stored.text, score_of(&verdict.end));
	else printf("  (the stored %s, which is not from this run, is not valid: %s)", stored.text, verdict.reason);
	fclose(file);
}

static void collect(void *context, int job, const void *result) {
	Samples *samples = context;
	const Trial *trial = result;
	const char *path = samples->boards.path[job];
	printf("%-*s  ", samples->width, path);
	if (*trial->fault) {
		samples->failed++;
		printf("FAILED    %s\n", trial->fault);
		explain_failure(trial, samples->solver, samples->limit);
	} else {
		samples->passed++;
		printf("accepted  %4d moves  score %.4f  %.2f s", trial->moves, score_of_trial(trial), trial->seconds);
		print_stored_answer(path);
		putchar('\n');
	}
	fflush(stdout);
}

int main(int argc, char **argv) {
	reset_inherited_state();
	Samples samples = {.solver = "./manyleft"};
	const char *limit = "1", *jobs = NULL;
	Setting settings[] = {
		{"--solver", &samples.solver}, {"--limit", &limit}, {"--jobs", &jobs}, {"--keep", &samples.keep}, {0}};
	int first = read_settings(argc, argv, settings, USAGE);
	Paths boards = samples.boards = first < argc ? (Paths){argc - first, argv + first} : list_boards("samples/");
	samples.limit = parse_limit(limit);
	if (samples.keep) make_folder(samples.keep);
	FOR(i, boards.count)
		if ((int)strlen(boards.path[i]) > samples.width) samples.width = (int)strlen(boards.path[i]);

	run_pool((Pool){boards.count, parse_jobs(jobs), sizeof(Trial), &samples, work, collect});
	exit_if_stopped();
	printf("%d passed, %d failed\n", samples.passed, samples.failed);
	return finish_with(samples.failed > 0);
}
