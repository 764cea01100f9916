// The messages against sums over every choice of jumps on a line.
#include "fixtures.h"

#define NTH(vector, lane) ((float *)&(vector))[lane]

enum { LENGTH = 7, WAYS = 3 * 3 * 3 * 3 * 3, ENDINGS = 1 << LENGTH };

typedef struct {
	Jump jump[LENGTH];
	int effect[LENGTH];
} Line;

static Line nth_line(int code) {
	Line line = {{NONE}, {0}};
	for (int x = 0; x < LENGTH - 2; x++, code /= JUMPS) {
		line.jump[x] = code % JUMPS;
		if (line.jump[x] == NONE) continue;
		line.effect[x] += line.jump[x] == FORWARD ? -1 : 1;
		line.effect[x + 1] -= 1;
		line.effect[x + 2] += line.jump[x] == FORWARD ? 1 : -1;
	}
	return line;
}

// Unlike fmax, it keeps a NaN.
static double worse(double worst, double gap) { return isnan(worst) || fabs(gap) <= worst ? worst : fabs(gap); }

// Whether two jumps cross between site x and the next.
static bool swaps_at(const Line *line, int x) { return x > 0 && line->jump[x - 1] == FORWARD && line->jump[x] == BACK; }

static void fill_at_random(Vector *vectors, int count) {
	FOR(n, count * LANES) NTH(vectors[n / LANES], n % LANES) = draw_between(0.1F, 2);
}

// What each symbol at each post weighs, apart from its own `in`. Bit x of `pegs` is the final peg of site x.
static void list_symbols(const Post *post, int lane, double sums[LENGTH][SYMBOLS]) {
	FOR(n, WAYS * ENDINGS) {
		Line line = nth_line(n / ENDINGS);
		int pegs = n % ENDINGS;
		int symbol[LENGTH];
		double weight = 1;
		FOR(x, LENGTH) {
			if (line.effect[x] < MIN_EFFECT) weight = 0;
			symbol[x] = symbol_of(max(line.effect[x], MIN_EFFECT), pegs >> x & 1);
			weight *= NTH(post[x].in[symbol[x]], lane);
			if (line.jump[x] != NONE) weight *= NTH(post[x].jump[line.jump[x]], lane);
			if ((pegs >> x & 3) == 3) weight *= swaps_at(&line, x) ? NTH(post[x].swap, lane) : NTH(post[x].touch, lane);
		}
		FOR(x, LENGTH) sums[x][symbol[x]] += weight / NTH(post[x].in[symbol[x]], lane);
	}
}

static void test_one_pass(void) {
	static Post blank_and_line[1 + LENGTH];
	Post *post = blank_and_line + 1;
	dice = shifted(1);
	FOR(x, LENGTH) {
		fill_at_random(post[x].in, SYMBOLS);
		fill_at_random(post[x].jump, JUMPS);
		fill_at_random(&post[x].touch, 1);
		fill_at_random(&post[x].swap, 1);
	}
	pass_along(post, post + LENGTH - 1);
	FOR(lane, LANES) {
		double sums[LENGTH][SYMBOLS] = {{0}}, worst = 0;
		list_symbols(post, lane, sums);
		FOR(x, LENGTH) {
			double total = 0;
			FOR(s, SYMBOLS) total += sums[x][s];
			FOR(s, SYMBOLS) worst = worse(worst, NTH(post[x].out[PADDING + s], lane) - sums[x][s] / total);
		}
		expect(worst < 1e-4, "lane %d matches the listing, not off by %g", lane, worst);
	}
}

// The largest gap between a site's chance of a peg by the messages, and by listing. Nothing crosses a lone line.
static double error_of_chances(const Site *site) {
	double with_peg[LENGTH] = {0}, total = 0, worst = 0;
	FOR(code, WAYS) {
		Line line = nth_line(code);
		double weight = 1;
		for (int x = 0, last = 0; x < LENGTH; x++) {
			int sum = site[x].base + line.effect[x], peg = sum & 1; // 2 or 3 is a purge
			weight *=
				sum < 0 ? 0 : site[x].ending[peg] * (peg && last ? TOUCH_WEIGHT : 1) * (sum > 1 ? PURGE_WEIGHT : 1);
			last = peg;
		}
		total += weight;
		FOR(x, LENGTH) with_peg[x] += weight * ((site[x].base + line.effect[x]) & 1);
	}
	FOR(x, LENGTH) worst = worse(worst, site[x].chance - with_peg[x] / total);
	return worst;
}

// Each line has two or three good endings. The messages are exact on a lone line, but for their floor.
static void test_chances(void) {
	static const char *const LINES[] = {"..**...", ".**..*.", "*..**..", "..**..*", "...**..", ".**.**."};
	FOR(i, 2 * LENGTH_OF(LINES)) {
		Axis axis = i % AXES;
		Grid grid = {.size = LENGTH};
		FOR_CELLS(x, y, LENGTH) grid.peg[y][x] = LINES[i / 2][axis ? y : x] == '*';
		begin_run(&grid, shifted(i), 1);
		random_region(axis ? LENGTH : 1, axis ? 1 : LENGTH);
		FOR(n, 2 * LENGTH) sites[n / 2].ending[n % 2] = draw_between(0.5F, 2.5F);
		pass_messages(TURNS);
		double error = error_of_chances(sites);
		expect(error < 0.005, "the chances on %s match the listing, not off by %g", LINES[i / 2], error);
	}
}

static void test_limits(void) {
	int omitted = 0, most = 0;
	FOR(n, PAIRS * JUMPS) {
		int effect = effect_of(n / JUMPS, n % JUMPS);
		omitted += effect < MIN_EFFECT;
		most = max(most, effect);
	}
	expect(omitted == 2 && most == MAX_EFFECT, "effects run up to %d, and %d have no symbol", most, omitted);
	expect(MAX_SIZE % LANES == 0, "every line has a lane");
}

// Three cells in a line hold at most a jump and a purge, of which any part may have been played. So their moves change
// an end cell by -2 to 2 pegs, and the middle one by -3 to 0. A base is a starting peg plus the pinned changes, and
// also a final peg less the others.
static void test_range_of_base(void) {
	int most_brought = AXES * (2 + 2), most_taken = AXES * (2 + 3 + 2);
	int highest = min(1 + most_brought, 1 + most_taken), lowest = max(-most_taken, -most_brought);
	expect(PADDING - 2 * highest + symbol_of(0 - MAX_EFFECT, 0) >= 0, "a base of %d reads inside `out`", highest);
	expect(symbol_of(3 - MIN_EFFECT, 1) - 2 * lowest < SYMBOLS + PADDING, "a base of %d reads inside `out`", lowest);
}

// The range of a base rests on this. Only a pinned opening can add a move to the same three cells, so none is pinned.
static void test_repeats_in_drafts(void) {
	int repeats = 0, excess = 0;
	for (int seed = 1; seed <= 20; seed++) {
		random_run(seed, (Mix){{12, 20}, {8500, 9900}});
		play_round(draw_plan(PRICE), side);
		uint8_t moves[GRID][AXES][2] = {{{0}}}; // by middle cell, axis and direction
		for (const Move *move = draft.move; move < draft.move + draft.count; move++) {
			uint8_t *ways = moves[cell_of(*move, MIDDLE)][abs(move->step) == STRIDE];
			ways[move->step > 0]++;
			repeats += ways[0] + ways[1] > 1;
			excess += ways[0] + ways[1] > 3 || max(ways[0], ways[1]) > 2;
		}
	}
	expect(repeats > 0 && !excess, "of %d repeats, none goes beyond a jump and a purge, not %d", repeats, excess);
}

static void test_bases_with_openings(void) {
	int farthest = 0;
	FOR(seed, 20) {
		Grid grid = random_grid(seed, (Mix){{12, 20}, {9700, 9900}});
		search_grid(&grid, shifted(seed), 15);
		FOR(i, 50) {
			Cell centre = draw_cell();
			place_region(fit_band(centre, ROWS, MAX_WIDTH), fit_band(centre, COLUMNS, MAX_WIDTH));
			pin_moves(&draft, draw(MAX_OPENING));
			FOR_SITES(site) farthest = max(farthest, max(site->base, 1 - site->base));
		}
	}
	expect(farthest > 1 && farthest <= 9, "a pinned opening leaves each base within -8 to 9, not %d", farthest);
}

int main(void) {
	test_one_pass();
	test_chances();
	test_limits();
	test_range_of_base();
	test_repeats_in_drafts();
	test_bases_with_openings();
	return finish_checks();
}
