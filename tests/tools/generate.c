/* Prints the board for a seed. */
#include "../lib/arguments.h"

int main(int argc, char **argv) {
	if (argc < 2 || argc > 4) die("usage: generate SEED [N [D]]   (N and D may be ranges, such as 10-30)");
	const Range seeds = parse_seeds(argv[1]);
	if (seeds.low != seeds.high) die("bad seed '%s': expected one number", argv[1]);
	Mix mix = JUDGE_MIX;
	if (argc > 2) mix.size = parse_sizes(argv[2]);
	if (argc > 3) mix.density = parse_densities(argv[3]);
	const Grid grid = make_grid(choose_recipe((uint64_t)seeds.low, mix));
	print_grid(stdout, &grid);
	finish_writing(stdout, "stdout");
	return 0;
}
