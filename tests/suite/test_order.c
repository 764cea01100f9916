// From a set of moves to a game, and from a game to the answer.
#include "fixtures.h"

static bool is_playable(const Grid *grid, const Game *game) {
	Verdict verdict = judge_game(grid, game);
	return verdict.played == game->count && memcmp(board_of(&verdict.end).at, game->at, GRID) == 0;
}

// Returns how many of the moves get played.
static int count_arranged(Grid grid, int count, const Move *moves) {
	pose(&grid);
	Game game, set = game_of(count, moves);
	dice = shifted(1);
	arrange(&game, set.move, count);
	expect(is_playable(&grid, &game), "what is arranged is playable");
	return game.count;
}

static void test_small_sets(void) {
	Move chain[] = {move_at(2, 0, 1), move_at(0, 0, 1)}, reversed[] = {chain[1], chain[0]};
	expect(count_arranged(grid_of(5, "**.*."), 2, chain) == 2, "a chain is ordered");
	expect(count_arranged(grid_of(5, "**.*."), 2, reversed) == 2, "a chain is ordered, however it is listed");
	Move ring[] = {move_at(0, 0, 1), move_at(2, 0, STRIDE), move_at(2, 2, -1), move_at(0, 2, -STRIDE)};
	expect(count_arranged(grid_of(3, "****.****"), 4, ring) == 0, "a ring of moves with no hole is stuck");
	expect(count_arranged(grid_of(3, ".*.*.*.*."), 4, ring) == 0, "a ring of moves with no jumper is stuck");
	expect(count_arranged(grid_of(3, "**.*.*.*."), 4, ring) == 4, "a ring with one jumper is ordered");
}

static void test_stuck_move(void) {
	Grid grid = grid_of(4, "****....**..");
	pose(&grid);
	Move moves[] = {move_at(0, 0, 1), move_at(0, 2, 1), move_at(3, 0, -1)};
	Game game;
	dice = shifted(1);
	int stuck = arrange(&game, moves, 3);
	expect(game.count == 1 && game.move[0].from == cell_at(2, 0), "the part that plays is kept");
	expect(stuck == 2 && moves[0].step == -moves[1].step, "the two moves that wait for each other are left");
}

static void shuffle(Game *game) {
	for (int i = game->count - 1; i > 0; i--) {
		int k = draw(i + 1);
		Move move = game->move[i];
		game->move[i] = game->move[k];
		game->move[k] = move;
	}
}

static void test_shuffled_games(void) {
	enum { GAMES = 200 };
	int at_once = 0, in_the_end = 0, illegal = 0;
	for (int seed = 1; seed <= GAMES; seed++) {
		Grid grid = random_grid(seed, (Mix){{6, 12}, JUDGE_MIX.density});
		pose(&grid);
		dice = shifted(seed);
		Game set = start, first_try = set, game;
		finish(&set, 1);
		shuffle(&set);
		Game copy = set;
		at_once += !play_list(&first_try, copy.move, copy.count);
		arrange(&game, set.move, set.count);
		illegal += !is_playable(&grid, &game);
		in_the_end += game.count == set.count && judge_game(&grid, &game).ruling == ACCEPTED;
	}
	expect(!illegal, "no order is illegal, not %d", illegal);
	expect(in_the_end >= 0.85 * GAMES, "most shuffled games are ordered, not %d of %d", in_the_end, GAMES);
	expect(in_the_end >= at_once + 20, "retries save some: %d from %d", in_the_end, at_once);
}

static void test_replay(void) {
	Grid grid = grid_of(3, "**.");
	pose(&grid);
	Move moves[] = {move_at(0, 0, 1), move_at(1, 0, STRIDE)}, off_board = move_at(1, 0, -1);
	Game none = game_of(0, moves), one = game_of(1, moves), two = game_of(2, moves);
	Game outside = game_of(1, &off_board);
	expect(!is_valid(&none), "the replay notices an open move");
	expect(is_valid(&one), "the replay accepts a finished game");
	expect(!is_valid(&two), "the replay notices an illegal move");
	expect(!is_valid(&outside), "the replay notices a move off the board");
}

static void test_fallback(void) {
	Grid grid = fresh_grid(1, 10, 7000);
	begin_run(&grid, shifted(1), 1);
	adopt_greedy_game((Plan){{0}});
	best = draft;
	draft.move[0] = draft.move[--draft.count];
	offer(1);
	expect(failed_replays == 1, "a shorter game that lacks its first move is noticed");
	expect(judge_game(&grid, &best).ruling == ACCEPTED, "the last good answer stays");
}

int main(void) {
	test_small_sets();
	test_stuck_move();
	test_shuffled_games();
	test_replay();
	test_fallback();
	return finish_checks();
}
