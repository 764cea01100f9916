// Runs one or two solvers on a list of seeds or of board files.
#include "arguments.h"
#include "running/running.h"

#include <sys/stat.h>

static const char USAGE[] =
	"usage: bench [OPTION VALUE]... COMMAND\n"
	"Scores a solver on random boards, or on your own. Exits with 1 if any of its runs failed;\n"
	"those of --vs and --base do not count.\n"
	"  --seeds LIST     such as 3,7,20-29 (1-200)\n"
	"  --size A-B       (10-30)\n"
	"  --density A-B    (0.5-0.95)\n"
	"  --board PATH     instead, this file, or the .in, .txt, .csv and .tsv boards in this folder\n"
	"  --limit SECONDS  of CPU for each run (1)\n"
	"  --jobs N         runs at once (one for each core)\n"
	"  --vs COMMAND     a solver to compare with\n"
	"  --base FILE      a saved run to compare with\n"
	"  --save FILE      where to save this run\n"
	"  --keep FOLDER    where to save each board, answer and stderr\n"
	"  --stage I --of N count the progress as the Ith of N such benchmarks";

typedef struct {
	int count;
	Recipe *recipe; // of each board
	char **path; // the same, or NULL if they are random
	Grid *grid; // from each of those files
	double limit;
	const char *base_path, *save_path, *keep;
	int workers, solvers;
	int stage, stages; // of a series of benchmarks
	Results results[2];
} Bench;

static void choose_seeds(Bench *bench, Seeds seeds, Mix mix) {
	bench->count = seeds.count;
	bench->recipe = allocate(seeds.count, sizeof(Recipe));
	FOR(i, seeds.count) bench->recipe[i] = choose_recipe(seeds.seed[i], mix);
	free(seeds.seed);
}

// A file that holds no board is refused now, since it is no fault of a solver's. A series warns only once.
static void choose_files(Bench *bench, Paths boards) {
	bench->count = boards.count;
	bench->path = boards.path;
	bench->recipe = allocate(boards.count, sizeof(Recipe));
	bench->grid = allocate(boards.count, sizeof(Grid));
	FOR(i, boards.count) {
		const char *path = boards.path[i];
		struct stat about;
		if (stat(path, &about) == 0 && !S_ISREG(about.st_mode)) die("%s: a board must be a plain file", path);
		const char *fault = load_grid(path, &bench->grid[i]);
		if (fault) die("%s: %s", path, fault);
		if (bench->stage == 1) warn_of_sequel(path);
		protect_input(bench->save_path, path);
		bench->recipe[i] = identify_grid(&bench->grid[i]);
	}
}

static Bench read_options(int argc, char **argv) {
	Bench bench = {0};
	const char *board = NULL, *seeds = NULL, *size = NULL, *density = NULL, *limit = "1", *jobs = NULL;
	const char *stage = "1", *stages = "1";
	Setting settings[] = {{"--seeds", &seeds}, {"--size", &size}, {"--density", &density}, {"--limit", &limit},
		{"--jobs", &jobs}, {"--vs", &bench.results[1].name}, {"--base", &bench.base_path}, {"--save", &bench.save_path},
		{"--keep", &bench.keep}, {"--board", &board}, {"--stage", &stage}, {"--of", &stages}, {0}};
	if (read_settings(argc, argv, settings, USAGE) != argc - 1 || !*argv[argc - 1]) refuse_call(USAGE);
	bench.results[0] = (Results){.name = argv[argc - 1], .keep = bench.keep};
	bench.results[1].keep = bench.keep;
	bench.results[1].is_rival = true;
	bench.solvers = bench.results[1].name ? 2 : 1;
	bench.stages = parse_whole("stages", stages, 1, 100);
	bench.stage = parse_whole("stage", stage, 1, bench.stages);
	if (board && (seeds || size || density)) die("--board takes the place of --seeds, --size and --density");
	if (board) choose_files(&bench, list_boards(board));
	else choose_seeds(&bench, parse_seeds(seeds ? seeds : "1-200"), parse_mix(size, density));
	bench.limit = parse_limit(limit);
	bench.workers = parse_jobs(jobs);
	return bench;
}

static const char *path_of(const Bench *bench, int board) { return bench->path ? bench->path[board] : NULL; }

// The solvers take turns, so that both meet the same load on the machine.
static void work(const void *context, int job, void *result) {
	const Bench *bench = context;
	static Match match;
	int solver = job % bench->solvers, board = job / bench->solvers;
	Task task = {path_of(bench, board), bench->recipe[board], bench->results[solver].name, bench->limit, bench->keep,
		.is_rival = solver};
	match.start = task.board ? bench->grid[board] : make_grid(task.recipe);
	*(Trial *)result = run_trial(task, &match);
}

static void collect(void *context, int job, const void *result) {
	Bench *bench = context;
	Results *results = &bench->results[job % bench->solvers];
	results->trial[results->count++] = *(const Trial *)result;
	count_progress();
}

static int compare_boards(const void *first, const void *second) {
	const Trial *a = first, *b = second;
	if (a->board) return strcmp(a->board, b->board);
	return a->recipe.seed < b->recipe.seed ? -1 : 1;
}

static void run_trials(Bench *bench) {
	FOR_EACH(i, bench->results) bench->results[i].trial = allocate(bench->count, sizeof(Trial));
	int runs = bench->count * bench->solvers;
	begin_progress("runs", (bench->stage - 1L) * runs, (long)bench->stages * runs);
	run_pool((Pool){runs, bench->workers, sizeof(Trial), bench, work, collect});
	hide_progress();
	FOR_EACH(i, bench->results) qsort(bench->results[i].trial, bench->results[i].count, sizeof(Trial), compare_boards);
}

static Path why_unpaired(const Bench *bench, const Results *base) {
	if (!base->count) return make_path("it holds no run");
	if (base->trial->board && bench->path) return make_path("its files had other cells; give the same BOARD, unedited");
	if (base->trial->board) return make_path("it was saved on files; give the same BOARD");
	if (bench->path) return make_path("it was saved on random boards; give its SEEDS in place of BOARD");
	return make_path(
		"it has other SEEDS, from %d to %d", base->trial->recipe.seed, base->trial[base->count - 1].recipe.seed);
}

// Takes a random board that pairs with nothing. If its seed was saved, then N or D has changed.
static void refuse_saved_seed(const Results *base, Recipe ours) {
	FOR_TRIALS(trial, base) {
		Recipe saved = trial->recipe;
		if (trial->board || saved.seed != ours.seed) continue;
		die("%s: its seed %d has N=%d D=%.4f, not N=%d D=%.4f; "
			"give the ranges of N and D that it was saved with, or none if it had none",
			base->name, saved.seed, saved.size, density_of(saved), ours.size, density_of(ours));
	}
}

static Results load_base(const Bench *bench) {
	Results base = load_results(bench->base_path);
	bool any_paired = false;
	FOR(board, bench->count) {
		if (find_trial(&base, path_of(bench, board), bench->recipe[board])) any_paired = true;
		else if (!bench->path) refuse_saved_seed(&base, bench->recipe[board]);
	}
	if (!any_paired) die("%s: no board in common with this run: %s", base.name, why_unpaired(bench, &base).text);
	return base;
}

// Only a whole run with some accepted answer may replace a file. Returns errno, or 0.
static int save_run(const Results *results, int boards, const char *path) {
	bool any_accepted = false;
	FOR_TRIALS(trial, results) any_accepted |= !*trial->fault;
	const char *defect = results->count < boards ? "is partial" : any_accepted ? NULL : "failed on every board";
	Path place = defect ? find_free_path(path) : make_path("%s", path);
	int cause = try_to_save(place.text, write_results, results);
	if (!cause && strcmp(place.text, path) != 0)
		fprintf(stderr, "This run %s, so it is saved beside the old one, in %s\n", defect, place.text);
	return cause;
}

int main(int argc, char **argv) {
	reset_inherited_state();
	Bench bench = read_options(argc, argv);
	const Results *ours = &bench.results[0], *theirs = &bench.results[1];
	Results base = bench.base_path ? load_base(&bench) : (Results){0};
	protect_command(bench.save_path, ours->name);
	protect_command(bench.save_path, theirs->name);
	if (bench.keep) make_folder(bench.keep);
	if (bench.save_path) require_writable(bench.save_path);
	run_trials(&bench);

	if (was_stopped()) fprintf(stderr, "Stopped after %d of %d boards.\n", ours->count, bench.count);
	int failures = 0, unsaved = 0;
	if (ours->count) {
		if (bench.save_path) unsaved = save_run(ours, bench.count, bench.save_path); // stdout may be gone
		failures = report_results(ours, bench.limit);
		if (theirs->count) report_results(theirs, bench.limit);
		report_extremes(ours, theirs);
		report_extremes(ours, &base);
		report_difference(ours, theirs);
		report_difference(ours, &base);
	}
	fflush(stdout);
	if (unsaved) fprintf(stderr, "%s: %s\n", bench.save_path, strerror(unsaved));
	exit_if_stopped();
	return finish_with(unsaved ? BAD_CALL : failures > 0);
}
