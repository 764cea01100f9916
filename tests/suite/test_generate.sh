# The generator. Saved benchmarks name boards by seed, so a seed's board must never change.
. tests/suite/expect.sh

for name in 10-d0.50 10-d0.90 15-d0.85 20-d0.80 25-d0.60 30-d0.95; do
	board=samples/n$name.in
	run build/generate 1 "${name%-d*}" "${name#*-d}"
	expect "$board is seed 1" printed_only "$board"
done
run build/generate 42
expect "seed 42 of the judge's mix" [ "$(cksum < "$tmp/out" | tr -d ' \t')" = 2349186280705 ]

seed=0
while [ $((seed += 1)) -le 150 ]; do build/generate $seed | sed -n 1p; done | sort -nu > "$tmp/sizes"
expect 'sizes cover 10 to 30' [ "$(echo $(sed -n '1p;$p;$=' "$tmp/sizes"))" = '10 30 21' ]
pegs=$(($(build/generate 5 64 0.75 | tr -cd '*' | wc -c)))
expect 'the density is as asked' [ $((pegs > 2970 && pegs < 3170)) = 1 ]
run build/generate 1 2 0.9999
expect 'a board has a hole' printed 0 .

for words in x -1 '1 0' '1 65' '1 10 1.5' '1 20-10'; do
	run build/generate $words
	expect "generate $words is refused" refused 3 bad
done
finish_checks
