// Prints the board for a seed.
#include "arguments.h"

static const char USAGE[] =
	"usage: generate SEED [N [D]]\n"
	"Prints a random board. N and D may be ranges, and default to 10-30 and 0.5-0.95.";

int main(int argc, char **argv) {
	count_arguments(argc, argv, 1, 3, USAGE);
	Mix mix = parse_mix(argc > 2 ? argv[2] : NULL, argc > 3 ? argv[3] : NULL);
	Grid grid = make_grid(choose_recipe(parse_seed(argv[1]), mix));
	print_grid(stdout, &grid);
	return finish_with(0);
}
