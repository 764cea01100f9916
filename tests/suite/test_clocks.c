// The search under simulated clocks. Time here is a multiple of the work done, so every run is the same.
#include <time.h>

static clock_t simulated_clock(void);
#define clock simulated_clock

#include "fixtures.h"

typedef struct {
	const char *name;
	double slowness; // of the CPU
	double tick, start, call; // in seconds: the clock's grain, its first reading, and what a reading costs
	bool stuck;
} Machine;

static const double BUDGET = 0.9; // in seconds. The bounds below are for this one, whatever the solver's default.
static const double NEVER = -1.0 / CLOCKS_PER_SEC; // reads as (clock_t)-1
static const Machine *machine;
static int calls;

static double true_seconds(void) { return worked * machine->slowness + calls * machine->call; }

static clock_t simulated_clock(void) {
	calls++;
	double shown = machine->stuck ? 0 : floor(true_seconds() / machine->tick) * machine->tick;
	return (clock_t)lround((machine->start + shown) * CLOCKS_PER_SEC);
}

static void search_on(const Machine *chosen, const Grid *grid) {
	machine = chosen;
	calls = 0;
	begin_run(grid, shifted(1), 1000 * BUDGET);
	by_work = false;
	search();
}

static void test_machine(const Machine *chosen) {
	Grid grid = fresh_grid(1, 30, 8000);
	search_on(chosen, &grid);
	Verdict verdict = judge_game(&grid, &best);
	double share = true_seconds() / BUDGET;
	expect(verdict.ruling == ACCEPTED && !failed_replays, "%s: a valid answer", machine->name);
	expect(share < 1.05, "%s: stops on time, not at %.2f of the budget", machine->name, share);
	expect(share > (machine->stuck ? 0.3 : 0.7), "%s: uses its time, not %.2f of it", machine->name, share);
	if (machine->slowness < 10) expect(score_of(&verdict.end) > 0.37, "%s: gets beyond the greedy", machine->name);
}

// This CPU has time for about one layout. It fails on one board in ten, so 6 of 10 fail once in 7,000 seeds.
static void test_slow_cpu(void) {
	const Machine slow = {"slow", 30, .tick = 1e-6};
	int failed = 0;
	FOR(seed, 10) {
		Grid grid = fresh_grid(seed, 30, 8000);
		search_on(&slow, &grid);
		Verdict verdict = judge_game(&grid, &best);
		failed += score_of(&verdict.end) <= 0.37;
	}
	machine = NULL;
	expect(failed <= 5, "a slow CPU gets beyond the greedy, but not on %d boards of 10", failed);
}

// A 32-bit clock wraps after 36 minutes. Only its advances may count.
static void test_wrap(void) {
	Machine wrapped = {"wrapped", 1, 1e-6, .start = -2000};
	by_work = false;
	worked = clocked = clocked_work = next_look = 10;
	reading = 2000 * CLOCKS_PER_SEC;
	machine = &wrapped;
	spend(0);
	expect(fabs(elapsed - 10) < 0.1, "a clock that wraps loses no time");
	worked += 5;
	spend(0);
	expect(fabs(elapsed - 15) < 0.1, "a clock that has wrapped counts on");
}

// Returns the clock's reading at the end of a search.
static double end_after(double first) {
	Grid grid = fresh_grid(1, 12, 8000);
	Machine started = {"started", 10, 1e-6, .start = first};
	search_on(&started, &grid);
	return first + true_seconds();
}

static void test_start(void) {
	expect(fabs(end_after(0.2) - BUDGET) < 0.02, "a slow start-up is part of the budget");
	expect(fabs(end_after(1.2) - BUDGET - 1.2) < 0.02, "a wait for input is not");
}

// If these were free, a stuck clock would never end a tiny search.
static void test_charges(void) {
	fresh_run(1, 3, 0);
	int uncharged = 0;
	FOR(i, 200) {
		double before = worked;
		try_edit(&(Plan){{2, 2}}, cell_at(0, 0), ROWS, 1, 0);
		uncharged += worked == before;
	}
	expect(!uncharged, "an edit that is refused or remembered is charged, but %d were not", uncharged);
}

int main(void) {
	Machine machines[] = {
		{"a fine clock", 4, .tick = 1e-6},
		{"a slow CPU", 30, .tick = 1e-6},
		{"a CPU too slow for one sweep", 300, .tick = 1e-6},
		{"a coarse clock", 4, .tick = 0.055},
		{"a very coarse clock", 4, .tick = 0.25},
		{"a clock in whole seconds", 2, .tick = 1},
		{"a clock that is slow to call", 4, .tick = 1e-6, .call = 0.002},
		{"a clock that starts late", 4, .tick = 1e-6, .start = 1234.5},
		{"a stuck clock", 1, .start = 7, .stuck = true},
		{"no clock", 1, .start = NEVER, .stuck = true},
	};
	FOR_EACH(i, machines) test_machine(&machines[i]);
	test_slow_cpu();
	test_wrap();
	test_start();
	test_charges();
	return finish_checks();
}
