/* Judges an answer, and exits with testlib's status. */
#include "../lib/arguments.h"
#include "../lib/verdict.h"

int main(int argc, char **argv) {
	static Grid grid;
	static Answer answer;
	if (argc < 2 || argc > 3) die("usage: check BOARD [ANSWER]   (no ANSWER means stdin)");
	const Verdict verdict = judge_paths(argv[1], argc > 2 ? argv[2] : "-", &grid, &answer);
	fprintf(verdict.ruling == BAD_CALL ? stderr : stdout, "%s: %s\n", name_of_ruling(verdict.ruling), verdict.reason);
	finish_writing(stdout, "stdout");
	return (int)verdict.ruling;
}
