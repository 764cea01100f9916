// Takes one board and one answer, from files or from a seed and a solver, and judges or draws them.
#include "arguments.h"
#include "pictures/pictures.h"
#include "running/running.h"

static const char USAGE[] =
	"usage: play [OPTION VALUE]...\n"
	"Judges one game, and exits as check does. A solver that fails gives status 1.\n"
	"  --board FILE      the board, or - for stdin\n"
	"  --seed N          or else a random one, with --size A-B and --density A-B\n"
	"  --answer FILE     the answer, or - for stdin\n"
	"  --solver COMMAND  or else the solver to run (./manyleft)\n"
	"  --limit SECONDS   its CPU time (no limit)\n"
	"  --keep FOLDER     where to save its board, answer and stderr\n"
	"  --copy FILE       where to save its answer alone\n"
	"  --picture FILE    where to draw the game: a page if it ends in .html, or else an SVG. Not .png or the like";

static const char *const PAGES[] = {".html", ".htm", NULL};
static const char *const OTHER_PICTURES[] = {".png", ".jpg", ".jpeg", ".gif", ".webp", ".pdf", NULL};

static void save_picture(const char *path, const Match *match) {
	catch_stop_signals();
	save(path, has_ending(path, PAGES) ? draw_page : draw_svg, match);
	puts(path);
}

int main(int argc, char **argv) {
	reset_inherited_state();
	static Match match;
	Task task = {.solver = "./manyleft", .is_heard = true};
	const char *seed = NULL, *size = NULL, *density = NULL, *answer = NULL, *limit = NULL, *picture = NULL;
	Setting settings[] = {{"--board", &task.board}, {"--seed", &seed}, {"--size", &size}, {"--density", &density},
		{"--answer", &answer}, {"--solver", &task.solver}, {"--limit", &limit}, {"--keep", &task.keep},
		{"--copy", &task.copy}, {"--picture", &picture}, {0}};
	if (read_settings(argc, argv, settings, USAGE) < argc || (!task.board && !seed)) refuse_call(USAGE);
	if (picture && has_ending(picture, OTHER_PICTURES)) die("%s: cannot write that format; use .svg or .html", picture);
	protect_input(picture, task.board);
	protect_input(picture, answer);
	protect_command(picture, task.solver);
	if (picture) require_writable(picture);
	if (task.keep) make_folder(task.keep);
	if (task.board) match.title = make_path("%s", is_stdin(task.board) ? "stdin" : task.board);
	else {
		task.recipe = choose_recipe(parse_seed(seed), parse_mix(size, density));
		match.start = make_grid(task.recipe);
		match.title =
			make_path("Seed %d, N = %d, D = %.4f", task.recipe.seed, task.recipe.size, density_of(task.recipe));
	}

	if (answer) load_match(&match, task.board, answer);
	else {
		task.limit = limit ? parse_limit(limit) : NO_LIMIT;
		if (task.board) require_grid(task.board, &match.start);
		run_trial(task, &match);
	}
	exit_if_stopped();
	const Verdict *verdict = &match.verdict;
	FILE *report = picture || verdict->heading == RUN_FAILED ? stderr : stdout;
	fprintf(report, "%s: %s\n", verdict->heading, verdict->reason);
	if (picture) save_picture(picture, &match);
	exit_if_stopped();
	return finish_with(verdict->ruling);
}
