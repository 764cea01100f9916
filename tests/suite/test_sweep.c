// The sweep against brute force on small regions, and the parity rule that guides it.
#define SOLVER_SOURCE "tunable.c"
#include "fixtures.h"

enum { MOST_SITES = 16 };

// The jumps that begin at each site of a region. Sites count row by row.
typedef struct {
	Jump jump[MOST_SITES][AXES];
} Set;

typedef enum { ALL_RULES, NO_PURGES } Rules;

static int stride_of(Axis axis) { return axis ? lines[COLUMNS] : 1; }
static int place_of(int i, Axis axis) { return (int)sites[i].line[!axis]; }

// The jump that begins `back` sites before site i.
static Jump jump_before(const Set *set, int i, Axis axis, int back) {
	return place_of(i, axis) < back ? NONE : set->jump[i - back * stride_of(axis)][axis];
}

static int line_effect(const Set *set, int i, Axis axis) {
	Jump begins = jump_before(set, i, axis, 0), ends = jump_before(set, i, axis, 2);
	int arrivals = (begins == BACK) + (ends == FORWARD), departures = (begins == FORWARD) + (ends == BACK);
	return arrivals - departures - (jump_before(set, i, axis, 1) != NONE);
}

static bool are_twins(int a, int b) {
	const Site *site = sites;
	return !site[a].pinned && !site[b].pinned && site[a].base == site[b].base;
}

static bool can_purge(const Set *set, int i) {
	Axis axis = line_effect(set, i, COLUMNS) > 0 ? ROWS : COLUMNS;
	int place = place_of(i, axis), stride = stride_of(axis);
	return place > 0 && place < lines[!axis] - 1 && !are_twins(i - stride, i + stride);
}

// Writes the set's final pegs on a board, unless it breaks a rule.
static bool finish_set(const Set *set, Rules rules, Game *end) {
	FOR(i, area) {
		const Site *site = &sites[i];
		int total = site->base + line_effect(set, i, ROWS) + line_effect(set, i, COLUMNS);
		if (total < 0 || total > 3 || (total > 1 && (rules == NO_PURGES || !can_purge(set, i)))) return false;
		end->at[site->cell] = total % 2 ? PEG : HOLE;
	}
	return true;
}

// Minus the logarithm of a whole board's weight.
static double cost_of(const Game *board, Plan plan) {
	static Cell list[AXES * MAX_CELLS];
	int count = find_flaws(list, board, plan);
	double cost = 0;
	const double weights[] = {TOUCH_WEIGHT, STRAY_WEIGHT, GAP_WEIGHT}; // by Role
	FOR(i, count) cost -= log(weights[role_of(plan, list[i])]);
	FOR_CELLS(x, y, side) {
		Cell cell = cell_at(y, x);
		if (board->at[cell] == HOLE && role_of(plan, cell) == FREE) cost -= log((double)HOLE_WEIGHT);
	}
	return cost;
}

// The same for the pegs that end under a set's swaps, unless they are a flaw already.
static double cost_of_swaps(const Set *set, const Game *end) {
	int swaps = 0;
	FOR(i, area)
		FOR(axis, AXES) {
			if (jump_before(set, i, axis, 1) != FORWARD || jump_before(set, i, axis, 0) != BACK) continue;
			const Site *one = &sites[i], *other = one + stride_of(axis);
			bool are_free = one->role == FREE && other->role == FREE;
			swaps += end->at[one->cell] == PEG && end->at[other->cell] == PEG && !are_free;
		}
	return -swaps * log((double)TOUCH_WEIGHT);
}

// Counts through the sets like an odometer. Returns false after the last.
static bool next_set(Set *set) {
	FOR(n, AXES * area) {
		Axis axis = n % AXES;
		if (place_of(n / AXES, axis) + 2 >= lines[!axis]) continue;
		Jump *jump = &set->jump[n / AXES][axis];
		*jump = (*jump + 1) % JUMPS;
		if (*jump != NONE) return true;
	}
	return false;
}

static double least_cost(Plan plan, Rules rules) {
	Set set = {{{NONE}}};
	Game end = pinned;
	double least = INFINITY;
	do
		if (finish_set(&set, rules, &end)) least = fmin(least, cost_of(&end, plan) + cost_of_swaps(&set, &end));
	while (next_set(&set));
	return least;
}

static Set winning_set(void) {
	Set set;
	Node node = {0};
	for (int i = area - 1; i >= 0; i--) {
		node = beams[i + 1][node.parent];
		set.jump[i][ROWS] = node.row / 2 % JUMPS;
		set.jump[i][COLUMNS] = (node.columns >> TAIL) / 2 % JUMPS;
	}
	return set;
}

// A chance that rounds to 0 or 1 prunes whole classes, however wide the beam, so each is pulled in a little.
static double swept_cost(Game *set, int turns) {
	pass_messages(turns);
	FOR_SITES(site) site->chance = 0.01F + 0.98F * site->chance;
	*set = pinned;
	if (!run_sweep(set)) return INFINITY;
	Set jumps = winning_set();
	return cost_of(set, goal) + cost_of_swaps(&jumps, set);
}

static bool are_equal(double a, double b) { return a == b || fabs(a - b) < 0.01; }

// The run began zeroed, so a node that has a weight was filled by this sweep. The last is only scratch.
static bool beam_overflowed(void) {
	for (int i = 0; i <= area; i++)
		if (beams[i][MAX_BEAM - 2].weight > 0) return true;
	return false;
}

// Half the boards have walls, and two in three have pinned moves. The counts at the end show that purges were met.
static void test_against_brute_force(void) {
	static const int SHAPES[][AXES] = {{3, 3}, {2, 5}, {5, 2}, {3, 3}, {1, 7}, {3, 4}, {4, 3}};
	enum { REGIONS = 560 };
	int compared = 0, by_purges = 0;
	CUT_RATIO = 1e30F;
	TOUCH_WEIGHT = 0.01F; // or a dozen touches would fall below even that beam
	FOR(seed, REGIONS) {
		random_run(seed, (Mix){{7, 7}, JUDGE_MIX.density});
		if (seed % 2) goal = lattice(side, draw(3), 2 + draw(4));
		if (seed % 3) adopt_greedy_game(goal);
		const int *shape = SHAPES[seed % LENGTH_OF(SHAPES)];
		random_region(shape[ROWS], shape[COLUMNS]);
		Game set;
		// Many turns can make the messages so sure of a wrong set that even this beam drops the right one.
		double swept = swept_cost(&set, AXES), least = least_cost(goal, ALL_RULES);
		if (beam_overflowed()) continue;
		expect(are_equal(swept, least), "region %d costs %.2f, not %.2f", seed, least, swept);
		compared++;
		by_purges += !are_equal(least, least_cost(goal, NO_PURGES));
	}
	expect(compared > 0.7 * REGIONS, "most regions fit the beam, not %d", compared);
	expect(by_purges >= 3, "purges decide %d regions", by_purges);
}

static void test_ban(void) {
	Grid grid = grid_of(4, ".**.");
	FOR(n, 16) {
		int seed = n / 2, banned = n % 2;
		begin_run(&grid, shifted(seed), 1e9);
		random_region(4, 4);
		Move moves[] = {move_at(1, 0, 1), move_at(2, 0, -1)}, other = moves[!banned];
		weigh_move(moves[banned], 0);
		Game set;
		swept_cost(&set, TURNS);
		expect(set.count == 1 && set.move[0].from == other.from, "a ban leaves the other move, on seed %d", seed);
	}
}

// A swap would turn the wall **** into .**., though neither move can go first. Here only the wall's two end pegs are
// minded, together by this weight.
static int moves_in_wall(Axis axis, float weight) {
	fresh_run(1, 4, DENSITY_SCALE);
	goal.walls[axis] = 1;
	place_region((Band){axis, 0, 1}, (Band){!axis, 0, 4});
	weigh_region();
	FOR(end, 2) {
		sites[3 * end].ending[0] = 1;
		sites[3 * end].ending[1] = sqrtf(weight);
	}
	Game set;
	swept_cost(&set, TURNS);
	return set.count;
}

static void test_swap(void) {
	FOR(axis, AXES) {
		expect(moves_in_wall(axis, 4 * TOUCH_WEIGHT) == 0, "two pegs under a swap weigh as little as two that touch");
		expect(fabs(sites->chance - 0.8) < 0.01, "the messages keep the end pegs at 4 to 1, not %g", sites->chance);
		expect(moves_in_wall(axis, TOUCH_WEIGHT / 4) == 2, "and no less");
	}
}

// A sweep is charged by the nodes that it keeps.
static double work_of_sweep(float its_leeway) {
	Game set = pinned;
	double before = worked;
	leeway = its_leeway;
	run_sweep(&set);
	return worked - before;
}

static void test_leeway(void) {
	double narrow = 0, wide = 0;
	FOR(seed, 10) {
		fresh_run(seed, MAX_WIDTH, 7000);
		random_region(side, side);
		pass_messages(TURNS);
		narrow += work_of_sweep(1);
		wide += work_of_sweep(EDIT_LEEWAY);
	}
	expect(wide > 1.5 * narrow, "an edit's leeway widens the beam, not by %.2f", wide / narrow);
}

static void test_parity_of_games(void) {
	int broken = 0, flips = 0;
	for (int seed = 1; seed <= 100; seed++) {
		random_run(seed, JUDGE_MIX);
		adopt_greedy_game(goal);
		random_region(3 + draw(20), 3 + draw(MAX_WIDTH - 2));
		int class = 0;
		FOR_SITES(site) {
			if ((draft.at[site->cell] == PEG) == (site->base & 1)) continue;
			class ^= site->colour;
			flips += site->colour > 0 && site->colour < CLASSES;
		}
		broken += class != 0;
	}
	expect(!broken && flips > 1000, "the colours of %d flipped sites cancel in each game, not %d", flips, broken);
}

static void test_supply(void) {
	enum { SITES = 9 };
	fresh_run(1, 9, 7000);
	adopt_greedy_game(goal);
	random_region(3, 3);
	FOR(i, SITES) sites[i].chance = draw_between(0.05F, 0.95F);
	find_supply();
	double exact[CLASSES] = {0};
	FOR(pegs, 1 << SITES) {
		double chance = 1;
		int class = 0;
		FOR(i, SITES) {
			const Site *site = &sites[i];
			chance *= pegs >> i & 1 ? site->chance : 1 - site->chance;
			class ^= (pegs >> i & 1) == (site->base & 1) ? 0 : site->colour;
		}
		exact[class] += chance;
	}
	FOR(c, CLASSES) expect(exact[c] > 0 && fabs(supply[0][c] - exact[c]) < 1e-5, "the supply of class %d", c);
}

// Two nodes differ only in parity, and the sites ahead can supply just one of them.
static void test_parity_in_sweep(void) {
	const int parity[] = {6, 9};
	FOR_EACH(supplied, parity) {
		ready_run(grid_of(4, "**.***.*..****.*"), supplied);
		random_region(4, 4);
		pass_messages(TURNS);
		FOR_EACH(i, parity) beams[0][i] = (Node){.weight = 1, .parity = parity[i]};
		FOR(c, CLASSES) supply[0][c] = c == parity[supplied];
		int children = advance(0, 2), wrong = 0;
		for (const Node *child = beams[1]; child < beams[1] + children; child++) {
			bool flips = (child->row / 2 != NONE) != ((child->columns >> TAIL) / 2 != NONE);
			wrong += child->parent != supplied || child->parity != (parity[supplied] ^ (flips ? sites->colour : 0));
		}
		expect(children > 0 && !wrong, "only the supplied node has children, with their parity, but for %d", wrong);
	}
}

static void test_limits(void) {
	expect(STATES - 1 < CODES, "a state fits its bits");
	expect(STATE_BITS * MAX_WIDTH <= 64, "the states of the columns fit a word");
	expect((Node){.parent = MAX_BEAM}.parent == MAX_BEAM, "a node can name any parent");
	expect(GRID <= INT16_MAX, "a move can name any cell");
	size_t memory = sizeof tree + sizeof positions + sizeof memo + sizeof messages + sizeof beams + sizeof contents;
	expect(memory < 32 << 20, "the solver's memory is half the judge's at most");
}

int main(void) {
	test_leeway(); // before CUT_RATIO is changed
	test_against_brute_force();
	test_ban();
	test_swap();
	test_parity_of_games();
	test_supply();
	test_parity_in_sweep();
	test_limits();
	return finish_checks();
}
