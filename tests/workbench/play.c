// Takes one board and one answer, from files or from a seed and a solver, and judges or draws them.
#include "arguments.h"
#include "pictures/pictures.h"
#include "running/running.h"

#include <string.h>
#include <strings.h>

static const char USAGE[] = "usage: play [OPTION VALUE]...\n"
							"Judges one game, and exits as check does. A solver that fails gives status 1.\n"
							"  --board FILE      the board, or - for stdin\n"
							"  --seed N          or else a random one, with --size A-B and --density A-B\n"
							"  --answer FILE     the answer, or - for stdin\n"
							"  --solver COMMAND  or else the solver to run (./manyleft)\n"
							"  --limit SECONDS   its CPU time (no limit)\n"
							"  --keep FOLDER     where to save its board, answer and stderr\n"
							"  --copy FILE       where to save its answer alone\n"
							"  --picture FILE    where to draw the game: a page if it ends in .html, or else an SVG";

typedef struct {
	const char *board, *seed, *size, *density, *answer, *solver, *limit, *keep, *copy, *picture;
} Request;

static Request read_request(int argc, char **argv) {
	Request asked = {.solver = "./manyleft"};
	const Setting settings[] = {{"--board", &asked.board}, {"--seed", &asked.seed}, {"--size", &asked.size},
		{"--density", &asked.density}, {"--answer", &asked.answer}, {"--solver", &asked.solver},
		{"--limit", &asked.limit}, {"--keep", &asked.keep}, {"--copy", &asked.copy}, {"--picture", &asked.picture},
		{0}};
	if (read_settings(argc, argv, settings, USAGE) < argc || (!asked.board && !asked.seed)) refuse_call(USAGE);
	if (asked.board && asked.answer && strcmp(asked.board, "-") == 0 && strcmp(asked.answer, "-") == 0)
		die("the board and the answer cannot both be stdin");
	protect_input(asked.picture, asked.board);
	protect_input(asked.picture, asked.answer);
	protect_command(asked.picture, asked.solver);
	if (asked.picture) require_writable(asked.picture);
	if (asked.keep) make_folder(asked.keep);
	return asked;
}

typedef struct {
	Grid grid;
	Streams streams;
	Path title, stem;
} Table;

static void lay_table(Table *table, const Request *asked) {
	const char *folder = asked->keep ? asked->keep : "";
	if (asked->board) {
		const char *fault = prepare_file(asked->board, &table->grid, &table->streams);
		if (fault) die("%s: %s: %s", name_of_ruling(BAD_CALL), asked->board, fault);
		table->title = make_path("%s", strcmp(asked->board, "-") == 0 ? "stdin" : asked->board);
		table->stem = stem_of_file(folder, asked->board);
	} else {
		const int seed = parse_seed(asked->seed);
		const Recipe recipe = choose_recipe((uint64_t)seed, parse_mix(asked->size, asked->density));
		table->streams = prepare_recipe(recipe, &table->grid);
		table->title =
			make_path("Seed %d, N = %d, D = %.4f", seed, recipe.size, (double)recipe.density / DENSITY_SCALE);
		table->stem = stem_of_recipe(folder, recipe);
	}
}

// The solver's stderr is passed on: as it comes, or at the end if it is to be kept too.
static Trial ask_solver(const Table *table, const Request *asked) {
	Streams streams = table->streams;
	if (!asked->keep) streams.errors = stderr;
	const Trial trial = run_solver(asked->solver, streams, asked->limit ? parse_limit(asked->limit) : NO_LIMIT);
	exit_if_stopped();
	if (asked->keep) {
		keep_streams(streams, table->stem.text, asked->board);
		rewind(streams.errors);
		copy_file(streams.errors, stderr);
	}
	if (asked->copy && !*trial.fault && !is_same_file(asked->copy, asked->board))
		save_copy(streams.answer, asked->copy);
	rewind(streams.answer);
	return trial;
}

static void save_picture(const char *path, const Scene *scene) {
	const char *ending = strrchr(path, '.');
	const bool as_page = ending && (strcasecmp(ending, ".html") == 0 || strcasecmp(ending, ".htm") == 0);
	catch_stop_signals();
	Output output = begin_output(path);
	(as_page ? draw_page : draw_svg)(output.file, scene);
	finish_output(&output);
	puts(path);
}

int main(int argc, char **argv) {
	static Table table;
	static Answer answer;
	const Request asked = read_request(argc, argv);
	lay_table(&table, &asked);
	const Trial trial = asked.answer ? (Trial){0} : ask_solver(&table, &asked);
	if (*trial.fault) {
		fprintf(stderr, "failed: %s\n", trial.fault);
		return WRONG_ANSWER;
	}
	const Verdict verdict = asked.answer ? judge_path(&table.grid, asked.answer, &answer)
										 : judge_file(&table.grid, table.streams.answer, AS_PRINTED, &answer);
	if (verdict.ruling == BAD_CALL) die("%s: %s", name_of_ruling(BAD_CALL), verdict.reason);
	if (!asked.picture || verdict.ruling != ACCEPTED)
		fprintf(asked.picture ? stderr : stdout, "%s: %s\n", name_of_ruling(verdict.ruling), verdict.reason);
	if (asked.picture) save_picture(asked.picture, &(Scene){table.title.text, &table.grid, &answer, &verdict});
	exit_if_stopped();
	finish_writing(stdout, "stdout");
	return (int)verdict.ruling;
}
