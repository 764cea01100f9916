// A solver for small boards that prints an optimal answer, or gives up with status 1.
#include "arguments.h"

static const char USAGE[] =
	"usage: exact [BOARD]\n"
	"Prints an optimal answer for a small board, or gives up with status 1.";

enum { EFFORT = 20 }; // 16 MB, and about a second

int main(int argc, char **argv) {
	static Grid grid;
	static Answer answer;
	count_arguments(argc, argv, 0, 1, USAGE);
	const char *path = argc > 1 ? argv[1] : "-";
	require_grid(path, &grid);
	if (grid.size > EXHAUST_LIMIT) die("%s: the size must be at most %d", path, EXHAUST_LIMIT);
	if (!solve_exactly(&grid, EFFORT, &answer)) {
		fprintf(stderr, "%s: too many positions\n", path);
		return 1;
	}
	printf("%d\n", answer.count);
	for (const Hop *hop = answer.hop; hop < answer.hop + answer.count; hop++)
		printf("%ld %ld %ld %ld\n", hop->x1, hop->y1, hop->x2, hop->y2);
	return finish_with(0);
}
