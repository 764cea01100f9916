// Draws a board and its answer, and exits with the checker's status.
#include "arguments.h"
#include "pictures/pictures.h"

#include <string.h>

static const char USAGE[] = "usage: view [--html] BOARD [ANSWER] > PICTURE\n"
							"Draws a game as an SVG, or as a page that steps. No ANSWER, or -, means stdin.";

int main(int argc, char **argv) {
	static Grid start;
	static Answer answer;
	offer_help(argc, argv, USAGE);
	const bool as_page = argc > 1 && strcmp(argv[1], "--html") == 0;
	char **paths = argv + 1 + as_page;
	const int count = argc - 1 - as_page;
	if (count < 1 || count > 2) refuse_call(USAGE);
	const Verdict verdict = judge_paths(paths[0], count > 1 ? paths[1] : "-", &start, &answer);
	if (verdict.ruling != ACCEPTED) fprintf(stderr, "%s: %s\n", name_of_ruling(verdict.ruling), verdict.reason);
	if (verdict.ruling == BAD_CALL) return BAD_CALL;
	(as_page ? draw_page : draw_svg)(stdout, &(Scene){paths[0], &start, &answer, &verdict});
	finish_writing(stdout, "stdout");
	return (int)verdict.ruling;
}
