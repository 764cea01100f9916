// Iterative deepening. Every move removes a peg, so a position has one depth and needs one visit.
#include "game.h"

typedef uint64_t Pegs; // bit EXHAUST_LIMIT * y + x

typedef struct {
	Pegs board; // the cells that exist
	Pegs *seen; // a hash set, at most half full
	size_t slots, room;
	Answer *answer;
} Hunt;

enum { WAYS = 4 }; // forward and back along rows, then along columns
static const Pegs FIRST_SIX_COLUMNS = 0x3F3F3F3F3F3F3F3FU;

static int stride_of(int way) { return way < 2 ? 1 : EXHAUST_LIMIT; }
static Pegs lowest_of(Pegs pegs) { return pegs & -pegs; }

static Pegs triple_at(Pegs first, int way) { return first | first << stride_of(way) | first << 2 * stride_of(way); }

// The lowest cell of each legal move that goes this way.
static Pegs open_moves(const Hunt *hunt, Pegs pegs, int way) {
	int stride = stride_of(way);
	Pegs holes = hunt->board & ~pegs, middles = pegs >> stride;
	Pegs ends = way % 2 ? holes & pegs >> 2 * stride : pegs & holes >> 2 * stride;
	return ends & middles & (stride == 1 ? FIRST_SIX_COLUMNS : hunt->board);
}

// Each open move stays open until one of its cells changes, and a move changes three cells.
static int moves_needed(const Hunt *hunt, Pegs pegs) {
	Pegs taken = 0;
	int disjoint = 0;
	FOR(way, WAYS)
		for (Pegs open = open_moves(hunt, pegs, way); open; open &= open - 1) {
			Pegs triple = triple_at(lowest_of(open), way);
			if (triple & taken) continue;
			taken |= triple;
			disjoint++;
		}
	return (disjoint + 2) / 3;
}

static bool is_new(Hunt *hunt, Pegs pegs) {
	size_t slot = (pegs * 0xD6E8FEB86659FD93U >> 32) & (hunt->slots - 1);
	while (hunt->seen[slot] && hunt->seen[slot] != pegs) slot = (slot + 1) & (hunt->slots - 1);
	if (hunt->seen[slot] || !hunt->room) return false;
	hunt->seen[slot] = pegs;
	hunt->room--;
	return true;
}

static Hop hop_at(Pegs first, int way) {
	int low = 0;
	while (first >>= 1) low++;
	int high = low + 2 * stride_of(way), from = way % 2 ? high : low, to = way % 2 ? low : high;
	return (Hop){from % EXHAUST_LIMIT, from / EXHAUST_LIMIT, to % EXHAUST_LIMIT, to / EXHAUST_LIMIT};
}

static bool can_finish(Hunt *hunt, Pegs pegs, int moves_left) {
	int needed = moves_needed(hunt, pegs);
	if (needed == 0) return true;
	if (needed > moves_left || !is_new(hunt, pegs)) return false;
	FOR(way, WAYS)
		for (Pegs open = open_moves(hunt, pegs, way); open; open &= open - 1)
			if (can_finish(hunt, pegs ^ triple_at(lowest_of(open), way), moves_left - 1)) {
				hunt->answer->hop[hunt->answer->count - moves_left] = hop_at(lowest_of(open), way);
				return true;
			}
	return false;
}

bool solve_exactly(const Grid *grid, int effort, Answer *answer) {
	Hunt hunt = {.slots = (size_t)2 << effort, .room = 1, .answer = answer};
	Pegs pegs = 0;
	FOR_CELLS(x, y, grid->size) {
		hunt.board |= (Pegs)1 << (EXHAUST_LIMIT * y + x);
		pegs |= (Pegs)grid->peg[y][x] << (EXHAUST_LIMIT * y + x);
	}
	for (answer->count = 0; hunt.room; answer->count++) {
		hunt.seen = allocate(hunt.slots, sizeof(Pegs));
		hunt.room = hunt.slots / 2;
		bool found = can_finish(&hunt, pegs, answer->count);
		free(hunt.seen);
		if (found) return true;
	}
	return false;
}
