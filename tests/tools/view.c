/* Draws a board and its answer as one SVG: the start, the game as an animation, and the finish. */
#include "../lib/arguments.h"
#include "../lib/verdict.h"

enum { PANEL = 300, GAP = 20, TOP = 36, BOTTOM = 34, PANELS = 3 };
static const double PAUSE = 1.5, SLOWEST_MOVE = 0.5, LONGEST_GAME = 24; // seconds

static const char STYLE[] = "text{font:15px sans-serif;fill:#24292f;text-anchor:middle}"
							".board{fill:#f3efe6}.wall{fill:#f6c177}.hole{fill:#c9c2b2}.peg{fill:#1f4e79}";

/* Inside a panel, cell (x, y) is the unit square centred on that point. */
static void open_panel(int panel, const Grid *grid, const char *title, int count, const char *unit) {
	const int left = GAP + panel * (PANEL + GAP);
	printf("<text x='%d' y='%d'>%s: %d %s</text>\n", left + PANEL / 2, TOP - 12, title, count, unit);
	printf("<g transform='translate(%d %d) scale(%.4f) translate(.5 .5)'>\n", left, TOP, (double)PANEL / grid->size);
	printf("<rect class='board' x='-.5' y='-.5' width='%d' height='%d'/>\n", grid->size, grid->size);
	printf("<rect fill='url(#holes)' x='-.5' y='-.5' width='%d' height='%d'/>\n", grid->size, grid->size);
}

static void draw_pegs(const Grid *grid) {
	printf("<g class='peg'>\n");
	for (int y = 0; y < grid->size; y++) {
		for (int x = 0; x < grid->size; x++)
			if (grid->peg[y][x]) printf("<circle cx='%d' cy='%d' r='.36'/>", x, y);
		putchar('\n');
	}
	printf("</g>\n");
}

/* Returns how many there are. */
static int draw_walls(const Grid *grid) {
	int walls = 0;
	for (int line = 0; line < grid->size; line++) {
		bool row = true, column = true;
		for (int i = 0; i < grid->size; i++) {
			row = row && grid->peg[line][i];
			column = column && grid->peg[i][line];
		}
		if (row) printf("<rect class='wall' x='-.5' y='%.1f' width='%d' height='1'/>\n", line - 0.5, grid->size);
		if (column) printf("<rect class='wall' x='%.1f' y='-.5' width='1' height='%d'/>\n", line - 0.5, grid->size);
		walls += row + column;
	}
	return walls;
}

typedef struct {
	const Answer *answer;
	double pace, loop; // seconds for a move, and for the game with its two pauses
} Film;

/* What happens to one peg. */
typedef struct {
	int hops, taken; // `taken` is the move that removes it, or -1
	int move[GRID_LIMIT * GRID_LIMIT];
} Life;

static Life follow_peg(long x, long y, const Answer *answer) {
	Life life = {.taken = -1};
	for (int i = 0; i < answer->count && life.taken < 0; i++) {
		const Hop hop = answer->hop[i];
		if (hop.x1 + hop.x2 == 2 * x && hop.y1 + hop.y2 == 2 * y) life.taken = i;
		if (hop.x1 != x || hop.y1 != y) continue;
		life.move[life.hops++] = i;
		x = hop.x2;
		y = hop.y2;
	}
	return life;
}

/* Ends an animation that holds still except during these moves. */
static void print_timing(const Film *film, const int *moves, int count) {
	printf("' keyTimes='0");
	for (int i = 0; i < 2 * count; i++) {
		const int instant = moves[i / 2] + i % 2;
		printf(";%.5f", (PAUSE + instant * film->pace) / film->loop);
	}
	printf(";1' dur='%.2fs' repeatCount='indefinite'/>", film->loop);
}

static void animate_peg(const Film *film, int x, int y) {
	const Life life = follow_peg(x, y, film->answer);
	printf("<circle cx='%d' cy='%d' r='.36'>", x, y);
	if (life.hops) {
		printf("<animateTransform attributeName='transform' type='translate' values='0 0;0 0");
		for (int i = 0; i < 2 * life.hops; i++) {
			const Hop hop = film->answer->hop[life.move[i / 2]];
			printf(";%ld %ld", hop.x2 - x, hop.y2 - y);
		}
		print_timing(film, life.move, life.hops);
	}
	if (life.taken >= 0) {
		printf("<animate attributeName='r' values='.36;.36;0;0");
		print_timing(film, &life.taken, 1);
	}
	printf("</circle>\n");
}

static void draw_game(const Grid *start, const Answer *answer) {
	Film film = {.answer = answer, .pace = SLOWEST_MOVE};
	if (answer->count * film.pace > LONGEST_GAME) film.pace = LONGEST_GAME / answer->count;
	film.loop = 2 * PAUSE + answer->count * film.pace;
	printf("<g class='peg'>\n");
	for (int y = 0; y < start->size; y++)
		for (int x = 0; x < start->size; x++)
			if (start->peg[y][x]) animate_peg(&film, x, y);
	printf("</g>\n");
}

static void draw_picture(const Grid *start, const Answer *answer, const Grid *end) {
	const int width = GAP + PANELS * (PANEL + GAP), height = TOP + PANEL + BOTTOM;
	printf("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d'>\n<style>%s</style>\n", width, height, STYLE);
	printf("<pattern id='holes' x='-.5' y='-.5' width='1' height='1' patternUnits='userSpaceOnUse'>"
		   "<circle class='hole' cx='.5' cy='.5' r='.12'/></pattern>\n");
	printf("<rect width='%d' height='%d' fill='#fff'/>\n", width, height);
	open_panel(0, start, "Start", pegs_in(start), "pegs");
	draw_pegs(start);
	printf("</g>\n");
	open_panel(1, end, "Finish", pegs_in(end), "pegs");
	const int walls = draw_walls(end);
	draw_pegs(end);
	printf("</g>\n");
	open_panel(2, start, "Game", answer->count, "moves");
	draw_game(start, answer);
	printf("</g>\n<text x='%d' y='%d'>Score %d/%d = %.4f. Walls (full lines, shaded): %d</text>\n</svg>\n", width / 2,
		height - 11, pegs_in(end), end->size * end->size, score_of(end), walls);
}

int main(int argc, char **argv) {
	static Grid start;
	static Answer answer;
	if (argc < 2 || argc > 3) die("usage: view BOARD [ANSWER] > PICTURE.svg   (no ANSWER means stdin)");
	const Verdict verdict = judge_paths(argv[1], argc > 2 ? argv[2] : "-", &start, &answer);
	if (verdict.ruling != ACCEPTED) {
		fprintf(stderr, "%s: %s\n", name_of_ruling(verdict.ruling), verdict.reason);
		return (int)verdict.ruling;
	}
	draw_picture(&start, &answer, &verdict.end);
	finish_writing(stdout, "stdout");
	return 0;
}
