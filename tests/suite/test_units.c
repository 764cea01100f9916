/* The solver's parts, one at a time. */
#include "expect.h"
#include "lib/embedded_solver.h"

#include <math.h>

static Grid grid_of(int size, const char *cells) {
	Grid grid = {.size = size};
	for (int n = 0; cells[n]; n++) grid.peg[n / size][n % size] = cells[n] == '*';
	return grid;
}

enum { LINE = 8, EFFECTS = SYMBOLS / 2 };

/* The weight of one set of jumps on a lone row, or 0 if it is unsound. `code` holds them in base 3. */
static double weigh_row(const Site *site, int code, int *effect) {
	double weight = 1;
	memset(effect, 0, LINE * sizeof *effect);
	for (int x = 0, before = NONE; x < LINE - 2; x++, before = code % JUMPS, code /= JUMPS) {
		const int jump = code % JUMPS;
		if (jump == NONE) continue;
		effect[x] += jump == FORWARD ? -1 : 1;
		effect[x + 1] -= 1;
		effect[x + 2] += jump == FORWARD ? 1 : -1;
		if (before == FORWARD && jump == BACK) weight *= site[x].post[ROWS]->swap.lane[0];
		else if (before != NONE) weight *= OVERLAP_WEIGHT;
	}
	for (int x = 0, touching = 0; x < LINE; x++) {
		const int peg = site[x].base + effect[x], free_peg = peg && site[x].role == FREE;
		if (peg < 0 || peg > 1) return 0;
		weight *= weight_of(site[x].cost[peg]) * (touching && free_peg ? weight_of(touch_cost()) : 1);
		touching = free_peg;
	}
	return weight;
}

/* The largest gap between the odds of an effect by the messages, and by listing every set of jumps. */
static double error_of_messages(const Site *site) {
	double exact[LINE][EFFECTS] = {{0}}, total = 0, worst = 0;
	for (int code = 0, effect[LINE]; code < (int)pow(JUMPS, LINE - 2); code++) {
		const double weight = weigh_row(site, code, effect);
		total += weight;
		for (int x = 0; x < LINE; x++) exact[x][effect[x] - MIN_EFFECT] += weight;
	}
	for (int x = 0; x < LINE; x++) {
		const Post *post = site[x].post[ROWS];
		double belief[EFFECTS] = {0}, sum = 0;
		for (int s = 0; s < SYMBOLS; s++) belief[s / 2] += (double)post->in[s].lane[0] * post->out[PADDING + s].lane[0];
		for (int e = 0; e < EFFECTS; e++) sum += belief[e];
		for (int e = 0; e < EFFECTS; e++) {
			const double gap = fabs(belief[e] / sum - exact[x][e] / total);
			if (!(gap <= worst)) worst = gap;
		}
	}
	return worst;
}

/* A lone row has no loops, so there the messages are exact but for their floor. */
static void test_messages(void) {
	const char *const rows[] = {"*.*..*.*", "**.*.*.*", ".**..**.", "*.**.*..", "..**.*.*", ".*.**..*"};
	for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
		const Grid grid = grid_of(LINE, rows[i]);
		Run *run = begin_run(&grid, i, work_budget(1));
		Region *region = &run->region;
		place_region(region, &run->start, (Band[]){{ROWS, 0, 1}, {COLUMNS, 0, LINE}}, &run->random);
		for (Site *site = region->site; site < region->site + LINE; site++) {
			site->cost[0] = draw(&run->random, 2 * BIT);
			site->cost[1] = draw(&run->random, 2 * BIT);
			site->role = draw(&run->random, 3) ? FREE : FULL;
		}
		for (Site *site = region->site; site < region->site + LINE; site++) {
			link_site(site, region, run->messages);
			site->purge[1 + ROWS] = IMPOSSIBLE; // nothing crosses this row to refill a cell
		}
		pass_messages(run->messages, region, 3, &run->budget);
		const double error = error_of_messages(region->site);
		expect(error < 0.005, "messages on %s match brute force, not off by %g", rows[i], error);
	}
}

static Game game_of(const Board *start, int count, const Move *moves) {
	Game game = {.end = *start};
	for (int i = 0; i < count; i++) play(&game, moves[i]);
	return game;
}

static Move move_at(int x, int y, int step) { return (Move){(int16_t)cell_at(y, x), (int16_t)step}; }

static bool is_playable(const Board *start, const Game *game) {
	Game replay = {.end = *start};
	for (int i = 0; i < game->count; play(&replay, game->move[i++]))
		if (!is_legal(&replay.end, game->move[i])) return false;
	return memcmp(replay.end.at, game->end.at, AREA) == 0;
}

static bool can_arrange(Grid grid, int count, const Move *moves) {
	Run *run = begin_run(&grid, 1, work_budget(1));
	const Game set = game_of(&run->start, count, moves);
	if (arrange(&run->order, &set, &run->start, &run->random) != NO_MOVE) return false;
	expect(run->order.game.count == count && is_playable(&run->start, &run->order.game), "an order is playable");
	return true;
}

static void test_order(void) {
	const Move chain[] = {move_at(2, 0, 1), move_at(0, 0, 1)}, reversed[] = {chain[1], chain[0]};
	expect(can_arrange(grid_of(5, "**.*."), 2, chain), "a chain is ordered");
	expect(can_arrange(grid_of(5, "**.*."), 2, reversed), "a chain is ordered, however it is listed");
	const Move swap[] = {move_at(0, 0, 1), move_at(3, 0, -1)};
	expect(!can_arrange(grid_of(4, "****"), 2, swap), "two moves that wait for each other are refused");
	const Move ring[] = {move_at(0, 0, 1), move_at(2, 0, STRIDE), move_at(2, 2, -1), move_at(0, 2, -STRIDE)};
	expect(!can_arrange(grid_of(3, "****.****"), 4, ring), "a ring of moves with no hole is refused");
	expect(!can_arrange(grid_of(3, ".*.*.*.*."), 4, ring), "a ring of moves with no jumper is refused");
	expect(can_arrange(grid_of(3, "**.*.*.*."), 4, ring), "a ring with one jumper is ordered");
}

static void test_replay(void) {
	const Grid grid = grid_of(3, "**.");
	const Board start = board_of(&grid);
	const Move moves[] = {move_at(0, 0, 1), move_at(1, 0, STRIDE)}, off_board = move_at(1, 0, -1);
	const Game none = game_of(&start, 0, moves), one = game_of(&start, 1, moves), two = game_of(&start, 2, moves);
	const Game outside = game_of(&start, 1, &off_board);
	expect(!is_valid_answer(&start, &none), "the replay notices an open move");
	expect(is_valid_answer(&start, &one), "the replay accepts a finished game");
	expect(!is_valid_answer(&start, &two), "the replay notices an illegal move");
	expect(!is_valid_answer(&start, &outside), "the replay notices a move off the board");
}

static void test_flaws(void) {
	const struct {
		const char *cells;
		Plan plan;
		int flaws;
	} cases[] = {{"*.*.*.*.*", {{0, 0}}, 0}, {"**.*.....", {{0, 0}}, 2}, {"***...*.*", {{1, 0}}, 0},
		{"*.*.*.*.*", {{1, 0}}, 2}, {"****.****", {{5, 5}}, 0}, {"****.****", {{5, 0}}, 2}};
	for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
		const Grid grid = grid_of(3, cases[i].cells);
		const Board board = board_of(&grid);
		Cell flaws[AXES * 9];
		expect(find_flaws(flaws, &board, cases[i].plan) == cases[i].flaws, "%s has %d flaws", cases[i].cells,
			cases[i].flaws);
	}
}

/* From a greedy game, with flaws priced out of reach, each band must leave a whole answer that is no worse. */
static void test_band_restarts(void) {
	for (uint64_t seed = 1; seed <= 4; seed++) {
		const Grid grid = make_grid((Recipe){seed, 16, 7000});
		Run *run = begin_run(&grid, seed, work_budget(1000));
		build_automaton(run->sweep.automaton);
		Game greedy = {.end = run->start};
		finish_greedily(&greedy, &run->random);
		adopt(run, (Plan){0}, &greedy);
		run->price = MAX_CELLS;
		bool sound = true;
		for (int i = 0; i < 12; i++) {
			const Axis axis = i % 2 ? ROWS : COLUMNS;
			const int before = run->draft.count;
			solve(run, run->plan, (Band[]){{!axis, 0, grid.size}, fit_band(axis, i, WIDTH, grid.size)}, 40, 0);
			sound = sound && run->draft.count <= before && judge_game(&grid, &run->draft).ruling == ACCEPTED;
		}
		expect(sound, "band restarts leave a playable, finished game on seed %d", (int)seed);
		expect(run->draft.count < greedy.count, "band restarts improve on the greedy on seed %d", (int)seed);
	}
}

/* The best game here takes two pegs from one cell by a jump there and back. Without that, only 4 pegs stay. */
static void test_purge(void) {
	const Grid grid = grid_of(4, "*.**.**.**.*.*..");
	expect(score_of_search(&grid, 1, work_budget(10)) == 5.0 / 16, "a purge is found");
}

static float forecast_pegs(const Board *start, Plan plan) {
	float pegs = 0;
	for (int y = 0; y < start->size; y++) pegs += forecast_line(start, plan, ROWS, y).pegs;
	return pegs;
}

static void test_forecast_of_edits(void) {
	const Grid grid = make_grid((Recipe){1, 14, 9000});
	Run *run = begin_run(&grid, 1, work_budget(1000));
	float worst = 0;
	for (int i = 0; i < 300; i++) {
		Edit edit;
		if (!draw_edit(&edit, run->plan, i / 20 % AXES, i % grid.size, grid.size, &run->random)) continue;
		const float whole = forecast_pegs(&run->start, edit.plan) - forecast_pegs(&run->start, run->plan);
		const Outlook change = forecast_edit(run->memo, &run->start, run->plan, edit, &run->budget);
		worst = fmaxf(worst, fabsf(change.pegs - whole));
		if (i % 3 == 0) run->plan = edit.plan;
	}
	expect(worst < 0.01, "an edit's memoised forecast matches the whole board's, not off by %g", worst);
}

int main(void) {
	test_messages();
	test_order();
	test_replay();
	test_flaws();
	test_band_restarts();
	test_purge();
	test_forecast_of_edits();
	return finish_checks();
}
