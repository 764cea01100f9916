# The solver's command line.
. tests/suite/expect.sh
board=samples/n30-d0.95.in seed=$((TEST_SEED + 7))

run ./manyleft --work 40 --seed $seed "$board"
expect 'a file by name' solved "$board"
cp "$tmp/out" "$tmp/first"
pegs=$(sed 's/.* \([0-9]*\)\/.*/\1/' "$tmp/verdict") score=$(sed 's/.* //' "$tmp/verdict")
run ./manyleft --seed $seed --work 40 < "$board"
expect 'the same seed and work give the same bytes' printed_only "$tmp/first"
run ./manyleft --time 99 - --seed $seed --work 40 < "$board"
expect '- is stdin, and the last budget counts' printed_only "$tmp/first"
run ./manyleft --work 40 --seed $((seed + 1)) "$board"
expect 'another seed gives another game' differ "$tmp/first" "$tmp/out"
for n in 0 1 2 3; do ./manyleft --work 20 --seed $((TEST_SEED + n)) samples/n15-d0.85.in | sort | cksum; done > "$tmp/sums"
expect 'neighbouring seeds give four different games' [ $(($(sort -u "$tmp/sums" | wc -l))) = 4 ]
run ./manyleft --work 1 --seed $seed "$board"
expect 'less work gives a longer game' [ "$(head -n 1 "$tmp/out")" -gt "$(head -n 1 "$tmp/first")" ]
run ./manyleft --time 0.000001 "$board"
expect 'the least time still gives an answer' solved "$board"

run ./manyleft --verbose --work 40 --seed $seed "$board"
expect '--verbose leaves stdout alone' cmp -s "$tmp/first" "$tmp/out"
expect '--verbose logs improvements' [ "$(grep -c '^[0-9.]* s, [0-9]* pegs, score' "$tmp/err")" -gt 2 ]
expect '--verbose ends with the score' [ "$(sed -n '$s/.* s, //p' "$tmp/err")" = "$pegs pegs, score $score" ]
grep '^[*.]' "$tmp/err" > "$tmp/final"
echo 0 > "$tmp/none"
run build/check "$tmp/final" "$tmp/none"
expect '--verbose shows the finished board' printed 0 " $pegs/900"
run ./manyleft --verbose --work 300 --seed $seed samples/n15-d0.85.in
expect '--work 300 does 300 units, which the log shows as 0.3 s' [ -n "$(tail -n 1 "$tmp/err" | grep -E '^0\.(29|30)')" ]

run ./manyleft --work=40 --seed=$seed -- "$board"
expect 'values after =, and -- before the file' printed_only "$tmp/first"
run ./manyleft --time=0.01 "$board"
expect '--time=0.01' solved "$board"
run ./manyleft -- --help
expect 'after --, a word is a file' refused 1 'manyleft: --help: '
for word in --help -h; do
	run ./manyleft $word
	expect "$word has an example" printed 0 'Example: manyleft'
	expect "$word gives the formats" printed 0 'x1 y1 x2 y2'
done
run ./manyleft --fast=1
expect 'an unknown option points to --help' refused 2 'try --help'

for words in --fast -x --time '--time 0' '--time -1' '--time soon' '--time 1s' '--time nan' '--time inf' \
	'--time 1e999' '--work 0' '--work 1.5' '--work -3' --seed '--seed -1' '--seed x' '--seed 99999999999999999999'; do
	run ./manyleft $words < "$board"
	expect "$words is refused" refused 2 "manyleft: ${words%% *}: "
done
run ./manyleft "$board" "$board"
expect 'two files are refused' refused 2 'one file'

if [ -w /dev/full ]; then
	for words in '--work 1' --help; do
		run sh -c "./manyleft $words < $board > /dev/full"
		expect "a full disk is reported after $words" refused 1 'manyleft: stdout: '
	done
fi
finish_checks
