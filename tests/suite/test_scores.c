// Score floors at a fixed amount of work. They leave a margin for any compiler's rounding, which acts like a new seed.
#include "fixtures.h"

static int moves_at(const Grid *grid, int seed, double work) { return search_grid(grid, shifted(seed), work)->count; }

static void test_dense_boards(void) {
	enum { BOARDS = 12 };
	double sum = 0;
	for (int seed = 1; seed <= BOARDS; seed++) {
		Grid grid = random_grid(seed, (Mix){{16, 24}, {8500, 9300}});
		sum += score_at(&grid, shifted(0), 200);
	}
	expect(sum / BOARDS > 0.525, "a dozen dense boards score enough, not %.4f", sum / BOARDS);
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

// Plays a random move backward, and tells whether there was one.
static bool undo_move(Grid *grid) {
	pose(grid);
	FOR(tries, 100 * side * side) {
		Move move = {draw_cell(), STEP[draw(4)]};
		const uint8_t *at = &start.at[move.from];
		if (at[0] != HOLE || at[move.step] != HOLE || at[2 * move.step] != PEG) continue;
		FOR(part, PARTS) grid->peg[line_of(cell_of(move, part), ROWS)][line_of(cell_of(move, part), COLUMNS)] ^= true;
		return true;
	}
	return false;
}

static void test_planted_lattices(void) {
	const struct {
		int size, gap, moves;
	} cases[] = {{10, 3, 1}, {28, 3, 1}, {13, 4, 3}, {21, 5, 4}, {28, 3, 12}, {29, 7, 6}, {64, 3, 5}, {14, 6, 5}};
	FOR_EACH(i, cases) {
		Grid grid = walls_of(lattice(cases[i].size, 0, cases[i].gap), cases[i].size);
		dice = shifted(1);
		int planted = 0;
		while (planted < cases[i].moves && undo_move(&grid)) planted++;
		int moves = moves_at(&grid, 0, 3 * grid.size);
		expect(planted == cases[i].moves && moves <= planted, "a lattice of size %d takes %d moves, not %d", grid.size,
			planted, moves);
	}
}

static void test_few_holes(void) {
	const struct {
		int size, work;
		int x, y, other_x, other_y;
	} cases[] = {{20, 300, 1, 6, 1, 6}, {30, 600, 1, 8, 1, 8}, {64, 1500, 4, 8, 12, 17}};
	FOR_EACH(i, cases) {
		Grid grid = make_grid((Recipe){0, cases[i].size, DENSITY_SCALE});
		grid.peg[cases[i].y][cases[i].x] = false;
		grid.peg[cases[i].other_y][cases[i].other_x] = false;
		double score = score_at(&grid, shifted(0), cases[i].work);
		expect(score >= 0.45, "a nearly full board of size %d scores 0.45 or more, not %.3f", grid.size, score);
	}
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
		int moves = moves_at(&grid, 0, 300);
		expect(moves <= cases[i].most_moves, "%s: %d moves at most, not %d", cases[i].name, cases[i].most_moves, moves);
	}
}

int main(void) {
	test_dense_boards();
	test_tiny_boards();
	test_planted_lattices();
	test_few_holes();
	test_patterns();
	return finish_checks();
}
