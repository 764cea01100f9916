// The greedy game, and the beam that it widens to. The tree is shrunk, so that a test can soon fill it.
#define SOLVER_SOURCE "small_tree.c"
#include "fixtures.h"

static Game finished(int breadth) {
	Game game = start;
	finish(&game, breadth);
	expect(is_valid(&game), "breadth %d finishes a board of size %d", breadth, side);
	return game;
}

static void test_moves_on_lines(void) {
	const int sizes[] = {1, 2, 3, 4, 31, 32, 33, 63, MAX_SIZE};
	FOR_EACH(i, sizes) {
		fresh_run(i, sizes[i], 7000);
		int moves = 0;
		FOR(n, AXES * side) moves += count_bits(moves_on(pegs_on(&start, n % AXES, n / AXES)));
		expect(moves == count_legal(&start), "the bits show every legal move at size %d", side);
	}
}

// A greedy game takes 225 moves, or 249 without the ranking. The beam saves 5, give or take 10 on one board.
static void test_ranking(void) {
	enum { BOARDS = 150 };
	int greedy = 0, broad = 0, varied = 0;
	FOR(seed, BOARDS) {
		fresh_run(seed, 20, 8000);
		Game first = finished(1), second = finished(1);
		greedy += first.count;
		varied += memcmp(first.at, second.at, GRID) != 0;
		broad += finished(32).count;
	}
	expect(greedy < 237 * BOARDS, "greedy games are short, not %d moves", greedy / BOARDS);
	expect(broad < greedy - 2 * BOARDS, "a beam is shorter still, not %d moves", broad / BOARDS);
	expect(varied > BOARDS / 2, "two greedy games differ, %d times in %d", varied, BOARDS);
}

// The lines **........ and **..*.*.*. both have one move and one touch.
static void test_mess(void) {
	fresh_run(1, 10, 0);
	Bits bare = mess_of(0x003) >> 32, fuller = mess_of(0x153) >> 32;
	expect(bare > fuller, "a touch is worse in a line with more holes");
}

static void test_budding(void) {
	static Twig slots[MAX_BREADTH];
	fresh_run(1, 20, 8000);
	FOR(n, AXES * side) positions[0][n % AXES][n / AXES] = pegs_on(&start, n % AXES, n / AXES);
	expect(bud(0, slots, 1) < 2 * CHOICES, "a greedy game weighs only a few moves");
	expect(bud(0, slots, MAX_BREADTH) == count_legal(&start), "a broad beam weighs them all");
}

// Each line has many moves, so a greedy game gets no further than a few.
static void test_first_line(void) {
	fresh_run(1, 40, 7000);
	for (int parent = 0; parent < 40; parent += 10) {
		Twig slot = {0};
		FOR(n, AXES * side) positions[parent][n % AXES][n / AXES] = pegs_on(&start, n % AXES, n / AXES);
		tree[parent].merit = ALL / 2;
		bud(parent, &slot, 1);
		expect(
			slot.line / 10 == parent / 10, "twig %d looks for moves from its own line, not at %d", parent, slot.line);
	}
}

// Four moves lie far apart, so every order of them meets the others.
static void test_equal_positions(void) {
	Grid grid = {.size = 12};
	FOR(y, 4) grid.peg[3 * y][0] = grid.peg[3 * y][1] = true;
	ready_run(grid, 1);
	memset(tree, 0, sizeof tree);
	finished(MAX_BREADTH);
	int twigs = 0, twins = 0;
	for (; tree[twigs].merit; twigs++)
		FOR(i, twigs) twins += memcmp(positions[i], positions[twigs], sizeof *positions) == 0;
	expect(twigs > 8 && !twins, "equal positions share a slot, but %d pairs in %d twigs do not", twins, twigs);
}

static void test_narrowing(void) {
	fresh_run(1, MAX_SIZE, 8000);
	finished(1);
	double greedy_work = worked;
	allowed = 0;
	finished(MAX_BREADTH);
	expect(worked < 3 * greedy_work, "with no time, the broadest beam costs about what a greedy game does");
	allowed = 1e9;
	memset(tree, 0, sizeof tree);
	expect(finished(MAX_BREADTH).count > MAX_TWIGS / MAX_BREADTH, "a game may be too long for a full tree");
	expect(tree[MAX_TWIGS / 2].merit && !tree[MAX_TWIGS - 1].merit, "the beam narrows before the tree is full");
}

int main(void) {
	test_moves_on_lines();
	test_ranking();
	test_mess();
	test_budding();
	test_first_line();
	test_equal_positions();
	test_narrowing();
	return finish_checks();
}
