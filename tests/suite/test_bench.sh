# The benchmark runner, on solvers that work and solvers that do not.
. tests/suite/expect.sh

bench() { run build/bench --seeds 1-4 --size 10-12 --limit 60 "$@"; }
ends_with() { tail -n 1 "$tmp/out" | grep -q -e "^difference from .*$1\$" || show_run; }

bench --save "$tmp/run.tsv" "$good"
expect 'a clean run' printed 0 'over 4 boards, 0 failed'
expect 'a table by N and D' printed 0 'D \ N'
expect 'the slowest run' printed 0 slowest
expect 'progress, from before the first run' said 0 '0/4 runs'
expect 'with the time left' grep -q '^2/4 runs, [0-9]* [a-z]* left$' "$tmp/err"
expect 'to the end' said 0 '4/4 runs'
build/generate 1 10-12 > "$tmp/board"
pegs=$($good "$tmp/board" | build/check "$tmp/board" | sed 's/.*, //;s/\/.*//')
expect 'the saved pegs are those of the checker' [ "$(sed -n 2p "$tmp/run.tsv" | cut -f 4)" = "$pegs" ]
bench --jobs 3 --base "$tmp/run.tsv" "$good"
expect 'a saved run pairs up' printed 0 '+0.0000 +- 0.0000 over 4 boards, 0 won, 0 lost, 4 tied'
expect 'a tie is no difference' ends_with 'the same score on every board'
bench --vs false "$good"
expect 'a second solver pairs up' printed 0 '4 won, 0 lost, 0 tied'
expect 'its time is compared too' printed 0 'CPU time against false: '
expect "a rival's failures give no verdict" ends_with 'tied: no verdict, as 4 runs of false failed'
bench --vs "$good" false
expect 'nor do our own' ends_with 'tied: no verdict, as 4 runs of false failed'

# A run saved in the first format, which every release must read. A solver that fails scores 0, so the
# difference is minus the file's mean: 0.4, 0.5, 0.6 and a failure give 0.3750, with an error of 0.1315.
saved=tests/suite/data/saved-run.tsv
run build/bench --seeds 1-4 --size 10 --density 0.8 --base $saved false
expect 'the statistics of an old saved run' printed 1 '-0.3750 +- 0.1315 over 4 boards, 0 won, 3 lost, 1 tied'
expect 'failures on both sides are counted' ends_with "no verdict, as 4 runs of false and 1 run of $saved failed"
bench --size 10 --density 0.8 --base $saved "$good"
expect 'a saved failure gives no verdict' ends_with "no verdict, as 1 run of $saved failed"
bench --seeds 1-3 --size 10 --density 0.8 --base $saved "$good"
expect 'unless it is on a board that is not paired' [ "$status $(grep -c 'no verdict' "$tmp/out")" = '0 0' ]

# against D PEGS...: boards that are empty (0) or full (1), and so finished, against a saved run with these pegs of 100.
against() {
	density=$1 seed=0 && shift
	head -n 1 $saved > "$tmp/pegs.tsv"
	for pegs; do printf '%s\t10\t%s\t%s\t0\t1\taccepted\n' $((seed += 1)) $density $pegs; done >> "$tmp/pegs.tsv"
	bench --seeds 1-$# --size 10 --density $density --base "$tmp/pegs.tsv" 'echo 0'
}
unclear='the mean is unclear.*more boards would tell'
against 1 40 50 60 0 40 50
expect 'the report ends with the gain' ends_with '+0.6000 +- 0.0856 .*: better, by more than chance explains'
against 0 40 50 60 0 40 50
expect 'the report ends with the loss' ends_with '-0.4000 +- 0.0856 .*: worse, by more than chance explains'
against 0 40 40 40 40 1
expect 'a loss of 2.01 roots of the squares is believed' ends_with 'worse, by more than chance explains'
against 0 40 40 40 20 4
expect 'one of 1.99 is not, though it is 3.9 errors' ends_with "-0.2880 +- 0.0731 .*$unclear"
against 1 99 99 99 99 99
expect 'five equal gains are believed' ends_with 'better, by more than chance explains'
for losses in 40 '40 40' '40 50 60' '40 40 40 40 0 0 0 0'; do
	against 0 $losses
	expect "the losses $losses are too few" ends_with "$unclear"
done
against 1 70 70 70 70
expect 'four equal gains are just on the bar' ends_with "$unclear"
against 0 1 4 7 7 9
expect 'and so are these losses, 28 to a root of 14, however they round' ends_with "$unclear"

# The saved times add up to 0.2 s. A board that only one run has must not count.
printf 'seed\tsize\tdensity\tpegs\tscore\tseconds\tverdict\n' > "$tmp/timed.tsv"
printf '%s\t10\t0.8\t40\t0.4\t%s\taccepted\n' 1 0.05 2 0.15 9 7 >> "$tmp/timed.tsv"
run build/bench --seeds 1-2 --size 10 --density 0.8 --limit 60 --base "$tmp/timed.tsv" './manyleft --time 0.2'
set -- $(sed -n 's/^CPU time .*: \([0-9.]*\) times as much, \([0-9.]*\) s to 0.200 s$/\1 \2/p' "$tmp/out" | tr -d .)
expect 'a comparison gives the ratio of CPU time, to its rounding' [ "$(expr \( 2 \* "$1" - "$2" \) / 3)" = 0 ]

while IFS='|' read -r solver fault; do
	bench "$solver"
	expect "$solver scores 0" printed 1 'mean 0.0000 +- 0.0000 over 4 boards, 4 failed'
	expect "$solver is explained" printed 1 "failed: $fault"
done << 'CASES'
exit 7|exit status 7
kill -SEGV $$|killed by signal 11 (Seg
exit 139|killed by signal 11 (Seg
echo hello|unreadable answer
echo 0|wrong answer
CASES
run sh -c "$(grep build/generate "$tmp/out" | head -n 1)"
expect 'the printed command repeats a failure' printed 1 'is still open'

bench --seeds 1-10 ./nosuch
expect 'ten failures are all explained' [ "$(grep -c 'failed: ' "$tmp/out") $(grep -c SAVE "$tmp/out")" = '10 0' ]
bench --seeds 1-13 --save "$tmp/failed.tsv" --vs false ./nosuch
expect 'of more, the first ten of each solver are' \
	[ "$(echo $(sed -n 's/.*generate \([0-9]*\) .*/\1/p' "$tmp/out"))" = '1 2 3 4 5 6 7 8 9 10 1 2 3 4 5 6 7 8 9 10' ]
expect 'the rest are counted' grep -q "^  3 more failed; .* SAVE keeps each one's fault\$" "$tmp/out"
expect 'and saved' [ "$(grep -c 'exit status 127' "$tmp/failed.tsv")" = 13 ]
expect "but a rival's are not" printed 1 'fault if this rival is the SOLVER'

run build/bench --seeds 1 --limit 0.000001 "$good"
expect 'a late finish scores 0' printed 1 'failed: late'
run build/bench --seeds 1 --limit 0.01 --jobs 2 --vs 'sleep 600' '(while :; do :; done); exit'
expect 'a hang is stopped, asleep or busy' [ "$status $(grep -c 'failed: hung' "$tmp/out")" = '1 2' ]
if [ -r /proc/$$/task/$$/children ]; then
	expect "a stopped solver's time includes its child's" grep -Eq 'slowest ([1-9]|0\.[1-9])' "$tmp/out"
fi
for flood in 'cat /dev/zero; exit $?' 'yes >&2' 'trap "" PIPE; while :; do cat /dev/zero; done'; do
	run build/bench --seeds 1 --limit 60 "$flood"
	expect "the flood $flood is named" printed 1 'failed: too much output'
done
run build/play --seed 1 --solver yes
expect 'a flood is stopped with no limit too' said 1 'too much output'
run build/play --seed 1 --solver "dd if=/dev/null of=$tmp/sparse bs=1048576 seek=100 2> /dev/null && $good"
expect "a solver's own files may be larger than a flood" printed 0 accepted
run build/play --board $two.in --solver "printf '%200000s0'; sleep 600 &"
expect 'a long answer is taken whole, though a child holds its stream open' printed 0 accepted

# Where the system can, hold the tools to one of the cores that they may use.
core=$(sed -n 's/^Cpus_allowed_list:[^0-9]*\([0-9]*\).*/\1/p' /proc/self/status 2> /dev/null)
if taskset -c "$core" true 2> /dev/null; then
	run taskset -c "$core" build/bench --seeds 1-2 --size 1 "mkdir $tmp/lock && sleep 1 && rmdir $tmp/lock && echo 0"
	expect 'on one core, the runs take turns' printed 0 '2 boards, 0 failed'
	expect 'and so do the tests' [ "$(taskset -c "$core" build/jobs)" = 1 ]
	# Together they need 3 s, and the patience is 2 s.
	run taskset -c "$core" build/bench --seeds 1-30 --size 10 --jobs 30 --limit 0.199 './manyleft --time 0.1; exit'
	expect 'a wait for a core is no hang' printed 0 '30 boards, 0 failed'
fi

if [ -w /dev/full ]; then
	bench --save /dev/full "$good"
	expect 'a full disk loses no report' printed 3 'over 4 boards'
	expect 'and is named' said 3 '/dev/full: '
fi
build/bench --seeds 1 --limit 60 --save "$tmp/closed.tsv" "$good" 2> /dev/null | :
expect 'a closed stdout loses no file' grep -q accepted "$tmp/closed.tsv"

cp "$tmp/run.tsv" "$tmp/kept.tsv"
bench --base $one.in --save "$tmp/run.tsv" "$good"
expect 'a base that is no saved run' refused 3 'not a saved benchmark'
expect 'a refused call erases nothing' cmp -s "$tmp/run.tsv" "$tmp/kept.tsv"
bench --base tests/suite/data/saved-run.tsv "$good"
expect 'a base with other boards names N and D as the cause' refused 3 'its seed 1 has N=10 D=0.8000, not N='
bench --size 12 --base "$tmp/run.tsv" "$good"
expect 'and asks for their ranges' refused 3 'give the ranges of N and D that it was saved with, or none if it had none'
for line in 2 5; do
	sed "${line}s/0\.8000/0.7000/" $saved > "$tmp/mixed.tsv"
	bench --size 10 --density 0.8 --base "$tmp/mixed.tsv" "$good"
	expect 'and so it does if some boards pair' refused 3 \
		"its seed $((line - 1)) has N=10 D=0.7000, not N=10 D=0.8000; give the ranges of N and D"
done
sed 1d $saved >> "$tmp/mixed.tsv"
bench --seeds 3-6 --size 10 --density 0.8 --base "$tmp/mixed.tsv" false
expect 'but other seeds on either side, or a second board for a seed, do no harm' printed 1 'over 2 boards, 0 won'
bench --seeds 7-9 --base tests/suite/data/saved-run.tsv "$good"
expect 'a base with no board in common' refused 3 'no board in common'
expect 'names the seeds as the cause' refused 3 'other SEEDS, from 1 to 4'
bench --base tests/suite/data/saved-boards.tsv "$good"
expect 'or that it was saved on files' refused 3 'saved on files; give the same BOARD'
run build/bench --board $one.in --base tests/suite/data/saved-run.tsv "$good"
expect 'or that it was not' refused 3 'saved on random boards'
bench --save "$tmp/missing/run.tsv" "$good"
expect 'a file that cannot be saved' refused 3 missing/run.tsv
finish_checks
