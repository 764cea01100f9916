// Judges an answer, and exits with its ruling.
#include "arguments.h"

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
	static Match match, jury;
	count_arguments(argc, argv, 1, 3, USAGE);
	load_match(&match, argv[1], argc > 2 ? argv[2] : "-");
	jury.start = match.start;
	if (argc > 3 && !is_empty(argv[3])) load_match(&jury, NULL, argv[3]);
	if (jury.verdict.ruling != ACCEPTED) die("bad call: the jury's answer: %s", jury.verdict.reason);
	const char *compared = *jury.verdict.reason ? "; the jury has " : "";
	printf("%s: %s%s%s\n", match.verdict.heading, match.verdict.reason, compared, jury.verdict.reason);
	return finish_with(match.verdict.ruling);
}
