# The tools that edit the source: the tuner, the trainer and the ablations. Each must still find its place.
. tests/suite/expect.sh

without_numbers() { sed 's/-*[0-9][0-9.eF-]*/0/g' "$1"; }
grep . manyleft.c > "$tmp/lines"
without_numbers manyleft.c > "$tmp/shape"

for tool in 'train 8' 'tune 1'; do
	run build/${tool% *} --help
	expect "$tool answers --help" printed 0 "usage: ${tool% *}"
	run build/$tool
	expect "$tool prints a script" printed 0 /
	expect "$tool shows progress from the start" said 0 0/
	expect "$tool counts to its total" grep -q '^\([0-9]*\)/\1 steps$' "$tmp/err"
	sed -f "$tmp/out" manyleft.c > "$tmp/new.c"
	without_numbers "$tmp/new.c" > "$tmp/new-shape"
	expect "$tool changes the source" differ manyleft.c "$tmp/new.c"
	expect "$tool changes numbers only" cmp -s "$tmp/shape" "$tmp/new-shape"
done
expect 'tune names the constants that it prints' grep -q 'HOLE_WEIGHT 0\.[0-9]*  GAP_WEIGHT ' "$tmp/err"
sed 's/\\1[0-9.e+-]*F/\\1 TUNED/' "$tmp/out" > "$tmp/marks"
tuned=$(sed -f "$tmp/marks" manyleft.c | grep -c TUNED)
expect 'tune reaches every constant' [ "$tuned" = "$(sed -n '/== Tuning/,/== Support/p' manyleft.c | grep -c ' = ')" ]

run sh tests/tuning/rewrite.sh edit 's/no such text//'
expect 'a rewrite that matches nothing fails' refused 1 'matches nothing'
while IFS='|' read -r part edit; do
	sh tests/tuning/rewrite.sh edit "$edit" | grep . > "$tmp/new.c"
	commands=$(printf '%s\n' "$edit" | tr ';' '\n' | grep -c '^ *s/')
	expect "the ablation of $part changes a line for each command" \
		[ "$(grep -cvxF -f "$tmp/lines" "$tmp/new.c")" = "$commands" ]
done < tests/tuning/ablations.txt

# A copy of the project keeps these from a user's own results in build/.
mkdir -p "$tmp/copy/build"
cp -R Makefile manyleft manyleft.c tests "$tmp/copy"
cp build/bench build/tune "$tmp/copy/build"
in_copy() { run sh -c 'cd "$0" && exec env "$@"' "$tmp/copy" "$@"; }

ablate() { in_copy "$@" WORK=1 CC="$CC" 'CFLAGS=-DTWICE(...)=__VA_ARGS__' sh tests/tuning/rewrite.sh ablate; }
{ cat $two.in && echo 'The end.'; } > "$tmp/copy/noted.in"
for parts in 'bans|flips' 'bans\|flips'; do
	ablate BOARD=noted.in PARTS="$parts"
	expect 'ablate takes files' printed 0 'without bans: +0.0000 over 1 boards'
	expect 'and warns once of a note below a board' [ "$(grep -c 'noted.in: line 7: ignored' "$tmp/err")" = 1 ]
	expect "$parts is those two parts" [ "$(echo $(sed -n 's/^without \([^:]*\).*/\1/p' "$tmp/out"))" = 'flips bans' ]
done
ablate SEEDS=1-2 N=10 PARTS=^flips
expect 'ablate gives a line to a part' grep -q '^without flips: .* over 2 boards.* times the CPU time$' "$tmp/out"
expect 'it counts the runs of all its benchmarks, with the time left' grep -q '^3/4 runs, .* left' "$tmp/err"

in_copy sh tests/tuning/rewrite.sh refit tuned build/tune 1
expect "a refit prints just the file's name" [ "$(cat "$tmp/out")" = build/tuned.c ]
bytes=$(($(sed 's/$/_/' "$tmp/copy/build/tuned.c" | wc -c)))
expect 'then its size' said 0 "build/tuned.c has $bytes bytes with CRLF"
expect 'with no word of stopping' [ -z "$(grep 'nothing was written' "$tmp/err")" ]
expect 'and how to pair it' said 0 'make bench SOLVER=build/tuned VS=./manyleft'
in_copy $(grep '^ *make build/' "$tmp/err") -n
expect 'the command that it gives builds it' printed 0 '-o build/tuned build/tuned.c'
finish_checks
