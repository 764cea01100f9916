// Draws a board and its answer, and exits with the checker's status.
#include "arguments.h"
#include "pictures/pictures.h"

static const char USAGE[] =
	"usage: view [--html] BOARD [ANSWER] > PICTURE\n"
	"Draws a game as an SVG, or as a page that steps. No ANSWER, or -, means stdin.";

int main(int argc, char **argv) {
	static Match match;
	bool as_page = argc > 1 && strcmp(argv[1], "--html") == 0;
	char **paths = argv + 1 + as_page;
	count_arguments(argc, argv, 1 + as_page, 2 + as_page, USAGE);
	match.title = make_path("%s", is_stdin(paths[0]) ? "stdin" : paths[0]);
	load_match(&match, paths[0], paths[1] ? paths[1] : "-");
	if (match.verdict.ruling != ACCEPTED) fprintf(stderr, "%s: %s\n", match.verdict.heading, match.verdict.reason);
	(as_page ? draw_page : draw_svg)(stdout, &match);
	return finish_with(match.verdict.ruling);
}
