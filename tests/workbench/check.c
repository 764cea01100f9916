// Judges an answer, and exits with testlib's status.
#include "arguments.h"

#include <string.h>
#include <sys/stat.h>

static const char USAGE[] =
	"usage: check BOARD [ANSWER [JURY_ANSWER]]\n"
	"No ANSWER, or -, means stdin. Exits with 0 accepted, 1 wrong answer, 2 unreadable answer, 3 bad call.";

// An empty file is the usual stand-in where a problem has no jury's answer.
static bool is_empty(const char *path) {
	struct stat about;
	return strcmp(path, "/dev/null") == 0 || (stat(path, &about) == 0 && S_ISREG(about.st_mode) && !about.st_size);
}

int main(int argc, char **argv) {
	static Grid grid;
	static Answer answer;
	offer_help(argc, argv, USAGE);
	if (argc < 2 || argc > 4) refuse_call(USAGE);
	const Verdict verdict = judge_paths(argv[1], argc > 2 ? argv[2] : "-", &grid, &answer);
	if (verdict.ruling == BAD_CALL) die("%s: %s", name_of_ruling(BAD_CALL), verdict.reason);
	const bool has_jury = argc > 3 && !is_empty(argv[3]);
	const Verdict jury = has_jury ? judge_path(&grid, argv[3], &answer) : (Verdict){.ruling = ACCEPTED};
	if (jury.ruling != ACCEPTED) die("%s: the jury's answer: %s", name_of_ruling(BAD_CALL), jury.reason);
	printf("%s: %s", name_of_ruling(verdict.ruling), verdict.reason);
	if (has_jury) printf("; the jury has %s", jury.reason);
	putchar('\n');
	finish_writing(stdout, "stdout");
	return (int)verdict.ruling;
}
