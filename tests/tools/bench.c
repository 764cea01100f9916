/* Runs one or two solvers on a range of seeds. Exits with 1 if any run of the first one failed. */
#include "../lib/arguments.h"
#include "../lib/pool.h"
#include "../lib/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char USAGE[] = "usage: bench [--seeds A-B] [--size A-B] [--density A-B] [--limit SECONDS] [--jobs N]\n"
							"             [--vs COMMAND] [--base FILE] [--save FILE] COMMAND";

typedef struct {
	Range seeds;
	Mix mix;
	double limit;
	const char *base_path, *save_path;
	int workers, boards, solvers, done;
	Results results[2];
} Bench;

static void set_option(Bench *bench, const char *name, const char *value) {
	if (strcmp(name, "--seeds") == 0) bench->seeds = parse_seeds(value);
	else if (strcmp(name, "--size") == 0) bench->mix.size = parse_sizes(value);
	else if (strcmp(name, "--density") == 0) bench->mix.density = parse_densities(value);
	else if (strcmp(name, "--limit") == 0) bench->limit = parse_real("limit", value, 1e-6, 1e6);
	else if (strcmp(name, "--jobs") == 0) bench->workers = parse_whole("jobs", value, 1, 512);
	else if (strcmp(name, "--vs") == 0) bench->results[1].name = value;
	else if (strcmp(name, "--base") == 0) bench->base_path = value;
	else if (strcmp(name, "--save") == 0) bench->save_path = value;
	else die("%s", USAGE);
}

static Bench read_options(int argc, char **argv) {
	Bench bench = {.seeds = {1, 200}, .mix = JUDGE_MIX, .limit = 1, .workers = count_cores()};
	if (argc % 2 || !*argv[argc - 1] || *argv[argc - 1] == '-') die("%s", USAGE);
	for (int i = 1; i < argc - 1; i += 2)
		if (*argv[i + 1]) set_option(&bench, argv[i], argv[i + 1]); // make passes "" for a default
	bench.results[0].name = argv[argc - 1];
	bench.solvers = bench.results[1].name ? 2 : 1;
	bench.boards = bench.seeds.high - bench.seeds.low + 1;
	if (bench.boards > 1000000) die("a million seeds at most");
	return bench;
}

static Recipe recipe_for(const Bench *bench, int board) {
	return choose_recipe((uint64_t)bench->seeds.low + (uint64_t)board, bench->mix);
}

/* The solvers take turns, so that both meet the same load on the machine. */
static void work(const void *context, int job, void *result) {
	const Bench *bench = context;
	const char *command = bench->results[job % bench->solvers].name;
	*(Trial *)result = run_trial(command, recipe_for(bench, job / bench->solvers), bench->limit);
}

static void collect(void *context, int job, const void *result) {
	Bench *bench = context;
	const int runs = bench->boards * bench->solvers, done = ++bench->done;
	bench->results[job % bench->solvers].trial[job / bench->solvers] = *(const Trial *)result;
	if (isatty(STDERR_FILENO)) fprintf(stderr, "\r%d/%d runs%s", done, runs, done == runs ? "\n" : "");
	else if (10 * done / runs > 10 * (done - 1) / runs) fprintf(stderr, "%d/%d runs\n", done, runs);
}

static Results load_base(const Bench *bench) {
	const Results base = load_results(bench->base_path);
	for (int board = 0; board < bench->boards; board++)
		if (find_trial(&base, recipe_for(bench, board))) return base;
	die("%s: no board in common with this run", bench->base_path);
}

static FILE *open_or_die(const char *path, const char *mode) {
	FILE *file = fopen(path, mode);
	if (!file) die("%s: %s", path, strerror(errno));
	return file;
}

int main(int argc, char **argv) {
	Bench bench = read_options(argc, argv);
	const Results base = bench.base_path ? load_base(&bench) : (Results){0};
	if (bench.save_path) fclose(open_or_die(bench.save_path, "a")); // fail now, and erase nothing yet
	for (Results *results = bench.results; results < bench.results + bench.solvers; results++) {
		results->count = bench.boards;
		results->trial = calloc((size_t)bench.boards, sizeof(Trial));
		if (!results->trial) die("out of memory");
	}
	run_pool((Pool){bench.boards * bench.solvers, bench.workers, sizeof(Trial), &bench, work, collect});

	const int failures = report_results(&bench.results[0]);
	if (bench.solvers > 1) {
		report_results(&bench.results[1]);
		report_difference(&bench.results[0], &bench.results[1]);
	}
	if (bench.base_path) report_difference(&bench.results[0], &base);
	if (bench.save_path) {
		FILE *file = open_or_die(bench.save_path, "w");
		save_results(file, &bench.results[0]);
		finish_writing(file, bench.save_path);
	}
	finish_writing(stdout, "stdout");
	free(base.trial);
	free(bench.results[0].trial);
	free(bench.results[1].trial);
	return failures > 0;
}
