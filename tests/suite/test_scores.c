// Score floors at a fixed amount of work. Another compiler's rounding acts like a new seed, and any seed must pass. So
// where one run can fall off a cliff, the floor is on a count or a mean.
#include "fixtures.h"

static int moves_at(const Grid *grid, int seed, double work) { return search_grid(grid, shifted(seed), work)->count; }

// The mean is 0.555 ± 0.002. The rare run that falls takes 0.012 off it, and the floor allows two.
static void test_dense_boards(void) {
	enum { BOARDS = 24 };
	double sum = 0;
	FOR(seed, BOARDS) {
		Grid grid = fresh_grid(seed, 16 + seed % 9, 8900);
		sum += score_at(&grid, shifted(0), 200);
	}
	expect(sum / BOARDS > 0.525, "dense boards score enough, not %.4f", sum / BOARDS);
}

// The first keeps only 4 pegs without a purge. On the second, the messages foresee flaws in the one plan that wins.
static void test_tiny_boards(void) {
	Grid grid = grid_of(4, "*.**.**.**.*.*..");
	expect(score_at(&grid, shifted(0), 10) == 5.0 / 16, "a purge is found");
	grid = grid_of(4, ".*.**.****.***.*");
	expect(moves_at(&grid, 0, 200) == 2, "a tiny board is not left to the filter");
	grid = grid_of(3, ".********");
	expect(moves_at(&grid, 0, 10) == 3, "the beam finds an optimum that no plan does");
}

static void test_planted_lattices(void) {
	const struct {
		int size, gap, moves;
	} cases[] = {{10, 3, 1}, {28, 3, 1}, {13, 4, 3}, {21, 5, 4}, {28, 3, 12}, {29, 7, 6}, {64, 3, 5}, {14, 6, 5}};
	FOR_EACH(i, cases) {
		Grid grid = walls_of(lattice(cases[i].size, 0, cases[i].gap), cases[i].size);
		int planted = undo_moves(&grid, cases[i].moves, &(Dice){shifted(i)});
		int moves = moves_at(&grid, 0, 3 * grid.size);
		expect(planted == cases[i].moves && moves <= planted, "a lattice of size %d takes %d moves, not %d", grid.size,
			planted, moves);
	}
}

// About 1 in 25 is missed, so over 5 in 16 are once in 50,000 seeds. A model of random boards alone misses 2 in 3.
static void test_deeply_planted(void) {
	int missed = 0;
	FOR(seed, 16) {
		Planted planted = make_planted(20, &(Dice){shifted(seed)});
		missed += moves_at(&planted.grid, seed, 200) > planted.moves + 4;
	}
	expect(missed <= 5, "a planted finish is reached within 4 moves, but %d of 16 were not", missed);
}

// A run scores about 0.53, or falls to the greedy game's 0.25.
static int count_falls(int boards, int size, int work) {
	int falls = 0;
	FOR(seed, boards) {
		Grid grid = make_nearly_full(size, &(Dice){shifted(seed)});
		falls += score_at(&grid, shifted(seed), work) < 0.45;
	}
	return falls;
}

// Under 1 run in 20 falls, so each count fails once in 10,000 seeds at most.
static void test_few_holes(void) {
	int falls = count_falls(12, 24, 300);
	expect(falls <= 4, "few nearly full boards fall, not %d of 12", falls);
	falls = count_falls(6, MAX_SIZE, 1000);
	expect(falls <= 3, "few of the largest fall, not %d of 6", falls);
}

enum { SIDE = 20 };
static bool is_flipped(int x, int y) { return (x == 5 && y == 6) || (x == 13 && y == 15); }
static bool is_within(int x, int y, int margin) { return min(x, y) >= margin && max(x, y) < SIDE - margin; }
static bool stripes(int x, int y) { return (y % 2 == 0) != is_flipped(x, y); }
static bool checkerboard(int x, int y) { return ((x + y) % 2 == 1) != (is_flipped(x, y) || (x == 9 && y == 1)); }
static bool block(int x, int y) { return is_within(x, y, 5); }
static bool frame(int x, int y) { return !is_within(x, y, 2); }
static bool waffle(int x, int y) { return (x % 2 == 0 || y % 2 == 0) && (x != 4 || y != 6); }
static bool rings(int x, int y) { return min(min(x, y), SIDE - 1 - max(x, y)) % 2 == 0; }
static bool cross(int x, int y) { return is_within(x, x, 7) || is_within(y, y, 7); }
static bool halves(int x, int y) { return roll(&(Dice){(uint64_t)(y * SIDE + x)}, 1, 100) <= (x < SIDE / 2 ? 93 : 50); }

static void test_patterns(void) {
	const struct {
		const char *name;
		bool (*has_peg)(int x, int y);
		int most_moves;
	} cases[] = {{"stripes", stripes, 48}, {"a checkerboard", checkerboard, 4}, {"a block", block, 45},
		{"a frame", frame, 72}, {"two halves", halves, 134}, {"a waffle", waffle, 150}, {"rings", rings, 74},
		{"a cross", cross, 100}};
	FOR_EACH(i, cases) {
		Grid grid = {.size = SIDE};
		FOR_CELLS(x, y, SIDE) grid.peg[y][x] = cases[i].has_peg(x, y);
		double mean = (moves_at(&grid, 0, 300) + moves_at(&grid, 1, 300)) / 2.0;
		expect(mean <= cases[i].most_moves, "%s: %d moves at most, not %g", cases[i].name, cases[i].most_moves, mean);
	}
}

int main(void) {
	test_dense_boards();
	test_tiny_boards();
	test_planted_lattices();
	test_deeply_planted();
	test_few_holes();
	test_patterns();
	return finish_checks();
}
